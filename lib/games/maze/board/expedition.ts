import type { Size } from '../../../core/grid';
import { both, joined, phrase, type Words } from '../../../text/phrase';
import { bodyOf, drawHeader, drawMessage, drawPanel, PANEL_INSET } from '../../../ui/chrome';
import type { Frame, Rect, Span } from '../../../ui/frame';
import { BACK, CHOOSE, LEAVE, MOVE, type Hint } from '../../../ui/hints';
import { nameOf, type Input } from '../../../ui/input';
import type { KeyMap } from '../../../ui/key-map';
import { Menu, type MenuItem } from '../../../ui/menu';
import { Scroller, textRows } from '../../../ui/scroller';
import { isNarrow, USUAL } from '../../../ui/sizes';
import { Look, wallOf } from '../../../ui/style';
import type { Board, BoardView, Controls } from '../../board';
import { EXPEDITION_TITLE, TIER_WORD } from '../expedition-game';
import { RELIC_NAMES, RIVAL_NAMES } from '../format/expedition';
import { REGION_TEXTS, RIVAL_TEXTS } from '../format/expedition-text';
import { ABILITY_TEXTS, HERO_NAMES } from '../format/hero-names';
import { laneOf, type ExpeditionEvent, type ExpeditionMove } from '../rules/expedition';
import { phaseOf, regionAt, rivalIn, type ExpeditionView } from '../rules/expedition-state';
import type { HeroesState } from '../rules/heroes-state';
import { bestOf, isAtPar } from '../rules/puzzle';
import {
  introductionOf,
  isTutorial,
  livesLeft,
  packOf,
  restIn,
  sceneOf,
  verdictOfMatch,
  type Scene,
} from '../ui/expedition-scene';
import { innerView } from '../ui/inner-view';
import type { Plan } from '../ui/planner';
import { GIVE_UP, verdictOfAttempt } from '../ui/puzzle-text';
import { INK } from '../ui/text';
import { abilityKey, HeroesBoard, otherKey } from './heroes';
import type { Note, Staging } from './heroes-draw';
import { drawScene, iconOf, livesOf, REGION_INKS } from './journey';
import { resultAreaIn } from './layout';
import { giveUpKey, PuzzleBoard } from './puzzle';

export const packKey = (keys: KeyMap): string =>
  otherKey(keys, 'ilkmyozg'.replace(giveUpKey(keys), ''));

const PACK = both('pack', 'mochila');
const YOUR_PACK = both('Your pack', 'Tu mochila');
const GO_ON: Hint = ['enter', both('go on', 'seguir')];
const BEGIN = both('Begin', 'Empezar');
/** The rounds of a tutorial's match in which a new idea is pointed out. */
const TIP_ROUNDS = { ability: 3, secondHero: 1, traps: 2 };

/** The journey's screens, and the board of whichever match or puzzle is being played. */
export class ExpeditionBoard implements Board<ExpeditionMove, ExpeditionEvent> {
  private inner?: HeroesBoard | PuzzleBoard;
  /** What the player has yet to dismiss: a rival's introduction, or the maze as a match ended. */
  private toDismiss?: 'introduction' | 'ending';
  /** Set while the pack is open. */
  private pack?: Scroller;
  private menu = this.newMenu();
  /** A click on the menu comes through the frame, and so brings no controls with it. */
  private controls?: Controls<ExpeditionMove>;

  constructor(private readonly view: BoardView<ExpeditionView>) {
    this.inner = this.newInner();
  }

  update(input: Input, controls: Controls<ExpeditionMove>): void {
    const name = nameOf(input);
    const isPackKey = name === packKey(this.view.keys);
    this.controls = controls;
    if (this.pack && (isPackKey || name === 'escape' || name === 'enter')) this.pack = undefined;
    else if (this.pack) this.pack.update(input);
    else if (isPackKey) this.pack = new Scroller();
    else if (!this.toDismiss && !this.scene) this.inner?.update(input, controls);
    else if (name === 'escape') controls.askToLeave();
    else if (this.toDismiss !== 'ending') this.menu.update(input);
    else if (name === 'enter' || input.kind === 'press') this.toDismiss = undefined;
  }

