import type { Cell } from '../../../core/grid';
import { cycle } from '../../../core/lists';
import { both, phrase } from '../../../text/phrase';
import { drawPanel } from '../../../ui/chrome';
import type { Frame, Rect, Span } from '../../../ui/frame';
import { BOLD, INVERSE, Look } from '../../../ui/style';
import { turnCount } from '../../spoken-ways';
import { ABILITY_TEXTS, HERO_NAMES } from '../format/hero-names';
import {
  HERO_KINDS,
  suggestedTeam,
  TRAITS,
  type HeroesState,
  type HeroKind,
} from '../rules/heroes-state';
import { SIDE_INKS } from '../ui/text';

const ROWS_A_HERO = 3;
/** Three rows a hero, the line about the next pick, and the border. */
const FULL_HEIGHT = HERO_KINDS.length * ROWS_A_HERO + 3;
const MIDDLE_HEIGHT = HERO_KINDS.length * 2 + 5;
/** A row a hero, the rest of what there is to say of one of them, and the border. */
export const LEAST_PICKER_HEIGHT = HERO_KINDS.length + ROWS_A_HERO - 1 + 2;

function detailsOf(kind: HeroKind): Span[] {
  const { range, cooldown } = TRAITS[kind];
  const terms = phrase`${both('range', 'alcance')} ${range}, ${both('cooldown', 'recarga')} ${turnCount(cooldown)}`;
  return [
    [ABILITY_TEXTS[kind], Look.text],
    [terms, Look.quiet],
  ];
}

/** The team of the player to move, before they settle on it. It is always a whole team. */
export class TeamPicker {
  readonly team: HeroKind[];
  private cursor = 0;
  /** The place that the next hero picked will take. */
  private place = 0;

  constructor(readonly state: HeroesState) {
    this.team = suggestedTeam(state);
  }

  /** The game as it would be with this team. */
  get preview(): HeroesState {
    const { teams, turn } = this.state;
    const team = teams[turn - 1].map((hero, index) => ({ ...hero, kind: this.team[index] }));
    return { ...this.state, teams: teams.with(turn - 1, team) };
  }

  /** Where the next hero picked will start. */
  get nextCell(): Cell {
    return this.state.teams[this.state.turn - 1][this.place].cell;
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

  /** The details that do not fit under each hero are given under the list, for the highlighted one. */
  draw(frame: Frame, column: Rect, isMine: boolean): void {
    const rows =
      column.height >= FULL_HEIGHT ? ROWS_A_HERO : column.height >= MIDDLE_HEIGHT ? 2 : 1;
    const height = Math.min(column.height, FULL_HEIGHT);
    const title = both('Heroes of Tartaria', 'Héroes de Tartaria');
    const area = drawPanel(frame, { ...column, height }, [title, Look.strong]);
    const drawDetails = (y: number, details: Span[]): void =>
      details.forEach((line, row) => frame.spans(area.x + 4, y + row, [line]));
    HERO_KINDS.forEach((kind, index) => {
      const card = { ...area, y: area.y + index * rows, height: rows };
      this.drawName(frame, card, index, isMine);
      drawDetails(card.y + 1, detailsOf(kind).slice(0, rows - 1));
    });
    const rest = detailsOf(HERO_KINDS[this.cursor]).slice(rows - 1);
    const y = area.y + HERO_KINDS.length * rows + (rows === 2 ? 1 : 0);
    if (!isMine) return;
    drawDetails(y, rest);
    if (rest.length > 0) frame.put(area.x + 3, y, '►', Look.accent);
    const next = both(
      ` Your next pick takes place ${this.place + 1} `,
      ` El próximo irá al puesto ${this.place + 1} `,
    );
    const ink = SIDE_INKS[this.state.turn] | BOLD | INVERSE;
    frame.centre(
      Math.max(y + rest.length, area.y + area.height - 1),
      [[next, ink]],
      area.x,
      area.width,
    );
  }

  private drawName(frame: Frame, card: Rect, index: number, isMine: boolean): void {
    const kind = HERO_KINDS[index];
    const ink = SIDE_INKS[this.state.turn] | BOLD;
    const place = this.team.indexOf(kind);
    const hasCursor = isMine && index === this.cursor;
    frame.spans(card.x, card.y, [
      [place < 0 ? '[ ]' : `[${place + 1}]`, place < 0 ? Look.quiet : ink],
      [hasCursor ? '►' : ' ', Look.accent],
      [HERO_NAMES[kind], hasCursor ? Look.selected : place < 0 ? Look.strong : ink],
    ]);
    frame.right(card.x + card.width, card.y, [
      [phrase`${both('speed', 'velocidad')} ${TRAITS[kind].speed}`, Look.text],
    ]);
    if (hasCursor) frame.focus = { x: card.x + 4, y: card.y };
    if (!isMine) return;
    frame.onClick(card, () => {
      this.cursor = index;
      this.put(this.place);
    });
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
