import { isNamed } from '../../../text/keywords';
import {
  allOf,
  both,
  capitalised,
  joined,
  phrase,
  say,
  sentence,
  type Phrase,
  type Words,
} from '../../../text/phrase';
import type { PlainCommand, Say } from '../../../ui/outline';
import type { BoardView, Controls } from '../../board';
import type { Narrator } from '../../narrator';
import { stopReached } from '../expedition-game';
import { RELIC_NAMES, RIVAL_NAMES } from '../format/expedition';
import { REGION_TEXTS } from '../format/expedition-text';
import { HERO_NAMES } from '../format/hero-names';
import { isHero, isRelic, type ExpeditionEvent, type ExpeditionMove } from '../rules/expedition';
import { regionAt, rivalIn, type ExpeditionView } from '../rules/expedition-state';
import {
  EXPEDITION_RULES,
  introductionOf,
  livesLeft,
  nameOfPlace,
  packOf,
  restIn,
  sceneOf,
  verdictOfMatch,
} from '../ui/expedition-scene';
import { innerView } from '../ui/inner-view';
import { HeroesNarrator, HOW_TO_PLAY } from './heroes';
import { PuzzleNarrator } from './puzzle';

/** Tells the journey, and hands each match or puzzle to its own narrator. */
export class ExpeditionNarrator implements Narrator<ExpeditionMove, ExpeditionEvent> {
  private inner?: HeroesNarrator | PuzzleNarrator;
  private hasTaught = false;

  constructor(
    private readonly view: BoardView<ExpeditionView>,
    private readonly say: Say,
  ) {
    this.inner = this.newInner();
  }

  get question(): Words | undefined {
    const scene = sceneOf(this.view.state);
    if (!scene) return this.inner?.question;
    const { length } = scene.offers;
    return length === 1
      ? both('Type 1 to go on.', 'Escribe 1 para seguir.')
      : phrase`${scene.heading}: ${both(`type a number from 1 to ${length}.`, `escribe un número del 1 al ${length}.`)}`;
  }

  introduce(): Words[] {
    return [...(this.view.state.team.length > 0 ? [this.standing()] : []), ...this.arrival()];
  }

  look(): Words[] {
    return this.describeScene() ?? this.inner?.look() ?? [];
  }

  status(): Words[] {
    return [this.standing(), ...(this.playing?.status() ?? [])];
  }

  rules(): Words[] {
    return [
      ...EXPEDITION_RULES,
      ...(this.playing instanceof PuzzleNarrator ? this.playing.rules() : []),
    ];
  }

  commands(controls?: Controls<ExpeditionMove>): PlainCommand[] {
    const { state } = this.view;
    const pack: PlainCommand = {
      name: both('pack', 'mochila'),
      does: both('hear what each relic and rule does', 'oír qué hace cada reliquia y cada regla'),
      run: (_, say) => say(...packOf(state).map(([words]) => sentence(words))),
    };
    const journey: PlainCommand = {
      name: both('journey', 'viaje'),
      does: both('hear the stops ahead', 'oír las etapas que faltan'),
      run: (_, say) => say(...this.stopsAhead()),
    };
    return [...(this.playing?.commands(controls) ?? []), pack, journey];
  }

  answer(line: string, controls: Controls<ExpeditionMove>): boolean {
    const offer = sceneOf(this.view.state)?.offers.find(
      ({ label }, index) => line === String(index + 1) || isNamed(label, line),
    );
    if (offer) controls.submit(1, { kind: 'choose', choice: offer.choice });
    return offer !== undefined;
  }

  observe(events: readonly ExpeditionEvent[]): void {
    const { view, inner } = this;
    const [first] = events;
    if (first.kind === 'choose') {
      const { choice } = first;
      const gained = isHero(choice) ? HERO_NAMES[choice] : isRelic(choice) && RELIC_NAMES[choice];
      this.inner = this.newInner();
      return this.say(
        gained ? phrase`${both('Chosen:', 'Elección:')} ${gained}.` : '',
        ...this.arrival(),
      );
    }
    const played = events.filter((event) => event.kind !== 'choose');
    const rest = restIn(view.state, events);
    if (rest) this.say(rest);
    if (inner instanceof PuzzleNarrator) inner.observe(played);
    else inner?.observe(played.filter((event) => 'seat' in event));
    const scene = this.describeScene();
    if (scene) this.say(view.state.match ? verdictOfMatch(view.state) : '', ...scene);
  }

  /** The narrator of a match or a puzzle that is still going on. */
  private get playing(): HeroesNarrator | PuzzleNarrator | undefined {
    return sceneOf(this.view.state) ? undefined : this.inner;
  }

  private newInner(): HeroesNarrator | PuzzleNarrator | undefined {
    const { view, say } = this;
    const { match, puzzle } = view.state;
    const rival = rivalIn(view.state);
    if (puzzle)
      return new PuzzleNarrator(
        innerView(view, () => view.state.puzzle ?? puzzle),
        say,
      );
    if (!match || !rival) return undefined;
    return new HeroesNarrator(
      innerView(view, () => view.state.match ?? match, RIVAL_NAMES[rival]),
      say,
    );
  }

  /** All that is said on coming to a place. How to play is said only once. */
  private arrival(): Words[] {
    const scene = this.describeScene();
    if (scene) return scene;
    const { heading = '', story = [] } = introductionOf(this.view.state) ?? {};
    const told = story.map(([words]) => words);
    const isNew = (line: Words): boolean =>
      !(this.hasTaught && line === HOW_TO_PLAY) &&
      !told.some((one) => isNamed(one, say(line, 'en')));
    const lines = this.inner?.introduce().filter(isNew) ?? [];
    this.hasTaught = true;
    return [sentence(heading), ...told, ...lines];
  }

  private describeScene(): Words[] | undefined {
    const scene = sceneOf(this.view.state);
    return (
      scene && [
        ...scene.story.map(([words]) => words),
        ...scene.offers.map(({ label, about, note, choice }, index) =>
          // A hero's description begins with its name.
          say(about, 'en').startsWith(say(label, 'en'))
            ? phrase`${index + 1}: ${about}`
            : phrase`${index + 1}: ${sentence(isRelic(choice) && note ? phrase`${label}, ${note}` : label)} ${about}`,
        ),
      ]
    );
  }

  private standing(): Phrase {
    const { state } = this.view;
    const { stop, team, relics } = state;
    const where = capitalised(stopReached(state));
    const listed = (title: Phrase, names: Phrase[]): Words =>
      names.length > 0 ? phrase` ${title}: ${allOf(names)}.` : '';
    const heroes = listed(
      both('Heroes', 'Héroes'),
      team.map((kind) => HERO_NAMES[kind]),
    );
    const carried = listed(
      both('Relics', 'Reliquias'),
      relics.map((one) => RELIC_NAMES[one]),
    );
    const { name } = REGION_TEXTS[regionAt(stop).name];
    return phrase`${where}, ${name}. ${both('You have', 'Tienes')} ${livesLeft(state)}.${heroes}${carried}`;
  }

  private stopsAhead(): Phrase[] {
    const { roads, stop: here } = this.view.state;
    return roads.slice(here).map((places, ahead) => {
      const names = places.map((place) => nameOfPlace(place, here + ahead));
      return phrase`${both('Stop', 'Etapa')} ${here + ahead + 1}: ${joined(names, '; ')}.`;
    });
  }
}
