import type { Seat } from '../../../core/rules';
import { both, counted, phrase, type Phrase, type Words } from '../../../text/phrase';
import type { Notice } from '../../../ui/chrome';
import type { ArcadeObstacle, ArcadeView } from '../rules/arcade';
import type { PickUpKind } from '../rules/arcade-deal';
import type { ArenaObstacle } from '../rules/arena';
import type { Crash } from '../rules/classic';
import { towValue } from '../rules/tow';

export const PAUSED = both('Paused.', 'En pausa.');

/** How to start a ship that stands still. */
export const PRESS_AN_ARROW = {
  launch: both('Press an arrow to launch.', 'Presiona una flecha para despegar.'),
  resume: both('Press an arrow to continue.', 'Presiona una flecha para seguir.'),
};

/** The same for a phone, which has no arrows. */
export function tapOrPress(letters: string): Phrase {
  return both(`Tap or press ${letters} to fly.`, `Toca o presiona ${letters} para volar.`);
}

export function newLevel(level: number): Phrase {
  return both(`Level ${level}!`, `¡Nivel ${level}!`);
}

export const CRASHES: Readonly<Record<Crash['into'], Phrase>> = {
  wall: both('You hit the wall.', 'Chocaste con la pared.'),
  hazard: both('You hit a hazard.', 'Chocaste con un peligro.'),
};

export const CLASSIC_AIM = both(
  'Collect all the space debris, and touch nothing else.',
  'Recoge todos los desechos espaciales sin tocar nada más.',
);
export const SCORING = both(
  'The three levels have 3, 5 and 7 pieces of debris. Collect them all and you win (GANA). You may then fly on, through fuller and faster levels. Hit a hazard or a wall and you lose (PIERDE). Each piece scores one point.',
  'Los tres niveles tienen 3, 5 y 7 desechos. Si los recoges todos, ganas, y puedes seguir volando por niveles cada vez más llenos y rápidos. Si chocas con un peligro o una pared, pierdes. Cada desecho vale un punto.',
);

const TOW_CRASHES = {
  ...CRASHES,
  tow: both('You hit your own tow.', 'Chocaste con tu propio remolque.'),
};

export const DELIVER: Notice = {
  text: both('Take your tow to the station, $$.', 'Lleva el remolque a la estación, $$.'),
  tone: 'text',
};

export function piecesOf(count: number): Phrase {
  return counted(count, both('piece', 'pieza'), both('pieces', 'piezas'));
}

export function delivery(pieces: number): Notice {
  return { text: phrase`${piecesOf(pieces)}: +${towValue(pieces)}`, tone: 'good' };
}

export const ARCADE_AIM = both(
  'Tow the debris to the station. You have three lives, and waves never end.',
  'Remolca los desechos a la estación. Tienes tres vidas y oleadas sin fin.',
);
export const ARCADE_TOWING = both(
  'The first piece of a tow is worth 10 points, the second 20, and so on up to 100, but only once you fly through the station. With a tow you cannot reverse, and flying into it is a crash. A crash costs a life and the tow.',
  'La primera pieza del remolque vale 10 puntos, la segunda 20, y así hasta 100, pero solo al pasar por la estación. Con remolque no puedes dar media vuelta ni cruzarlo. Si chocas, pierdes una vida y el remolque.',
);

export const PICKED_UP: Readonly<Record<PickUpKind, Phrase>> = {
  shield: both('Shield! Avoid only walls and your tow.', '¡Escudo! Ojo con paredes y remolque.'),
  magnet: both('Magnet! It catches nearby debris.', '¡Imán! Atrae los desechos cercanos.'),
  life: both('An extra life!', '¡Una vida extra!'),
};

export const ARCADE_CRASHES: Readonly<Record<ArcadeObstacle, Phrase>> = {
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

export const ARENA_TOWING = both(
  'The first piece of a tow is worth 10 points, the second 20, and so on up to 100, but only once you fly through the station. With a tow you cannot reverse.',
  'La primera pieza del remolque vale 10 puntos, la segunda 20, y así hasta 100, pero solo al pasar por la estación. Con remolque no puedes dar media vuelta.',
);

export const ARENA_CRASHES: Readonly<Record<ArenaObstacle, Phrase>> = {
  ...TOW_CRASHES,
  rival: both('You hit another ship.', 'Chocaste con otra nave.'),
  'rival-tow': both("You hit another ship's tow.", 'Chocaste con el remolque de otra nave.'),
};

/** With two people at one keyboard, it says whose ship the words are about. */
export function aboutShip(words: Words, seat: Seat, seats: readonly Seat[]): Words {
  return seats.length > 1 ? phrase`${both('Ship', 'Nave')} ${seat}: ${words}` : words;
}

export function shipNamed(seat: Seat): Phrase {
  return both(`ship ${seat}`, `nave ${seat}`);
}
