import { range } from '../../../core/lists';
import { both, joined, phrase } from '../../../text/phrase';
import { shorten } from '../../../text/width';
import { below, drawExcerpt, drawPanel, PANEL_INSET } from '../../../ui/chrome';
import type { Frame, Rect, Span } from '../../../ui/frame';
import type { Menu } from '../../../ui/menu';
import { isNarrow } from '../../../ui/sizes';
import { BOLD, Ink, INVERSE, Look, type Style } from '../../../ui/style';
import { RELIC_NAMES } from '../format/expedition';
import { REGION_TEXTS } from '../format/expedition-text';
import { HERO_NAMES } from '../format/hero-names';
import {
  isChampionsStop,
  LANES,
  livesAt,
  REGIONS,
  STOPS,
  STOPS_A_REGION,
  type ExpeditionView,
  type Place,
  type Region,
} from '../rules/expedition-state';
import type { Scene } from '../ui/expedition-scene';
import { SIDE_INKS } from '../ui/text';

// The screen between matches: the map of the journey, a few lines of story, and what can be chosen.

export const REGION_INKS: Readonly<Record<Region['name'], { wall: Style; name: Style }>> = {
  steppe: { wall: Ink.grass, name: Ink.green },
  glacier: { wall: Ink.ice, name: Ink.cyan },
  palace: { wall: Ink.dusk, name: Ink.violet },
};

const ICONS = {
  match: ['vs', Ink.orange, both('match', 'duelo')],
  harder: ['!!', Ink.red, both('harder', 'más difícil')],
  puzzle: ['??', Ink.yellow, both('puzzle', 'acertijo')],
  camp: ['/\\', Ink.green, both('camp', 'campamento')],
  champion: ['**', Ink.pink, both('champion', 'campeón')],
} as const;

const ICON_WIDTH = 4;
const WIDE = { stop: 8, lane: 2 };
const NARROW = { stop: ICON_WIDTH, lane: 1 };

export function iconOf(place: Place, stop: number): readonly [glyphs: string, ink: Style] {
  const kind = place.kind !== 'match' ? place.kind : place.isHard ? 'harder' : 'match';
  const [glyphs, ink] = ICONS[isChampionsStop(stop) ? 'champion' : kind];
  return [`(${glyphs})`, ink];
}

/** The row, from 0 to 2, of a place. One that is alone at its stop is in the middle. */
function rowOfLane(places: readonly Place[], lane: number): number {
  return places.length === 1 ? 1 : lane * (places.length === LANES ? 1 : 2);
}

/** Between two stops: the lines straight on, and those that change lane. */
function drawLinks(frame: Frame, x: number, y: number, from: number[], to: number[]): void {
  for (const row of from.filter((one) => to.includes(one)))
    frame.put(x, y + row * WIDE.lane, '────', Look.border);
  for (const row of range(LANES - 1)) {
    const falls = from.includes(row) && to.includes(row + 1);
    const rises = from.includes(row + 1) && to.includes(row);
    const link = falls && rises ? ' >< ' : falls ? ' \\  ' : rises ? ' /  ' : '';
    frame.put(x, y + row * WIDE.lane + 1, link, Look.border);
  }
}

function mapHeight(frame: Frame): number {
  return isNarrow(frame) ? LANES + 1 : LANES * WIDE.lane + 1;
}

