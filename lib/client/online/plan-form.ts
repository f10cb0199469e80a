import { planOfLevel, titleOf, usualPlan, type Level, type RoomPlan } from '../../hub/rooms/plan';
import type { Game } from '../../games/mode';
import { both, type Words } from '../../text/phrase';
import { shorten } from '../../text/width';
import { drawHeader } from '../../ui/chrome';
import type { Frame } from '../../ui/frame';
import type { Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import type { Outline } from '../../ui/outline';
import type { Screen } from '../../ui/screen';
import type { ClientContext } from '../context';
import { explained, FORM_HINTS, type FormItem } from '../menus/form';
import { readLevels, releaseLevel, spoilsOwnGame } from './levels';
import { OptionsForm } from './options-form';
import { companyRows, fillRow, kindRow, optionRows, row, turnRow } from './plan-rows';
import { ROOM } from './room-text';

const BOX_HEIGHT = 19;
const LONGEST_FILE_NAME = 36;

const OPTIONS = both('Options', 'Opciones');
const ON_ONE_BOARD = both('Everyone will play on one board.', 'Todos jugarán en el mismo tablero.');
const IN_A_RACE = both(
  'It will be a race: each plays their own copy of one board.',
  'Será una carrera: cada cual juega su propia copia del mismo tablero.',
);
const ABOUT_LEVELS = both(
  'A new board for each game, or always one of your saves or an example.',
  'Un tablero nuevo en cada partida, o siempre una de tus partidas guardadas o un ejemplo.',
);
const SPOILS = both(
  'If you use this save here, your own copy of it becomes a practice game.',
  'Si usas aquí esta partida, tu copia pasa a ser de práctica.',
);
const ONLY_FOR_OTHERS = both(
  'This game moves by itself. Others can play it in your room, but in plain mode you cannot.',
  'Este juego avanza solo. Los demás pueden jugarlo en tu sala, pero tú, en modo de texto, no.',
);

type Needs = Pick<ClientContext, 'screens' | 'messages' | 'catalog' | 'storage' | 'tasks'>;

/** What a room plays: for opening one, and for its owner between games. */
export class PlanForm implements Screen {
  readonly purpose = both(
    'What the room plays. You can change all of it between games.',
    'Lo que se juega en la sala. Puedes cambiarlo todo entre partidas.',
  );
  private readonly form = new OptionsForm(OPTIONS, BOX_HEIGHT, () => this.items());
  private levels?: readonly Level[];
  private plan: RoomPlan;

  constructor(
    private readonly context: Needs,
    private readonly first: RoomPlan,
    private readonly done: { readonly label: Words; choose(plan: RoomPlan): void },
  ) {
    this.plan = first;
  }

  update(input: Input): void {
    if (nameOf(input) === 'escape') this.context.screens.remove(this);
    else this.form.update(input);
  }

  draw(frame: Frame): void {
    const { catalog } = this.context;
    drawHeader(frame, [ROOM, catalog.uiOf(this.plan.mode).ink], [titleOf(this.plan)]);
    this.form.draw(frame, this.context.messages.notice);
  }

  outline(): Outline {
    const { plan } = this;
    return {
      title: both('Options of the room', 'Opciones de la sala'),
      lines: [
        plan.isRace ? IN_A_RACE : ON_ONE_BOARD,
        plan.mode.ticks ? ONLY_FOR_OTHERS : '',
        this.spoils ? SPOILS : '',
      ],
      choices: explained(this.items()),
      isBusy: !this.levels,
    };
  }

  hints(): readonly Hint[] {
    return FORM_HINTS;
  }

  setActive(isActive: boolean): void {
    if (isActive && !this.levels) readLevels(this.context, (levels) => (this.levels = levels));
  }

  private get spoils(): boolean {
    const { level } = this.plan;
    return !!level && level !== this.first.level && spoilsOwnGame(this.context, level);
  }

  private items(): FormItem[] {
    const { plan } = this;
    const change = (changes: Partial<RoomPlan>): void => {
      this.plan = { ...plan, ...changes };
    };
    const about = plan.isRace ? IN_A_RACE : ON_ONE_BOARD;
    const groups = [kindRow, fillRow, optionRows, turnRow, companyRows];
    return [
      { label: this.done.label, about, choose: () => this.finish() },
      ...this.gameRows(),
      ...groups.flatMap((rows) => rows(plan, change)),
    ];
  }

  private gameRows(): FormItem[] {
    const { catalog } = this.context;
    const { mode, level, isPrivate, allowsPhrases } = this.plan;
    const restart = (plan: RoomPlan): void => {
      this.plan = { ...plan, isPrivate, allowsPhrases };
    };
    const games = catalog.games.map((game) => [game, game.title] as const);
    const modes = catalog.modesOf(mode.game).map((one) => [one, one.title] as const);
    return [
      ...row([both('Game', 'Juego'), mode.game.tagline], games, mode.game, (game) =>
        restart(usualPlan(catalog.classicOf(game))),
      ),
      ...row([both('Mode', 'Modo'), mode.about], modes, mode, (one) => restart(usualPlan(one))),
      ...row(
        [both('Board', 'Tablero'), this.spoils ? SPOILS : ABOUT_LEVELS],
        this.levelChoices(mode.game),
        level,
        (one) => restart(one ? planOfLevel(one) : usualPlan(mode)),
      ),
    ];
  }

  /** A file's name is its owner's own text, so it is shown to nobody else. */
  private levelChoices(game: Game): (readonly [Level | undefined, Words])[] {
    const own = (this.levels ?? []).filter(({ save }) => save.mode.game === game);
    const inUse = this.first.level?.save.mode.game === game ? this.first.level : undefined;
    return [
      [undefined, both('a new one each time', 'uno nuevo cada vez')],
      ...(inUse ? [[inUse, both('the level in use', 'el nivel actual')] as const] : []),
      ...own.map((level) => [level, shorten(level.name, LONGEST_FILE_NAME)] as const),
    ];
  }

  private finish(): void {
    const { context, plan } = this;
    const isNewLevel = plan.level && plan.level !== this.first.level;
    const fault = isNewLevel ? releaseLevel(context, plan.level) : undefined;
    if (fault) {
      context.messages.notice = { text: fault, tone: 'bad' };
      return;
    }
    context.screens.remove(this);
    this.done.choose(plan);
  }
}
