import { fail, ok, type Result } from '../../core/result';
import type { Editing } from '../../games/editing';
import { fullTitleOf, type Mode } from '../../games/mode';
import type { Catalog } from '../../games/mode-ui';
import type { LevelFile, StoredLevel } from '../../repository/levels/level-files';
import { describeProblem, unreadable, type Problem } from '../../repository/syntax/problems';
import { modesNamedIn, type NamedMode } from '../../session/level-check';
import { usualTitleOf } from '../../session/levels';
import { both, phrase } from '../../text/phrase';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { ask, CANCEL, tell } from '../kit/dialog';
import { afterReading, afterWaiting } from '../kit/waiting';
import { shortTitle } from '../text/titles';
import { EditorScreen } from './editor-screen';
import { newLevel } from './new-level';
import { EDITOR } from './text';

export interface Editable {
  readonly mode: Mode;
  readonly editing: Editing;
}

const AS_TEXT = both(
  'the editor does not take this mode; change the file with a text editor',
  'el editor no admite este modo; cambia el archivo con un editor de texto',
);

export function editableModes(catalog: Catalog): Editable[] {
  return catalog.entries.flatMap(({ mode, ui: { editing } }) => (editing ? { mode, editing } : []));
}

/** A level may have any mistake, so long as it names its game and its mode. */
function kindOf(
  { mode, errors }: NamedMode,
  catalog: Catalog,
): Result<Editable, readonly Problem[]> {
  if (!mode) return fail(errors);
  const { editing } = catalog.uiOf(mode);
  return editing
    ? ok({ mode, editing })
    : fail(unreadable(phrase`${fullTitleOf(mode)}: ${AS_TEXT}`).problems);
}

/** Why a file cannot be edited. One that is missing or empty can. */
export function faultsOf(file: LevelFile, catalog: Catalog): readonly Problem[] {
  const stored = file.read();
  if (!stored.ok) return unreadable(stored.error).problems;
  const [named] = modesNamedIn([stored.value.saved], catalog);
  const kind = named && kindOf(named, catalog);
  return kind?.ok === false ? kind.error : [];
}

export function askWhichGame(
  { screens }: ClientContext,
  choices: readonly Editable[],
  then: (kind: Editable) => void,
): void {
  if (choices.length === 1) return then(choices[0]);
  ask(screens, {
    title: both('A new level', 'Un nivel nuevo'),
    text: [[both('Which game is it for?', '¿Para qué juego es?'), Look.text]],
    answers: choices.map((kind) => ({
      label: fullTitleOf(kind.mode),
      shortLabel: shortTitle(kind.mode.game, kind.mode),
      choose: () => then(kind),
    })),
  });
}

/** Starts a level that has no file yet. `saved` is the text of an empty one. */
export function startLevel(
  context: ClientContext,
  file: LevelFile,
  kind: Editable,
  saved?: string,
  draft?: string,
): void {
  const text = newLevel(
    kind.mode,
    kind.editing,
    usualTitleOf(file.name),
    context.settings.language,
  );
  context.screens.push(new EditorScreen(context, { file, ...kind, saved, text, draft }));
}

export function openEditor(context: ClientContext, file: LevelFile): void {
  const { screens, catalog } = context;
  const refuse = ([problem]: readonly Problem[]): void =>
    tell(screens, EDITOR, [[describeProblem(file.name, problem), Look.bad]]);
  const stored = file.read();
  if (!stored.ok) return refuse(unreadable(stored.error).problems);
  const { saved, draft } = stored.value;
  afterReading(context, modesNamedIn, [[saved, draft], catalog], (named) => {
    const [kind, drafted] = named.map((one) => one && kindOf(one, catalog));
    if (kind?.ok === false) refuse(kind.error);
    else
      openStored(context, file, stored.value, [
        kind?.value,
        drafted?.ok ? drafted.value : undefined,
      ]);
  });
}

function openStored(
  context: ClientContext,
  file: LevelFile,
  { saved, draft, isDraftOlder }: StoredLevel,
  [kind, drafted]: readonly (Editable | undefined)[],
): void {
  const { screens, catalog } = context;
  const openFile = (): void => {
    if (kind && saved)
      screens.push(new EditorScreen(context, { file, ...kind, saved, text: saved }));
    else
      askWhichGame(context, editableModes(catalog), (chosen) =>
        startLevel(context, file, chosen, saved),
      );
  };
  if (!drafted) return openFile();

  const openDraft = (): void => {
    if (kind?.mode !== drafted.mode || !saved) startLevel(context, file, drafted, saved, draft);
    else screens.push(new EditorScreen(context, { file, ...kind, saved, text: saved, draft }));
  };
  const unsaved = both(
    'You left changes that were never saved in',
    'Dejaste cambios sin guardar en',
  );
  const changed = both('The file has been changed since then.', 'El archivo se modificó después.');
  ask(screens, {
    title: both('Unsaved work', 'Trabajo sin guardar'),
    text: [
      [phrase`${unsaved} ${file.shownPath}`, Look.text],
      ...(isDraftOlder ? [[changed, Look.warning] as const] : []),
    ],
    answers: [
      { label: both('Go on with them', 'Seguir con ellos'), choose: openDraft },
      {
        label: both('Throw them away', 'Descartarlos'),
        choose: () => afterWaiting(context, file.writeDraft(undefined), openFile),
      },
      { label: CANCEL },
    ],
  });
}
