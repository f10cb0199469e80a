import { runJob } from '../../core/workers';
import type { Game } from '../../games/mode';
import { parseWithoutMoves, uploadAsPractice } from '../../games/upload';
import { readText } from '../../repository/disk/files';
import { NO_ROOM } from '../../repository/storage';
import { mismatch, quoted } from '../../repository/syntax/problems';
import { isAtStake, noteSecretsShown, reasonToKeepBack } from '../../session/fair-play';
import { keepSaveText } from '../../session/keep-save';
import { both, oneOf, phrase, type Phrase } from '../../text/phrase';
import { Exit, failed, failedOn, type Command, type CommandContext } from '../command';
import { FILE } from '../find-file';

const WHO_ARE_YOU = both(
  'Log in with your key, or with your guest code as the login name, to reach your saves.',
  'Entra con tu clave, o con tu código de invitado como usuario, para llegar a tus partidas.',
);
const NOW_PRACTICE = both(
  'The file shows what is to come, so this game is now practice on the server.',
  'El archivo muestra lo que viene, así que en el servidor esta partida pasa a ser de práctica.',
);

/** The operand only ever picks one of the games' own file names: it is never used as a path. */
function forOwnSave(
  run: (game: Game, context: CommandContext) => number | Promise<number>,
): Command['run'] {
  return ({ operands: [typed] }, context) => {
    const { games } = context.catalog;
    const game = games.find(({ saveFile }) => saveFile.toLowerCase() === typed.toLowerCase());
    if (!game)
      return failed(context, mismatch(quoted(typed), oneOf(games.map(({ saveFile }) => saveFile))));
    return context.upload ? run(game, context) : failed(context, WHO_ARE_YOU);
  };
}

/**
 * A save holds its seed, and so all of its answers. Today's daily game is therefore kept back, and
 * any other game that could still rank becomes practice. Gives the reason for a refusal.
 */
async function giveUpSecrets(
  text: string,
  { storage, catalog, printer }: CommandContext,
): Promise<Phrase | undefined> {
  const save = await runJob(storage.workers, parseWithoutMoves, text, catalog);
  const refusal = save && reasonToKeepBack(storage, save, new Date());
  if (!save || refusal || !isAtStake(storage, save)) return refusal;
  const noted = noteSecretsShown(storage, save);
  if (!noted.ok) return noted.error;
  printer.complain(NOW_PRACTICE, 'yellow');
  return undefined;
}

export const get: Command = {
  names: ['get'],
  operands: FILE,
  operandCount: [1, 1],
  summary: both('Print one of your saves.', 'Muestra una de tus partidas guardadas.'),
  flags: [],
  examples: ['ssh HOST get FILE > FILE'],
  run: forOwnSave(async ({ saveFile }, context) => {
    const [file] = context.storage.saves.spellings(saveFile);
    if (!file)
      return failed(context, both(`You have no ${saveFile} yet.`, `Aún no tienes ${saveFile}.`));
    const text = readText(file.path);
    if (!text.ok) return failedOn(context, saveFile, text.error);
    const refusal = await giveUpSecrets(text.value, context);
    if (refusal) return failed(context, refusal);
    context.printer.printFile(text.value);
    return Exit.done;
  }),
};

export const put: Command = {
  names: ['put'],
  operands: FILE,
  operandCount: [1, 1],
  summary: both(
    'Replace one of your saves. It becomes a practice game.',
    'Reemplaza una de tus partidas. Pasa a ser de práctica.',
  ),
  flags: [],
  examples: ['ssh HOST put FILE < FILE'],
  run: forOwnSave(async (game, context) => {
    const { storage, printer, catalog } = context;
    const bytes = await context.upload?.();
    if (!bytes?.ok) return failed(context, bytes?.error ?? WHO_ARE_YOU);
    const { workers, saves } = storage;
    const { language } = printer.options;
    const { value: sent, problems } = await runJob(
      workers,
      uploadAsPractice,
      bytes.value,
      catalog,
      language,
    );
    printer.listProblems(game.saveFile, problems);
    if (!sent) return Exit.failed;
    if (sent.game !== game)
      return failed(context, phrase`${game.saveFile}: ${mismatch(sent.game.title, game.title)}`);
    if (!storage.hasRoom()) return failed(context, NO_ROOM);
    const target = { saves, modes: catalog, workers, language };
    const written = await keepSaveText(game, sent.text, target, new Date());
    if (!written.ok) return failed(context, written.error);
    printer.print(
      both(
        `${game.saveFile} is saved, as a practice game.`,
        `${game.saveFile} guardado, como partida de práctica.`,
      ),
    );
    return Exit.done;
  }),
};
