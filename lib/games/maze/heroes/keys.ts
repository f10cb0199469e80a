import { both } from '../../../text/phrase';
import { BACK, LEAVE, MOVE, type Hint } from '../../../ui/hints';
import type { KeyMap } from '../../../ui/key-map';
import { SEATS } from '../seats';
import { WALK_ON } from '../text';
import type { Plan } from './plan';

/** Lays the panels over the maze, in a frame too narrow for both. */
export const PANELS_KEY = '9';

const WALK: Hint = ['arrows', both('walk', 'mover')];
const AIM: Hint = ['arrows', both('aim', 'apuntar')];
const ABILITY = both('ability', 'poder');

/** F, unless the player has given that letter another job. */
export function abilityKey(keys: KeyMap): string {
  const isFree = (letter: string): boolean =>
    keys.choose(letter, '') === letter && SEATS.every((seat) => keys.actionKey(seat) !== letter);
  return [...'fxcvghj'].filter(isFree)[0];
}

/** A narrow frame shows only the first keys. */
export function pickerHints(isNarrow: boolean): Hint[] {
  const pick: Hint = ['space', both('pick', 'elegir')];
  const place: Hint = ['1-3', both('place', 'puesto')];
  const done: Hint = ['enter', both('done', 'listo')];
  return isNarrow ? [done, place, MOVE, LEAVE] : [MOVE, pick, place, done, LEAVE];
}

export function planHints(plan: Plan | undefined, keys: KeyMap): Hint[] {
  if (plan?.target !== undefined)
    return [AIM, ['enter', both('use the ability', 'usar el poder')], BACK];
  const isMoving = plan?.isEmpty === false;
  return [
    isMoving ? ['enter', both('go there', 'ir ahí')] : WALK,
    WALK_ON,
    [abilityKey(keys), ABILITY],
    ['tab', both('next hero', 'otro héroe')],
    isMoving ? BACK : LEAVE,
  ];
}

/** What cannot be done by tapping the maze comes first. */
export function narrowPlanHints(plan: Plan | undefined, keys: KeyMap): Hint[] {
  if (plan?.target !== undefined) return [['enter', both('use it', 'usarlo')], AIM, BACK];
  const ability: Hint = [abilityKey(keys), ABILITY];
  const hero: Hint = ['1-3', both('hero', 'héroe')];
  return plan?.isEmpty === false
    ? [['enter', both('go', 'ir')], ability, WALK, hero, BACK]
    : [ability, [PANELS_KEY, both('teams', 'equipos')], WALK, hero, LEAVE];
}
