import t from 'tap';
import { printHelp } from '../../lib/cli/help';
import { CommandLine } from '../../lib/cli/parse';
import { Printer } from '../../lib/cli/printer';
import { HELP, LANG } from '../../lib/cli/flags';
import { keyword, wholeNumber } from '../../lib/repository/syntax/fields';
import { both } from '../../lib/text/phrase';
import { localGrammar } from '../support/catalog';

const help = both('Help.', 'Ayuda.');
const NUMBER = { name: 'size', shape: 'N', type: wholeNumber(1, 9), help };
const WORD = { name: 'size', shape: 'big', type: keyword({ big: both('big', 'grande') }), help };
const SWITCH = { name: 'size', help };

const command = (names, flags, operandCount = [0, 0]) => ({
  names,
  flags,
  operandCount,
  operands: 'GAME',
  summary: help,
  examples: [],
});
const NAMESAKES = {
  globalFlags: [HELP],
  commands: [
    command([], []),
    command(['one', 'one'], [NUMBER]),
    command(['two'], [SWITCH]),
    command(['new'], [NUMBER, WORD, SWITCH, { ...NUMBER }], [1, 1]),
  ],
};

function checked(text, grammar = localGrammar()) {
  const line = new CommandLine(text.split(' '), grammar);
  line.check(line.command());
  return line;
}

t.test('a flag may stand anywhere, and a command is known in any case or accent', async (t) => {
  for (const text of [
    'ship --lang es',
    '--lang es NAVE',
    '--wrap --lang=es náve',
    '--lang es -- ship',
  ]) {
    const line = checked(text);
    t.same([line.command().names[0], line.value(LANG), line.operands], ['ship', 'es', []], text);
  }
  t.same(checked('check a --print - -- --lang -h').operands, ['a', '-', '--lang', '-h']);
});

t.test(
  'a line with a fault still gives its language, its command and its wish for help',
  async (t) => {
    for (const text of ['--bogus ship -h --lang es', 'ayuda --lang es ship --seed']) {
      const line = new CommandLine(text.split(' '), localGrammar());
      t.same([line.command().names[0], line.value(LANG), line.value(HELP)], ['ship', 'es', true]);
    }
  },
);

t.test('what only looks like a flag or a command is refused', async (t) => {
  t.throws(() => checked('serve -host here'), /unknown option "-host".*--host/);
  t.throws(() => checked('check -1'), /unknown option "-1"/);
  t.throws(() => checked('-hV'), /unknown option "-hV"/);
  t.throws(() => checked('check -a-b --print'), /unknown option "-a-b"/);
  t.throws(() => checked('--__proto__ --constructor=1'), /unknown option "--__proto__"/);
  t.throws(() => checked('-'), /unknown command "-"/);
  t.throws(() => checked('-- --help'), /unknown command "--help"/);
});

t.test('flags that share a name each read the value in their own way', async (t) => {
  const line = (text) => checked(text, NAMESAKES);
  t.equal(line('new one --size 3').value(NUMBER), 3);
  t.equal(line('new --size grande one').value(WORD), 'big');
  t.equal(line('--size 3 one').value(NUMBER), 3);
  for (const text of ['new two --size', 'new --size two', '--size two', 'two --size']) {
    t.equal(line(text).value(SWITCH), true, text);
  }
  t.same([line('new one --size 3').has('size'), line('new one').has('size')], [true, false]);

  t.throws(() => line('new one --size big').value(NUMBER), /"big".*1 to 9$/);
  t.throws(() => line('new one --size').value(NUMBER), /--size needs a value/);
  t.throws(() => line('new one --size huge').value(WORD), /"huge"; expected big$/);
  t.throws(() => line('one --size'), /--size needs a value/);
  t.throws(() => line('two --size 3'), /--size takes no value/);
});

t.test('help shows each distinct flag of a name once', async (t) => {
  let text = '';
  const out = { isTerminal: false, write: (more) => (text += more) };
  const printer = new Printer(out, out, { language: 'en', ascii: false, colour: false });
  printHelp({ printer }, NAMESAKES, NAMESAKES.commands[3]);
  t.same(text.match(/--size( \w+)?/g), ['--size N', '--size big', '--size']);
});
