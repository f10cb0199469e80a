import { both, phrase, type Words } from '../text/phrase';
import { inert, padEnd, wrap } from '../text/width';
import type { Command, CommandContext, Flag } from './command';
import type { Grammar } from './parse';
import type { Printer } from './printer';

const TERM_WIDTH = 28;
const TEXT_WIDTH = 49;

function printSection(
  printer: Printer,
  title: Words,
  rows: readonly (readonly [term: Words, text: Words])[],
): void {
  if (rows.length === 0) return;
  printer.print();
  printer.print(printer.paint(title, 'bold'));
  for (const [term, text] of rows) {
    const label = printer.say(term);
    if (printer.options.plain) {
      printer.print(text === '' ? label : phrase`${label.replaceAll('|', ', ')}: ${text}`);
      continue;
    }
    const lines = wrap(printer.say(text), TEXT_WIDTH);
    if (label.length >= TERM_WIDTH && text !== '') lines.unshift('');
    lines.forEach((line, index) => {
      const head = index === 0 ? label : '';
      printer.print(`  ${printer.paint(line ? padEnd(head, TERM_WIDTH) : head, 'cyan')}${line}`);
    });
  }
}

/** Flags that would look the same share a row. */
function flagRows(flags: readonly Flag[]): [Words, Words][] {
  const rows = flags.map(({ name, shape, help }): [Words, Words] => [
    shape ? phrase`--${name} ${shape}` : `--${name}`,
    help,
  ]);
  return [...new Map(rows.map((row) => [JSON.stringify(row), row])).values()];
}

function usageOf({ names, operands }: Command): Words {
  return operands ? phrase`${names[0]} ${operands}` : names[0];
}

/** Prints a command's help. The menu's is the general help, which lists every command. */
export function printHelp(
  { printer, folders }: CommandContext,
  grammar: Grammar,
  command: Command,
): void {
  const [menu, ...named] = grammar.commands;
  const isGeneral = command === menu;
  const usage = isGeneral ? both('[COMMAND]', '[ORDEN]') : usageOf(command);
  printer.print(phrase`${both('Usage', 'Uso')}: games ${usage} ${both('[options]', '[opciones]')}`);
  printer.print();
  const width = printer.options.plain ? Infinity : TERM_WIDTH + TEXT_WIDTH;
  for (const line of wrap(printer.say(command.summary), width)) printer.print(line);
  if (command.names.length > 1)
    printer.print(phrase`${both('Also', 'También')}: games ${command.names[1]}`);

  const listed = (isGeneral ? named : []).map((one) => [usageOf(one), one.summary] as const);
  printSection(printer, both('Commands', 'Órdenes'), listed);
  printSection(printer, both('Actions', 'Acciones'), command.actions ?? []);
  printSection(printer, both('Options', 'Opciones'), flagRows(command.flags));
  printSection(
    printer,
    both('Options of every command', 'Opciones comunes a todas las órdenes'),
    flagRows(grammar.globalFlags),
  );
  const shown = isGeneral
    ? grammar.commands.flatMap(({ examples }) => examples.slice(0, 1))
    : command.examples;
  printSection(
    printer,
    both('Examples', 'Ejemplos'),
    shown.map((example) => [example, '']),
  );
  if (isGeneral) {
    printer.print();
    printer.print(
      both(
        "For a command's own options: games COMMAND --help",
        'Para ver las opciones de una orden: games ORDEN --help',
      ),
    );
  }
  if (!folders) return;
  printer.print();
  printer.print(phrase`${both('Saves: ', 'Partidas:')} ${inert(folders.saves)}`);
  printer.print(phrase`${both('Scores:', 'Puntajes:')} ${inert(folders.scores)}`);
}
