import { cycle } from '../../../core/lists';
import { both, phrase } from '../../../text/phrase';
import { drawPanel } from '../../../ui/chrome';
import type { Frame } from '../../../ui/frame';
import { LEAVE, MOVE, type Hint } from '../../../ui/hints';
import { BOLD, INVERSE, Look } from '../../../ui/style';
import { PANELS } from '../layout';
import { SIDE_INKS } from '../text';
import { HERO_KINDS, TRAITS, type HeroKind } from './roster';
import type { HeroesState } from './state';
import { ABILITY_TEXTS, HERO_NAMES, turnCount } from './text';

const ROWS_A_HERO = 3;

export const PICKER_HINTS: readonly Hint[] = [
  MOVE,
  ['space', both('pick', 'elegir')],
  ['1-3', both('place', 'puesto')],
  ['enter', both('done', 'listo')],
  LEAVE,
];

/** The team of the player to move, before they settle on it. It is always a whole team. */
export class TeamPicker {
  readonly team: HeroKind[];
  private cursor = 0;
  /** The place that the next hero picked will take. */
  private place = 0;

  constructor(readonly state: HeroesState) {
    const dealt = state.teams[state.turn - 1].map(({ kind }) => kind);
    this.team = [...new Set([...dealt, ...HERO_KINDS])].slice(0, dealt.length);
  }

  /** The game as it would be with this team. */
  get preview(): HeroesState {
    const { teams, turn } = this.state;
    const team = teams[turn - 1].map((hero, index) => ({ ...hero, kind: this.team[index] }));
    return { ...this.state, teams: teams.with(turn - 1, team) };
  }

  press(name: string): void {
    if (name === 'up' || name === 'down') {
      this.cursor = cycle(this.cursor + (name === 'up' ? -1 : 1), HERO_KINDS.length);
    } else if (name === 'space') {
      this.put(this.place);
    } else if (/^[1-9]$/.test(name) && Number(name) <= this.team.length) {
      this.put(Number(name) - 1);
    }
  }

  draw(frame: Frame, isMine: boolean): void {
    const ink = SIDE_INKS[this.state.turn] | BOLD;
    const area = drawPanel(frame, PANELS, [
      both('Heroes of Tartaria', 'Héroes de Tartaria'),
      Look.strong,
    ]);
    HERO_KINDS.forEach((kind, index) => {
      const { speed, range, cooldown } = TRAITS[kind];
      const y = area.y + index * ROWS_A_HERO;
      const place = this.team.indexOf(kind);
      const hasCursor = isMine && index === this.cursor;
      frame.spans(area.x, y, [
        [place < 0 ? '[ ]' : `[${place + 1}]`, place < 0 ? Look.quiet : ink],
        [hasCursor ? '►' : ' ', Look.accent],
        [HERO_NAMES[kind], hasCursor ? Look.selected : place < 0 ? Look.strong : ink],
      ]);
      frame.right(area.x + area.width, y, [
        [phrase`${both('speed', 'velocidad')} ${speed}`, Look.text],
      ]);
      frame.put(area.x + 4, y + 1, ABILITY_TEXTS[kind]);
      const terms = phrase`${both('range', 'alcance')} ${range}, ${both('cooldown', 'recarga')} ${turnCount(cooldown)}`;
      frame.put(area.x + 4, y + 2, terms, Look.quiet);
      if (!isMine) return;
      frame.onClick({ ...area, y, height: ROWS_A_HERO }, () => {
        this.cursor = index;
        this.put(this.place);
      });
    });
    if (!isMine) return;
    const next = both(
      `Your next pick takes place ${this.place + 1}`,
      `El próximo irá al puesto ${this.place + 1}`,
    );
    frame.centre(
      area.y + area.height - 1,
      [[phrase` ${next} `, ink | INVERSE]],
      area.x,
      area.width,
    );
  }

  /** A hero who is already in the team changes places with the one there. */
  private put(place: number): void {
    const kind = HERO_KINDS[this.cursor];
    const from = this.team.indexOf(kind);
    if (from >= 0) this.team[from] = this.team[place];
    this.team[place] = kind;
    this.place = cycle(place + 1, this.team.length);
  }
}
