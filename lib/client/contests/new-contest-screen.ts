import type { Contest } from '../../hub/contests/contest';
import { CONTEST_LIMITS, isTooLong, LONG_TITLE } from '../../hub/contests/limits';
import type { Member } from '../../hub/member';
import type { Level } from '../../hub/rooms/plan';
import { fullTitleOf, humanSeatsIn, type Mode } from '../../games/mode';
import { withDefaults, type Options } from '../../games/options';
import { newSave } from '../../session/new-save';
import { both, type Phrase, type Words } from '../../text/phrase';
import { spokenTime } from '../../text/spoken-figures';
import { shorten } from '../../text/width';
import { drawHeader } from '../../ui/chrome';
import type { Frame } from '../../ui/frame';
import type { Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import { dial } from '../../ui/menu';
import type { Outline } from '../../ui/outline';
import type { Screen } from '../../ui/screen';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { explained, FORM_HINTS, type FormItem } from '../menus/form';
import { readLevels, releaseLevel, spoilsOwnGame } from '../online/levels';
import { OptionsForm } from '../online/options-form';
import { TextPrompt } from '../text-prompt';
import { CONTESTS } from './contest-text';

const BOX_HEIGHT = 16;
const [HOUR, DAY] = [60, 24 * 60];
const DURATIONS: readonly (readonly [minutes: number, label: Words])[] = [
  ...[10, 20, 45].map((minutes) => [minutes, spokenTime(minutes * 60)] as const),
  [2 * HOUR, both('2 hours', '2 horas')],
  [DAY, both('1 day', '1 día')],
  [7 * DAY, both('1 week', '1 semana')],
];
const NEW_CONTEST = both('New contest', 'Nuevo concurso');
const TITLE = both('Title', 'Título');

type Needs = Pick<
  ClientContext,
  'screens' | 'tasks' | 'messages' | 'catalog' | 'storage' | 'entropy'
>;

/** What a contest is played on: a fresh board of a mode, or one of the owner's saves. */
type Source = { readonly mode: Mode; readonly level?: Level };

export class NewContestScreen implements Screen {
  readonly purpose = both(
    'A contest gives everyone who has its code the same board, once each, until it closes. You can watch the standings and replay every try.',
    'Un concurso da el mismo tablero, una sola vez, a quien tenga su código, hasta que cierra. Puedes seguir la clasificación y repetir cada intento.',
  );
  private readonly form = new OptionsForm(NEW_CONTEST, BOX_HEIGHT, () => this.items());
  private sources: readonly (readonly [Source, Words])[];
  private source: Source;
  private chosen: Options = {};
  private minutes = CONTEST_LIMITS.usualMinutes;
  private title?: string;
  private hasLevels = false;
  private isOpening = false;

  constructor(
    private readonly context: Needs,
    private readonly member: Member,
    private readonly onOpen: (contest: Contest) => void,
  ) {
    const { catalog } = context;
    const modes = catalog.modes.filter((mode) => mode.humanSeats(optionsOf(mode, {})).length === 1);
    this.sources = modes.map((mode) => [{ mode }, fullTitleOf(mode)] as const);
    [[this.source]] = this.sources;
  }

  update(input: Input): void {
    if (nameOf(input) === 'escape') this.context.screens.remove(this);
    else this.form.update(input);
  }

  draw(frame: Frame): void {
    drawHeader(frame, [CONTESTS, Look.accent]);
    this.form.draw(frame, this.context.messages.notice);
  }

  outline(): Outline {
    const { level } = this.source;
    const lines = level ? [aboutLevel(spoilsOwnGame(this.context, level))] : [];
    return { title: NEW_CONTEST, lines, choices: explained(this.items()) };
  }

  hints(): readonly Hint[] {
    return FORM_HINTS;
  }

  setActive(isActive: boolean): void {
    if (!isActive || this.hasLevels) return;
    this.hasLevels = true;
    readLevels(this.context, (levels) => {
      const sources = levels
        .filter(({ save }) => humanSeatsIn(save.mode, save.state).length === 1)
        .map((level) => [{ mode: level.save.mode, level }, shorten(level.name, 30)] as const);
      this.sources = [...this.sources, ...sources];
    });
  }

  private items(): FormItem[] {
    const { mode, level } = this.source;
    const options = optionsOf(mode, this.chosen);
    const choices = Object.entries(level ? {} : mode.options)
      .filter(([, option]) => option.applies?.(options) ?? true)
      .map(([name, { label, help, choices: values }]) => ({
        ...dial(
          label,
          values,
          options[name],
          (value) => (this.chosen = { ...options, [name]: value }),
        ),
        about: help,
      }));
    const setSource = (source: Source): void => {
      this.source = source;
      this.chosen = {};
    };
    return [
      {
        label: both('Open the contest', 'Abrir el concurso'),
        about: both(
          'You get a code to give to the players.',
          'Recibirás un código para dárselo a quienes vayan a jugar.',
        ),
        choose: () => this.open(),
      },
      {
        ...dial(both('Game', 'Juego'), this.sources, this.source, setSource),
        about: level ? aboutLevel(spoilsOwnGame(this.context, level)) : mode.about,
      },
      {
        ...dial(
          both('Open for', 'Abierto durante'),
          DURATIONS,
          this.minutes,
          (minutes) => (this.minutes = minutes),
        ),
        about: both('You can also close it sooner.', 'También puedes cerrarlo antes.'),
      },
      {
        label: TITLE,
        value: this.title ?? both('none', 'ninguno'),
        about: both('Shown above the standings.', 'Aparece sobre la clasificación.'),
        choose: () => this.askForTitle(),
      },
      ...choices,
    ];
  }

  private askForTitle(): void {
    const { screens } = this.context;
    const columns = CONTEST_LIMITS.titleColumns;
    const prompt = new TextPrompt(screens, {
      title: TITLE,
      advice: both(
        `Type a title of up to ${columns} characters, or nothing for none.`,
        `Escribe un título de hasta ${columns} caracteres, o nada si no quieres ninguno.`,
      ),
      text: this.title,
      takesText: true,
      width: columns,
      check: (text) =>
        isTooLong(text.trim()) ? LONG_TITLE : () => (this.title = text.trim() || undefined),
    });
    screens.push(prompt);
  }

  private open(): void {
    const { screens, tasks, entropy } = this.context;
    const { mode, level } = this.source;
    const options = optionsOf(mode, this.chosen);
    const fault = level ? releaseLevel(this.context, level) : mode.checkOptions?.(options);
    if (fault) return this.warn(fault);
    if (this.isOpening) return;
    const { owner, isAdmin, hub } = this.member;
    const start = level?.save ?? newSave(mode, { options }, tasks.date(), entropy());
    const closes = tasks.date().getTime() + this.minutes * 60_000;
    this.isOpening = true;
    tasks.await(
      hub.contests.open({ owner, isAdmin, level: start, closes, title: this.title }),
      (contest) => {
        this.isOpening = false;
        if (!contest.ok) return this.warn(contest.error);
        screens.remove(this);
        this.onOpen(contest.value);
      },
    );
  }

  private warn(text: Phrase): void {
    this.context.messages.notice = { text, tone: 'warning' };
    this.context.screens.redraw();
  }
}

/** As in a daily game, the default rival is the computer. */
function optionsOf(mode: Mode, chosen: Options): Options {
  return withDefaults(mode.options, chosen, 'inDaily');
}

function aboutLevel(spoilsIt: boolean): Phrase {
  return spoilsIt
    ? both(
        'Everyone starts where this save stands. Your own game of it becomes practice.',
        'Todos empiezan donde está esta partida. La tuya pasa a ser de práctica.',
      )
    : both('Everyone starts where this save stands.', 'Todos empiezan donde está esta partida.');
}
