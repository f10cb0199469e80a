import { MINUTE_MS } from '../../core/clock';
import { fullTitleOf, humanSeatsIn, type Mode } from '../../games/mode';
import { numberChoices, type Options } from '../../games/options';
import type { Contest } from '../../hub/contests/contest';
import { CONTEST_LIMITS, isTooLong, LONG_TITLE } from '../../hub/contests/limits';
import { optionsOfContest } from '../../hub/contests/plan';
import type { Member } from '../../hub/member';
import type { Level } from '../../hub/rooms/plan';
import type { Save } from '../../games/save';
import type { SchoolClass } from '../../hub/classes/classes';
import { dealSave } from '../../session/new-save';
import { both, phrase, type Phrase, type Words } from '../../text/phrase';
import { shorten } from '../../text/width';
import { Look } from '../../ui/style';
import { TextField } from '../../ui/text-field';
import type { ClientContext } from '../context';
import { dialRow, optionRows, showForm, toggle } from '../kit/form';
import { showPrompt } from '../kit/prompt';
import { afterWaiting } from '../kit/waiting';
import { readLevels, releaseLevel, spoilsOwnGame } from '../online/levels';
import type { ScreenStack } from '../screen-stack';
import { TASKS } from '../text/titles';
import { CONTESTS, DURATIONS } from './contest-text';
import { uploadItem, worksheetsItem } from './level-files';

const LONG_DURATIONS = [14, 30, 90, 365].map(
  (days) => [days * 24 * 60, both(`${days} days`, `${days} días`)] as const,
);
const TRIES = [1, 2, 3, 5, 10];
const NEW_CONTEST = both('New contest', 'Nuevo concurso');
const TITLE = both('Title', 'Título');

type Needs = Pick<
  ClientContext,
  | 'screens'
  | 'tasks'
  | 'messages'
  | 'catalog'
  | 'storage'
  | 'entropy'
  | 'member'
  | 'settings'
  | 'browser'
>;

/** What a contest is played on: a fresh board of a mode, or one of the owner's saves. */
type Source = { readonly mode: Mode; readonly level?: Level };

