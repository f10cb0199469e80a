import { fullTitleOf, type Game, type Mode } from '../../games/mode';
import { cleanLabel, TITLE_WIDTH } from '../../games/level-lines';
import { ModeList } from '../../games/mode-list';
import type { Paper } from '../../games/paper';
import { readSave, type Save } from '../../games/save';
import { asPdf, unprintableFault, type PaperSize } from '../../print/as-pdf';
import { asText } from '../../print/as-text';
import {
  copiesOf,
  TOO_FEW_BOARDS,
  worksheetsOf,
  type Dealt,
  type Worksheet,
} from '../../print/worksheet';
import { attempt, writeBytes } from '../../repository/disk/write';
import { keyword, wholeNumber } from '../../repository/syntax/fields';
import { both, counted, phrase, type Phrase } from '../../text/phrase';
import { inert } from '../../text/width';
import {
  Exit,
  failed,
  failedOn,
  UsageError,
  type Command,
  type CommandContext,
  type Flag,
  type Invocation,
} from '../command';
import { DAILY, flagsOfAllGames, modeToPlay, saveFromFlags, SEED } from '../game-flags';
import { FILE, readAndReport } from '../find-file';
import { withProgress } from '../progress';

const MOST_COPIES = 200;

const OUT: Flag<string> = {
  name: 'out',
  shape: phrase`${FILE}.pdf`,
  type: {
    // The extension keeps a typing mistake from overwriting the level itself.
    expected: both('a name that ends in .pdf', 'un nombre que termine en .pdf'),
    read: (text) => (/.\.pdf$/i.test(text) ? text : undefined),
    write: (text) => text,
  },
  help: both('Write a PDF, in place of text.', 'Escribe un PDF en lugar de texto.'),
};
const PAPER: Flag<PaperSize> = {
  name: 'paper',
  shape: 'a4|letter',
  type: keyword({ a4: both('a4', 'a4'), letter: both('letter', 'carta') }),
  help: both(
    "The PDF's paper. The default is A4.",
    'El papel del PDF (letter es carta). Por defecto, A4.',
  ),
};
const COPIES: Flag<number> = {
  name: 'copies',
  shape: 'N',
  type: wholeNumber(1, MOST_COPIES),
  help: both(
    'That many different boards, a page each.',
    'Cuántos tableros distintos, uno por página.',
  ),
};
const TITLE: Flag<string> = {
  name: 'title',
  shape: both('TEXT', 'TEXTO'),
  type: {
    expected: both(
      `text of 1 to ${TITLE_WIDTH} characters, with no #`,
      `un texto de 1 a ${TITLE_WIDTH} caracteres, sin #`,
    ),
    read(text) {
      const title = cleanLabel(text, TITLE_WIDTH);
      return title && !text.includes('#') && title === cleanLabel(text, Infinity)
        ? title
        : undefined;
    },
    write: (text) => text,
  },
  help: both('The heading of each page.', 'El título de cada página.'),
};

const NO_KEY_TODAY = both(
  "The answer to today's puzzle is left out until the day is over.",
  'La solución del acertijo de hoy no se imprime hasta que acabe el día.',
);

function hasNoPaper(mode: Mode): Phrase {
  return phrase`${fullTitleOf(mode)} ${both('cannot be played on paper', 'no se puede jugar en papel')}`;
}

function saveOfGame(game: Game, invocation: Invocation, context: CommandContext): Promise<Save> {
  const mode = modeToPlay(context.catalog, game, invocation);
  if (!mode.paper) throw new UsageError(hasNoPaper(mode));
  return saveFromFlags(mode, invocation, context);
}

/** Lists its problems, warnings too: a wrong clue is about to be handed to a class. */
function saveOfFile(typed: string, context: CommandContext): Save | undefined {
  return readAndReport(typed, context, (text) => readSave(text, context.catalog)).value;
}

