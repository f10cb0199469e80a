import { decode } from '../repository/disk/files';
import { quoted, unreadable, type Problem, type Reading } from '../repository/syntax/problems';
import { both, phrase, type Language, type Phrase } from '../text/phrase';
import { listAsSoup, namesAGame, NOT_A_LIST, SOUP_HEADER_LINES } from './bare-list';
import type { Game } from './mode';
import { tooCrowdedToUpload } from './move-lines';
import type { ModeList } from './mode-list';
import { formatSave, parseSave, verify, type Save } from './save';

const AS_HEADING = both(
  'has no answer, so it is left out as a heading',
  'no tiene respuesta, así que se omite como encabezado',
);
const AS_TOTAL = both('is left out as a total', 'se omite porque es un total');

/** A job: decodes a save that was sent to a server, holds it to the limits there, and verifies it. */
export function readUpload(bytes: Uint8Array, modes: ModeList): Reading<Save> {
  return readUploadedText(decode(Buffer.from(bytes)), modes);
}

/** A job: the same for a contest's level, which may be a bare list of questions. */
export function readLevelUpload(bytes: Uint8Array, modes: ModeList): Reading<Save> {
  const text = decode(Buffer.from(bytes));
  if (namesAGame(text)) return readUploadedText(text, modes);
  const soup = listAsSoup(text);
  if (!soup) return unreadable(NOT_A_LIST);
  const { value, problems } = readUploadedText(soup.text, modes);
  const own = problems.map((one) => ({
    ...one,
    line: one.line && Math.max(1, one.line - SOUP_HEADER_LINES),
  }));
  const leftOut = (line: string | undefined, why: Phrase): Problem[] =>
    line ? [{ severity: 'warning', message: phrase`${quoted(line)} ${why}` }] : [];
  return {
    value,
    problems: [...leftOut(soup.heading, AS_HEADING), ...leftOut(soup.total, AS_TOTAL), ...own],
  };
}

function readUploadedText(text: string, modes: ModeList): Reading<Save> {
  const { value: save, problems } = parseSave(text, modes, undefined, { isUpload: true });
  if (!save) return { problems };
  const fault = tooCrowdedToUpload(save.mode, save.state);
  return fault ? unreadable(fault) : { value: verify(save), problems };
}

/** A job: what a save says about its game, without the moves, which may be many. */
export function parseWithoutMoves(text: string, modes: ModeList): Save | undefined {
  const save = parseSave(text, modes).value;
  return save && { ...save, moves: undefined, solution: undefined };
}

/** A job: marks an upload as practice. Anyone can write moves for a seed, so it must not rank. */
export function uploadAsPractice(
  bytes: Uint8Array,
  modes: ModeList,
  language: Language,
): Reading<{ game: Game; text: string }> {
  const { value: save, problems } = readUpload(bytes, modes);
  if (!save) return { problems };
  const text = formatSave({ ...save, practice: true }, language);
  return { value: { game: save.mode.game, text }, problems };
}