export function showNewContest(
  context: Needs,
  member: Member,
  onOpen: (contest: Contest) => void,
  /** Makes it that class's task. */
  group?: SchoolClass,
): void {
  const { screens, tasks, messages, catalog, entropy, browser } = context;
  const sources = catalog.modes
    .filter((mode) => mode.humanSeats(optionsOf(mode)).length === 1)
    .map((mode): [Source, Words] => [{ mode }, fullTitleOf(mode)]);
  let [[source]] = sources;
  let options = optionsOf(source.mode, group);
  let tries = 1;
  let answerFirst = group !== undefined;
  let minutes = CONTEST_LIMITS.usualMinutes;
  let title: string | undefined;
  let isOpening = false;
  // A pupil's own file could show the others any text.
  const mayUpload = member.isAdmin || !member.hub.isClassesOnly;

  /** Undefined, after saying why, if the form cannot give a level. */
  const levelAsked = (): Promise<Save> | undefined => {
    const { mode, level } = source;
    const fault = level ? releaseLevel(context, level) : mode.checkOptions?.(options);
    if (fault) return void messages.warn(fault);
    return level
      ? Promise.resolve(level.save)
      : dealSave(tasks, mode, { options }, tasks.date(), entropy());
  };
  const open = (): void => {
    const { level } = source;
    const asked = isOpening ? undefined : levelAsked();
    if (!asked) return;
    const { owner, isAdmin, hub } = member;
    const closes = tasks.date().getTime() + minutes * MINUTE_MS;
    isOpening = true;
    const opened = (start: Save): ReturnType<typeof hub.contests.open> =>
      hub.contests.open({
        owner,
        isAdmin,
        level: start,
        closes,
        title,
        group,
        tries,
        answerFirst: level ? answerFirst : options.answerFirst === true,
      });
    afterWaiting(context, asked.then(opened), (contest) => {
      isOpening = false;
      if (!contest.ok) return messages.warn(contest.error);
      screens.remove(form);
      onOpen(contest.value);
    });
  };
  const aboutSource = ({ mode, level } = source): Words =>
    level ? aboutLevel(spoilsOwnGame(context, level)) : mode.about;
  const form = showForm(context, {
    title: () => [group ? TASKS : CONTESTS, Look.accent],
    heading: group
      ? phrase`${both('New task for', 'Nueva tarea para')} ${group.name}`
      : NEW_CONTEST,
    purpose: both(
      'A contest gives everyone who has its code the same board, once each, until it closes. You can watch the standings and replay every try.',
      'Un concurso da el mismo tablero, una sola vez, a quien tenga su código, hasta que cierra. Puedes seguir la clasificación y repetir cada intento.',
    ),
    get lines() {
      return source.level ? [aboutSource()] : [];
    },
    items: () => [
      {
        label: group
          ? both('Set the task', 'Poner la tarea')
          : both('Open the contest', 'Abrir el concurso'),
        about: group
          ? both(
              "It appears on each pupil's first screen.",
              'Aparece en la primera pantalla de cada alumno.',
            )
          : both(
              'You get a code to give to the players.',
              'Recibirás un código para dárselo a quienes vayan a jugar.',
            ),
        choose: open,
      },
      ...dialRow([both('Game', 'Juego'), aboutSource()], sources, source, (other) => {
        source = other;
        options = optionsOf(other.mode, group);
      }),
      ...(browser && mayUpload
        ? [
            uploadItem(context, browser, (level) => {
              source = { mode: level.save.mode, level };
              sources.push([source, level.name]);
            }),
          ]
        : []),
      ...dialRow(
        [
          both('Open for', 'Abierto durante'),
          both('You can also close it sooner.', 'También puedes cerrarlo antes.'),
        ],
        [...DURATIONS, ...(group ? LONG_DURATIONS : [])],
        minutes,
        (other) => (minutes = other),
      ),
      ...dialRow(
        [both('Tries', 'Intentos'), both('The best one counts.', 'Cuenta el mejor.')],
        numberChoices(group ? TRIES : []),
        tries,
        (other) => (tries = other),
      ),
      {
        label: TITLE,
        value: title ?? both('none', 'ninguno'),
        about: both('Shown above the standings.', 'Aparece sobre la clasificación.'),
        choose: () => askForTitle(screens, title, (typed) => (title = typed)),
      },
      ...(hasQuestions(source)
        ? [
            toggle(
              both('Answer first', 'Responder primero'),
              both(
                'Each answer is typed, and then found.',
                'Cada respuesta se escribe y luego se busca.',
              ),
              answerFirst,
              (isOn) => (answerFirst = isOn),
            ),
          ]
        : []),
      ...(source.level ? [] : optionRows(source.mode, options, (changed) => (options = changed))),
      ...(browser && group && source.mode.paper
        ? [
            worksheetsItem(context, browser, group, async () => {
              const save = await levelAsked();
              return save && { ...save, title: title ? both(title, title) : save.title };
            }),
          ]
        : []),
    ],
  });
  readLevels(context, (levels) => {
    for (const level of levels) {
      const { mode, state } = level.save;
      if (humanSeatsIn(mode, state).length === 1)
        sources.push([{ mode, level }, shorten(level.name, 30)]);
    }
  });
}

function askForTitle(
  screens: ScreenStack,
  current = '',
  set: (title: string | undefined) => void,
): void {
  const columns = CONTEST_LIMITS.titleColumns;
  showPrompt(screens, {
    title: TITLE,
    advice: both(
      `Type a title of up to ${columns} characters, or nothing for none.`,
      `Escribe un título de hasta ${columns} caracteres, o nada si no quieres ninguno.`,
    ),
    fields: [new TextField(current, columns)],
    takesText: true,
    check: ([{ text }]) =>
      isTooLong(text.trim()) ? LONG_TITLE : () => set(text.trim() || undefined),
  });
}

function optionsOf(mode: Mode, group?: SchoolClass): Options {
  return optionsOfContest(mode, group ? { answerFirst: true } : {}, group !== undefined);
}

function hasQuestions({ mode, level }: Source): boolean {
  return !!level && !!mode.marking?.questions?.(level.save.state).length;
}

function aboutLevel(spoilsIt: boolean): Phrase {
  return spoilsIt
    ? both(
        'Everyone starts where this save stands. Your own game of it becomes practice.',
        'Todos empiezan donde está esta partida. La tuya pasa a ser de práctica.',
      )
    : both('Everyone starts where this save stands.', 'Todos empiezan donde está esta partida.');
}