  observe(events: readonly ExpeditionEvent[]): void {
    const { view, inner } = this;
    if (events[0].kind === 'choose') {
      this.inner = this.newInner();
      this.menu = this.newMenu();
      this.toDismiss = view.state.match && view.seats.length > 0 ? 'introduction' : undefined;
      view.notice = undefined;
      return view.effects.stop();
    }
    const played = events.filter((event) => event.kind !== 'choose');
    if (inner instanceof PuzzleBoard) inner.observe(played);
    else inner?.observe(played.filter((event) => 'seat' in event));
    const rest = restIn(view.state, events);
    if (rest) view.notice = { text: rest, tone: 'good' };
    if (!sceneOf(view.state)) return;
    this.toDismiss = 'ending';
    view.notice = undefined;
  }

  draw(frame: Frame): void {
    const { view, scene, pack, menu } = this;
    if (!pack && !scene) return this.inner?.draw(frame);
    const { state, badges, notice } = view;
    const tier: Span[] = isNarrow(frame)
      ? []
      : [[phrase`${TIER_WORD} ${state.tier}   ${both('Lives', 'Vidas')} `, Look.quiet]];
    drawHeader(frame, [EXPEDITION_TITLE, INK], badges, [...tier, ...livesOf(state)]);
    const body = sceneArea(frame, bodyOf(frame, notice), notice === undefined);
    if (pack) {
      const area = drawPanel(frame, body, [YOUR_PACK, Look.strong]);
      pack.draw(frame, area, textRows(frame, packOf(state), body.width - PANEL_INSET));
    } else if (scene) {
      const pointed =
        phaseOf(state) === 'road' ? laneOf(scene.offers[menu.index].choice) : undefined;
      drawScene(frame, body, state, scene, menu, pointed);
      if (view.seats.length === 0) frame.forgetHotspots();
    }
    drawMessage(frame, notice);
  }

  hints(controls: Controls<ExpeditionMove>): Hint[] {
    const { scene, pack, toDismiss } = this;
    this.controls = controls;
    if (pack) return [['vertical', both('scroll', 'desplazar')], BACK];
    if (scene && scene.offers.length > 1) return [MOVE, CHOOSE, this.packHint, LEAVE];
    if (scene ?? toDismiss) return [GO_ON, this.packHint, LEAVE];
    return this.inner?.hints() ?? [];
  }

  resultArea(frame: Size): Rect {
    return resultAreaIn(frame, 0);
  }

  private get packHint(): Hint {
    return [packKey(this.view.keys), PACK];
  }

  /** What is on show in place of a maze, if anything. */
  private get scene(): Scene | undefined {
    const { state } = this.view;
    if (this.toDismiss === 'ending') return undefined;
    const introduction = this.toDismiss && introductionOf(state);
    if (introduction)
      return { ...introduction, offers: [{ choice: 'onward', label: BEGIN, about: '' }] };
    // A file may hold a lost expedition with no match to show.
    const end: Scene = {
      heading: EXPEDITION_TITLE,
      story: [],
      offers: [{ choice: 'onward', label: '', about: '' }],
    };
    return sceneOf(state) ?? (this.inner ? undefined : end);
  }

  private newMenu(): Menu {
    const items = (): MenuItem[] => {
      const { state } = this.view;
      return (this.scene?.offers ?? []).map(({ choice, label, note }) => {
        const place = phaseOf(state) === 'road' && state.roads[state.stop][laneOf(choice)];
        const choose = (): void => {
          if (this.toDismiss) this.toDismiss = undefined;
          else this.controls?.submit(1, { kind: 'choose', choice });
        };
        const shortLabel =
          place && place.kind === 'match' ? RIVAL_TEXTS[place.rival].title : undefined;
        return { label, shortLabel, value: place ? iconOf(place, state.stop)[0] : note, choose };
      });
    };
    return new Menu(items);
  }

