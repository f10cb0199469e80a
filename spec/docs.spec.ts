import { cpSync, existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import t from 'tap';
import { displayOptionsOf } from '../lib/cli/flags';
import { CommandLine } from '../lib/cli/parse';
import { localGrammar } from './support/catalog';
import { Desk } from './support/desk';
import { blocksOf, FENCED, read } from './support/manual';
import { needs } from './support/needs';
import { ROOT } from './support/terminal';

const grammar = localGrammar();
const PAGES = [...readdirSync(ROOT), ...readdirSync(join(ROOT, 'docs')).map((one) => `docs/${one}`)]
  .filter((name) => name.endsWith('.md'))
  .sort();

/** Each `games …` or `npm start -- …` of some shell text, up to any pipe or comment. */
function commandsIn(script) {
  const pattern =
    /(?:^|&&|;|\|)\s*(?:\$ )?((?:\w+=\S+ +)*)(?:games|npm start --)((?: [^|;&#\n]*)?)(?![\w.-])/gm;
  return [...script.replaceAll('\\\n', ' ').matchAll(pattern)].map(([, variables, rest]) => ({
    line: `${variables}games${rest}`.trim(),
    args: (rest.replace(/\d?[<>]+ *\S+/g, '').match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map((word) =>
      word.replace(/^["']|["']$/g, ''),
    ),
  }));
}

/** Gives the command's name. */
function parse(args) {
  const line = new CommandLine(args, grammar);
  const command = line.command();
  displayOptionsOf(line, {});
  if (args.includes('--help') || args.includes('--version')) return 'help';
  line.check(command);
  return command.names[0];
}

function linksOf(text) {
  const prose = text.replace(FENCED, '').replace(/`[^`\n]*`/g, '');
  return [...prose.matchAll(/\]\(([^)\s]+)|(?:src|href)="([^"]+)"|^\[[^\]]+\]: (\S+)/gm)]
    .map((match) => match[1] ?? match[2] ?? match[3])
    .filter((link) => !/^[a-z]+:/.test(link));
}

function anchorsOf(text) {
  return [...text.replace(FENCED, '').matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

/** A player who has saved each game, and has a copy of the examples. */
function deskOfReader(t) {
  const desk = new Desk(t);
  cpSync(join(ROOT, 'spec/fixtures/format-1/en'), desk.saves, { recursive: true });
  cpSync(join(ROOT, 'saves/examples'), join(desk.saves, 'examples'), { recursive: true });
  return desk;
}

t.test('the pages are read as a reader would', async (t) => {
  const page =
    '```sh\ncd games\nA=1 games new soup --name "Ana M" > a # b\nx && games\n```\n[a](b#c)';
  t.same(blocksOf(page, 'sh').flatMap(commandsIn), [
    { line: 'A=1 games new soup --name "Ana M" > a', args: ['new', 'soup', '--name', 'Ana M'] },
    { line: 'games', args: [] },
  ]);
  t.same(linksOf(page), ['b#c']);
  t.throws(() => parse(['ship', '--sped', 'fast']));
});

for (const page of PAGES) {
  t.test(page, async (t) => {
    const text = read(page);
    const desk = deskOfReader(t);
    t.match(text, /^# |<h1/m, 'has a title');
    t.notMatch(text, /(< ?){7}|(> ?){7}|={7}/, 'has no marks of a merge');

    for (const link of linksOf(text)) {
      const [path, anchor] = decodeURI(link).split('#');
      const target = path === '' ? page : join(dirname(page), path);
      const exists = t.ok(existsSync(join(ROOT, target)), link);
      if (exists && anchor && target.endsWith('.md')) {
        t.ok(anchorsOf(read(target)).includes(anchor), `#${anchor}`);
      }
    }

    for (const save of blocksOf(text, 'save')) {
      desk.write('sample.txt', save);
      const { status, stderr } = await desk.run(['check', 'sample.txt']);
      t.same([status, stderr], [0, ''], `the save that starts "${save.split('\n')[0]}"`);
    }

    for (const { line, args } of blocksOf(text, 'sh').flatMap(commandsIn)) {
      let name;
      t.doesNotThrow(() => (name = parse(args)), `${line} parses`);
      // A path from the root or a variable could lead out of the test's own folder.
      if (!['help', 'new', 'check', 'scores'].includes(name) || /[ =>]\/|\$/.test(line)) continue;
      await t.test(`${line} runs`, needs('bash'), async (t) => {
        const { status, stderr } = await desk.runLine(line);
        t.equal(status, 0, 'with status 0', { stderr });
      });
    }
  });
}

t.test('every example in the help parses', async (t) => {
  for (const { line, args } of grammar.commands.flatMap((one) =>
    one.examples.flatMap(commandsIn),
  )) {
    t.doesNotThrow(() => parse(args), line);
  }
});

t.test('the reference names every command and flag', async (t) => {
  const reference = read('docs/commands.md');
  const flags = [...grammar.globalFlags, ...grammar.commands.flatMap((command) => command.flags)];
  const names = [
    ...grammar.commands.flatMap((one) => one.names),
    ...flags.map((one) => `--${one.name}`),
  ];
  t.same(
    names.filter((name) => !new RegExp(`\`(games )?${name}[ \`]`).test(reference)),
    [],
  );
});
