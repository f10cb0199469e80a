import { fail, ok, type Result } from '../../core/result';
import type { Editing } from '../../games/editing';
import { fullTitleOf, type Mode } from '../../games/mode';
import type { Catalog } from '../../games/mode-ui';
import { parseSave } from '../../games/save';
import type { LevelFile, StoredLevel } from '../../repository/levels/level-files';
import { describeProblem, unreadable, type Problem } from '../../repository/syntax/problems';
import { usualTitleOf } from '../../session/levels';
import { both, phrase } from '../../text/phrase';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { ask, CANCEL, tell } from '../dialog';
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
function kindOf(text: string, catalog: Catalog): Result<Editable, readonly Problem[]> {
  const { mode, problems } = parseSave(text, catalog);
  if (!mode) return fail(problems.filter(({ severity }) => severity === 'error'));
  const { editing } = catalog.uiOf(mode);
  return editing
    ? ok({ mode, editing })
    : fail(unreadable(phrase`${fullTitleOf(mode)}: ${AS_TEXT}`).problems);
}

/** A file that is missing or empty is of no kind yet. */
export function inspect(
  file: LevelFile,
  catalog: Catalog,
): Result<StoredLevel & { readonly kind?: Editable }, readonly Problem[]> {
  const stored = file.read();
  if (!stored.ok) return fail(unreadable(stored.error).problems);
  if (!stored.value.saved?.trim()) return stored;
  const kind = kindOf(stored.value.saved, catalog);
  return kind.ok ? ok({ ...stored.value, kind: kind.value }) : kind;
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
    answers: choices.map((kind) => ({ label: fullTitleOf(kind.mode), choose: () => then(kind) })),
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
  const found = inspect(file, catalog);
  if (!found.ok)
    return void tell(screens, EDITOR, [[describeProblem(file.name, found.error[0]), Look.bad]]);
  const { saved, draft, kind, isDraftOlder } = found.value;
  const openFile = (): void => {
    if (kind && saved)
      screens.push(new EditorScreen(context, { file, ...kind, saved, text: saved }));
    else
      askWhichGame(context, editableModes(catalog), (chosen) =>
        startLevel(context, file, chosen, saved),
      );
  };
  const drafted = draft === undefined ? undefined : kindOf(draft, catalog);
  if (!drafted?.ok) return openFile();

  const openDraft = (): void => {
    if (kind?.mode !== drafted.value.mode || !saved)
      startLevel(context, file, drafted.value, saved, draft);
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
        choose: () => context.tasks.await(file.writeDraft(undefined), openFile),
      },
      { label: CANCEL },
    ],
  });
}