  private newInner(): HeroesBoard | PuzzleBoard | undefined {
    const { view } = this;
    const { match, puzzle } = view.state;
    const rival = rivalIn(view.state);
    if (puzzle) {
      const inner = innerView(view, () => view.state.puzzle ?? puzzle);
      return new PuzzleBoard(inner, () => ({
        wall: this.wall,
        ...(puzzle.attempts === 1 && { hints: [[giveUpKey(view.keys), GIVE_UP]] }),
        ...(this.toDismiss && { advice: this.ending() }),
      }));
    }
    if (!match || !rival) return undefined;
    const inner = innerView(view, () => view.state.match ?? match, RIVAL_NAMES[rival]);
    return new HeroesBoard(inner, (plan) => this.stageMatch(inner.state, plan));
  }

  private get wall(): Span {
    return wallOf(REGION_INKS[regionAt(this.view.state.stop).name].wall);
  }

  private ending(): Words {
    const { state } = this.view;
    const { puzzle } = state;
    if (!puzzle) return verdictOfMatch(state);
    if (isAtPar(puzzle)) return both('Solved at par!', '¡Resuelto en el par!');
    const best = bestOf(puzzle);
    return best
      ? verdictOfAttempt({ ...puzzle, results: [best] })
      : both('Not solved.', 'Sin resolver.');
  }

  private stageMatch(match: HeroesState, plan: Plan | undefined): Staging {
    const { state } = this.view;
    const { name, rule } = REGION_TEXTS[regionAt(state.stop).name];
    const rival = RIVAL_TEXTS[rivalIn(state) ?? 'pim'];
    const carried = joined(
      [livesLeft(state), ...state.relics.map((relic) => RELIC_NAMES[relic])],
      ', ',
    );
    const notes: Note[] = [
      { title: rival.title, lines: [[rival.habit, Look.quiet]] },
      { title: YOUR_PACK, lines: [[carried, Look.quiet]] },
      { title: name, lines: [[rule, Look.quiet]] },
    ];
    return {
      title: name,
      wall: this.wall,
      notes: isTutorial(state) && state.stop === 0 ? notes.slice(0, 1) : notes,
      advice: this.toDismiss ? this.ending() : plan && this.tip(match, plan),
      hints: [this.packHint],
    };
  }

  /** The tutorial points out each idea when it can first be used. */
  private tip({ round, teams }: HeroesState, plan: Plan): Words | undefined {
    const { state, keys } = this.view;
    const { kind } = plan.hero;
    if (!isTutorial(state) || state.stop > 2) return undefined;
    if (teams[0].length > 1 && round === TIP_ROUNDS.secondHero)
      return both(
        'One hero moves in a turn, and Tab picks which.',
        'En cada turno se mueve un héroe. Elígelo con Tab.',
      );
    if (state.stop === 1 && round === TIP_ROUNDS.traps && plan.target === undefined)
      return both(
        'Zz is a trap. It stops a hero for three turns.',
        'Zz es una trampa. Detiene a un héroe tres turnos.',
      );
    if (state.stop > 0 || round < TIP_ROUNDS.ability || plan.targets.length === 0) return undefined;
    const key = abilityKey(keys).toUpperCase();
    return plan.target === undefined
      ? phrase`${both(`Press ${key} after a walk:`, `Presiona ${key} tras avanzar:`)} ${HERO_NAMES[kind]} ${ABILITY_TEXTS[kind]}.`
      : undefined;
  }
}

/** A large frame centres a scene of the usual size. With no message, the scene takes its row. */
function sceneArea(frame: Frame, body: Rect, hasMessageRow: boolean): Rect {
  const rows = body.height + Number(hasMessageRow);
  if (frame.width <= USUAL.width) return { ...body, height: rows };
  const [x, y] = [(frame.width - USUAL.width) >> 1, (rows - USUAL.height) >> 1];
  return { x, y, ...USUAL };
}
