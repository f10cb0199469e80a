import type { Direction } from '../../../core/grid';
import { both, phrase, type Phrase } from '../../../text/phrase';
import { BOLD, Ink, UNDERLINE } from '../../../ui/style';
import type { Sprite } from '../text';
import { piecesOf, TOW_CRASHES } from '../tow/text';
import type { PickUpKind } from './generate';
import type { ArcadeView, Obstacle } from './rules';

const MINE = Ink.red | BOLD;
const PICK_UP = Ink.violet | BOLD | UNDERLINE;

/** A hazard with an arrow: it is as deadly, and it moves. */
export const MINES: Readonly<Record<Direction, Sprite>> = {
  up: ['X↑', MINE],
  down: ['X↓', MINE],
  left: ['←X', MINE],
  right: ['X→', MINE],
};

export const COMET = {
  warning: ['!!', Ink.orange | BOLD],
  flying: ['@@', Ink.orange | BOLD],
  row: ['--', Ink.orange],
  column: ['|', Ink.orange],
} as const satisfies Record<string, Sprite>;

export const PICK_UPS: Readonly<Record<PickUpKind, Sprite>> = {
  shield: ['O', PICK_UP],
  magnet: ['U', PICK_UP],
  life: ['+1', PICK_UP],
};

export const PICKED_UP: Readonly<Record<PickUpKind, Phrase>> = {
  shield: both('Shield! Avoid only walls and your tow.', '¡Escudo! Ojo con paredes y remolque.'),
  magnet: both('Magnet! It catches nearby debris.', '¡Imán! Atrae los desechos cercanos.'),
  life: both('An extra life!', '¡Una vida extra!'),
};

export const CRASHES: Readonly<Record<Obstacle, Phrase>> = {
  ...TOW_CRASHES,
  mine: both('You hit a mine.', 'Chocaste con una mina.'),
  comet: both('A comet hit you.', 'Te alcanzó un cometa.'),
};

/** The shield and the magnet, with their ticks left, while they last. */
export function timersIn({ ship, magnet }: ArcadeView): [name: Phrase, ticks: number][] {
  const timers: [Phrase, number][] = [
    [both('Shield', 'Escudo'), ship.shield],
    [both('Magnet', 'Imán'), magnet],
  ];
  return timers.filter(([, ticks]) => ticks > 0);
}

export function newWave(wave: number): Phrase {
  return both(`Wave ${wave}!`, `¡Oleada ${wave}!`);
}

export function cutBy(by: 'mine' | 'comet', pieces: number): Phrase {
  const culprit =
    by === 'mine'
      ? both('A mine took', 'Una mina se llevó')
      : both('A comet took', 'Un cometa se llevó');
  return phrase`${culprit} ${piecesOf(pieces)}.`;
}
