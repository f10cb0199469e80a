import type { Seat } from '../../../../core/rules';
import { fold, lookUp } from '../../../../text/keywords';
import { allOf, both, joined, phrase, type Phrase } from '../../../../text/phrase';
import type { PlainCommand } from '../../../../ui/outline';
import { nearnessFrom } from '../../plain/routes';
import type { Standpoint } from '../../plain/surroundings';
import { rowAndColumn } from '../../plain/words';
import { HERO_KINDS, type HeroKind } from '../roster';
import type { HeroesState } from '../state';
import { TeamPicker } from '../team-picker';
import { HERO_NAMES, letterOf } from '../text';
import { DONE } from './turn';

function kindNamed(word: string): HeroKind | undefined {
  return lookUp(HERO_NAMES, word) ?? HERO_KINDS.find((kind) => fold(letterOf(kind)) === fold(word));
}

function namesOf(kinds: readonly HeroKind[]): Phrase[] {
  return kinds.map((kind) => HERO_NAMES[kind]);
}

export function howToPick(state: HeroesState): Phrase {
  const { team } = new TeamPicker(state);
  const example = joined(namesOf(HERO_KINDS.slice(-team.length)), ' ');
  const pick = both(
    'To pick your heroes, type team and a different one for each place, as in team',
    'Para elegir a tus héroes, escribe equipo y uno distinto por puesto, como en equipo',
  );
  const keep = both('Or type done to keep', 'O escribe listo para quedarte con');
  const hear = both('Type powers to hear all six.', 'Escribe poderes para conocer a los seis.');
  return phrase`${pick} ${example}. ${keep} ${allOf(namesOf(team))}. ${hear}`;
}

export function describePlaces(
  { map, teams }: HeroesState,
  seat: Seat,
  from: Standpoint,
): Phrase[] {
  const nearnessOf = nearnessFrom(from);
  return teams[seat - 1].map(
    ({ cell }, index) =>
      phrase`${both('Place', 'Puesto')} ${index + 1}: ${rowAndColumn(map, cell)}, ${nearnessOf(cell)}.`,
  );
}

export function teamCommands(
  state: HeroesState,
  pick: (heroes: HeroKind[]) => void,
): PlainCommand[] {
  const { team } = new TeamPicker(state);
  return [
    {
      name: both('team', 'equipo'),
      argument: both('and names', 'y nombres'),
      does: both(
        'pick those heroes, by name or initial',
        'elegir a esos héroes, por su nombre o su inicial',
      ),
      run(text, say) {
        const words = text.split(/[\s,]+/).filter((word) => !/^(and|e|)$/i.test(word));
        // In Spanish, "y" is both "and" and the Yeti's initial.
        const names =
          words.length > team.length && /^y$/i.test(words[words.length - 2])
            ? words.toSpliced(-2, 1)
            : words;
        const kinds = names.flatMap((word) => kindNamed(word) ?? []);
        if (names.length === team.length && new Set(kinds).size === team.length) pick(kinds);
        else say(howToPick(state));
      },
    },
    {
      name: DONE,
      does: both('keep the heroes that you were dealt', 'quedarte con los héroes que te tocaron'),
      run: () => pick(team),
    },
  ];
}