/** `pointed` is the lane of the next stop that is highlighted. */
function drawMap(
  frame: Frame,
  area: Rect,
  view: ExpeditionView,
  pointed: number | undefined,
): void {
  const { roads, path, stop: here } = view;
  const step = isNarrow(frame) ? NARROW : WIDE;
  const left = area.x + ((area.width - (STOPS - 1) * step.stop - ICON_WIDTH) >> 1);
  const top = area.y + 1;
  REGIONS.forEach(({ name }, index) =>
    frame.put(
      left + index * STOPS_A_REGION * step.stop,
      area.y,
      REGION_TEXTS[name].name,
      REGION_INKS[name].name | BOLD,
    ),
  );
  const rowsAt = (stop: number): number[] =>
    roads[stop].map((_, lane) => rowOfLane(roads[stop], lane));
  roads.forEach((places, stop) => {
    const x = left + stop * step.stop;
    if (step === WIDE && stop > 0)
      drawLinks(frame, x - ICON_WIDTH, top, rowsAt(stop - 1), rowsAt(stop));
    places.forEach((place, lane) => {
      const [glyphs, ink] = iconOf(place, stop);
      const isHere = stop === here && lane === (view.lane ?? pointed);
      const isPassed = stop < here || (stop === here && view.lane !== undefined);
      const look: Span =
        stop < here && path[stop] === lane
          ? ['(✓✓)', Look.accent]
          : [glyphs, isHere ? ink | BOLD | INVERSE : isPassed ? Look.border : ink];
      frame.spans(x, top + rowOfLane(places, lane) * step.lane, [look]);
    });
  });
  // The legend waits until there is a road to choose.
  if (step === NARROW || (here === 0 && roads[0].length === 1)) return;
  const legend = Object.values(ICONS).flatMap(([glyphs, ink, meaning]): Span[] => [
    [glyphs, ink],
    [phrase` ${meaning}   `, Look.quiet],
  ]);
  frame.spans(left, area.y + area.height - 1, legend);
}

export function livesOf(view: ExpeditionView): Span[] {
  return range(livesAt(view)).map((life) =>
    life < livesAt(view) - view.defeats ? ['◆', Look.bad] : ['◇', Look.quiet],
  );
}

function drawParty(frame: Frame, { x, y, width }: Rect, { team, relics }: ExpeditionView): void {
  const heroes = joined(
    team.map((kind) => HERO_NAMES[kind]),
    ', ',
  );
  const end = frame.put(x, y, heroes, SIDE_INKS[1] | BOLD) + 2;
  const carried = frame.say(
    joined(
      relics.map((relic) => RELIC_NAMES[relic]),
      ', ',
    ),
  );
  if (x + width - end > ICON_WIDTH)
    frame.put(end, y, shorten(carried, x + width - end), Ink.yellow);
}

/** What matters least is left out first: the map, then the team, and then the end of the story. */
export function drawScene(
  frame: Frame,
  body: Rect,
  view: ExpeditionView,
  { heading, story, offers }: Scene,
  menu: Menu,
  pointed?: number,
): void {
  const width = body.width - PANEL_INSET;
  const rowsOf = (spans: readonly Span[]): number =>
    spans.flatMap(([words]) => frame.wrap(words, width)).length;
  const aboutRows = Math.max(...offers.map(({ about }) => (about ? rowsOf([[about, 0]]) : 0)));
  const storyRows = rowsOf(story);
  let spare = body.height - 2 - offers.length - aboutRows - storyRows;
  const afford = (rows: number): number => (rows <= spare ? ((spare -= rows), rows) : 0);
  const party = view.team.length > 0 ? afford(1) : 0;
  const map = afford(mapHeight(frame));
  const [afterStory, afterMenu, afterMap] = [afford(1), afford(Number(aboutRows > 0)), afford(1)];
  const [beforeMap, beforeStory] = [afford(1), afford(1)];

  let y = body.y + beforeMap;
  if (map > 0) drawMap(frame, { ...body, y, height: map }, view, pointed);
  y += map + afterMap;
  if (party > 0) drawParty(frame, { x: body.x + 2, y: y++, width, height: 1 }, view);
  const box = below(body, y);
  let area = drawPanel(frame, { ...box, height: box.height - Math.max(0, spare) }, [
    heading,
    Look.strong,
  ]);
  area = below(area, area.y + beforeStory);
  if (spare >= 0) frame.paragraphs(area, story);
  else
    drawExcerpt(frame, { ...area, height: storyRows + spare }, [
      joined(
        story.map(([words]) => words),
        ' ',
      ),
      Look.text,
    ]);
  area = below(area, area.y + storyRows + Math.min(0, spare) + afterStory);
  menu.draw(frame, { ...area, height: offers.length });
  const { about } = offers[menu.index];
  if (about)
    frame.paragraphs(below(area, area.y + offers.length + afterMenu), [[about, Look.quiet]]);
}