function copiesAsked(
  save: Save,
  paper: Paper<unknown>,
  isFile: boolean,
  invocation: Invocation,
  { printer }: CommandContext,
): Dealt[] | undefined {
  const count = invocation.value(COPIES) ?? 1;
  const seed = isFile ? invocation.value(SEED) : undefined;
  if (seed !== undefined && !paper.redeal)
    throw new UsageError(
      both(
        '--seed cannot change the map of a file',
        '--seed no puede cambiar el mapa de un archivo',
      ),
    );
  return withProgress(
    printer,
    both('Board', 'Tablero'),
    count,
    (onBoard) => copiesOf(save, paper, { count, isFile, seed }, onBoard),
    save.mode.dealRound && 2,
  );
}

async function writePdf(
  pages: readonly Worksheet[],
  path: string,
  size: PaperSize,
  { printer }: CommandContext,
): Promise<Phrase | undefined> {
  const { language } = printer.options;
  const fault = unprintableFault(pages[0], language);
  if (fault)
    return phrase`${fault} ${both('Or leave out --out, to get plain text.', 'O quita --out, para obtener texto sin formato.')}`;
  const bytes = await withProgress(printer, both('Page', 'Página'), pages.length, (onPage) =>
    asPdf(pages, size, language, onPage),
  );
  const written = await attempt(inert(path), () => writeBytes(path, bytes));
  if (!written.ok) return written.error;
  const keys = pages.filter(({ isKey }) => isKey).length;
  const sheets = counted(
    pages.length - keys,
    both('worksheet', 'hoja de trabajo'),
    both('worksheets', 'hojas de trabajo'),
  );
  const answers = counted(
    keys,
    both('answer key', 'hoja de soluciones'),
    both('answer keys', 'hojas de soluciones'),
  );
  printer.print(phrase`${inert(path)}: ${sheets}, ${both('then', 'y después')} ${answers}`);
  return undefined;
}

export function printCommand(modes: ModeList): Command {
  const printable = new ModeList(modes.modes.filter(({ paper }) => paper));
  const gameFlags = flagsOfAllGames(printable);
  return {
    names: ['print'],
    operands: phrase`${FILE}|${both('GAME', 'JUEGO')}`,
    operandCount: [1, 1],
    summary: both(
      'Make worksheets for paper, with their answer keys.',
      'Crea hojas para imprimir, con sus soluciones.',
    ),
    flags: [OUT, PAPER, COPIES, TITLE, SEED, DAILY, ...gameFlags],
    examples: [
      'games print list.txt --copies 30 --out class.pdf',
      ...printable.games.map((game) => `games print ${game.keyword.en} --seed 7`),
    ],
    async run(invocation, context) {
      const { printer } = context;
      const [operand] = invocation.operands;
      const game = modes.gameKeyword.read(operand);
      const foreign = [DAILY, ...gameFlags].find(({ name }) => !game && invocation.has(name));
      if (foreign)
        throw new UsageError(
          phrase`--${foreign.name} ${both('goes with a game, not with a file', 'va con un juego, no con un archivo')}`,
        );
      const save = game
        ? await saveOfGame(game, invocation, context)
        : saveOfFile(operand, context);
      if (!save) return Exit.failed;
      const { mode, author } = save;
      if (!mode.paper) return failed(context, phrase`${hasNoPaper(mode)}.`);
      const solved = mode.solving?.solve(save.state);
      if (solved?.ok === false) return failedOn(context, operand, solved.error.why);
      const copies = copiesAsked(save, mode.paper, !game, invocation, context);
      if (!copies) return failed(context, TOO_FEW_BOARDS);

      const title = invocation.value(TITLE) ?? save.title ?? fullTitleOf(mode);
      const { days } = context.storage.scores;
      const isSecret = mode.solving && save.daily && !days.isOver(save.daily, new Date());
      if (isSecret) printer.complain(NO_KEY_TODAY, 'yellow');
      const pages = worksheetsOf({ title, author }, copies, mode.paper).filter(
        ({ isKey }) => !(isKey && isSecret),
      );
      const path = invocation.value(OUT);
      if (path === undefined) {
        printer.printFile(asText(pages, printer.options.language));
        return Exit.done;
      }
      const fault = await writePdf(pages, path, invocation.value(PAPER) ?? 'a4', context);
      return fault ? failed(context, fault) : Exit.done;
    },
  };
}
