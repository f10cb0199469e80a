import { fail, ok, type Result } from '../../core/result';
import { cleanName, NAME_WIDTH } from '../../text/names';
import { normalized } from '../../text/normal-form';
import { both, type Phrase } from '../../text/phrase';
import { cut, inert } from '../../text/width';

// One pupil's name: its tidy form, its parts and its short form.

const LONGEST_NAME = 80;
const SUFFIX = /,? (jr|sr|ii|iii)\.?(?=,|$)/i;
const PARTICLE = /^(de|del|la|las|los|y|e|i|da|das|do|dos|di|du|van|von|der|den|el|al|le|bin)$/i;

/** Enough to tell given names from surnames in most classes. Those that are often both are left out. */
const COMMON_GIVEN_NAMES = new Set(
  `adrian adriana agustin aitana alba alberto alejandra alejandro alex alice alicia alvaro amelia ana
  andrea andres angel angela anna antonio ava beatriz ben bruno camila carla carlos carmen carolina
  catalina charlie charlotte chloe clara claudia cristina daniel daniela david diego eduardo elena
  elizabeth ella emilia emiliano emilio emily emma enrique eva fatima felipe fernanda fernando
  francisco gabriel gabriela george grace guadalupe hannah harry hector hugo ignacio ines inigo irene
  isabel isabella ivan jack jacob james javier jesus jimena joaquin john jorge jose joseph juan julia
  julieta laura leo leonardo liam lily lucas lucia lucy luis manuel marco marcos maria mariana mario
  marta martina mary mateo matias mia michael miguel mohamed natalia nicolas noah noelia oliver olivia
  omar oscar pablo paula pedro peter pilar rafael raul regina ricardo robert roberto rodrigo rosa
  samuel sara sarah sebastian sergio sofia sophia sophie teresa tom valentina valeria victor victoria
  william ximena zoe`.split(/\s+/),
);

export function tidyCell(text: string): string {
  const spaced = inert(text.replace(/\s/g, ' ')).replace(/ +/g, ' ');
  return normalized(spaced, 'NFC').trim();
}

/** In lower case and without accents, for comparing. */
export function plainWords(text: string): string[] {
  const plain = normalized(text, 'NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return plain.match(/\p{L}+|\d+/gu) ?? [];
}

export function isCommonGivenName(word: string): boolean {
  return COMMON_GIVEN_NAMES.has(plainWords(word)[0]);
}

export function wordsOfName(name: string): string[] {
  const words = name.split(/[\s,]+/).flatMap((word) => cleanName(word) ?? []);
  const main = words.filter((word) => !PARTICLE.test(word));
  return main.length > 0 ? main : words;
}

export function tidyPupilName(typed: string): Result<string, Phrase> {
  const name = tidyCell(typed);
  if (!/\p{L}/u.test(name))
    return fail(
      both('A name needs at least one letter.', 'Un nombre necesita al menos una letra.'),
    );
  if ([...name].length <= LONGEST_NAME) return ok(name);
  return fail(
    both(
      `A name may have at most ${LONGEST_NAME} characters.`,
      `Un nombre puede tener ${LONGEST_NAME} caracteres como máximo.`,
    ),
  );
}

function givenNameAndSurname(whole: string): (string | undefined)[] {
  const [before, after = []] = whole.replace(SUFFIX, '').split(',').map(wordsOfName);
  if (after.length > 0) return [after[0], before[0]];
  // Al, Di and Van are also given names.
  const first = cleanName(whole.trim().split(/\s/)[0]);
  const words = first && first !== before[0] && before.length === 1 ? [first, ...before] : before;
  const givenAt = words.findIndex(isCommonGivenName);
  // As in GARCÍA PÉREZ MARÍA.
  if (givenAt >= 2) return [words[givenAt], words[0]];
  const later = words.slice(1);
  return [words[0], later.find((word) => !isCommonGivenName(word)) ?? later.at(-1)];
}

/** What other players see: "María G." */
export function shortNameOf(whole: string): string {
  const [given = '', surname = ''] = givenNameAndSurname(tidyCell(whole));
  const ordinary =
    given === given.toUpperCase()
      ? given.replace(/(?<=[\p{L}\p{M}])\p{L}+/gu, (rest) => rest.toLowerCase())
      : given;
  const initial = /\p{L}/u.exec(surname.toUpperCase())?.[0];
  // A number in a surname's place is all that tells "Pupil 1" from "Pupil 2".
  const short = initial ? `${cut(ordinary, NAME_WIDTH - 4)} ${initial}.` : `${ordinary} ${surname}`;
  return cleanName(short) ?? 'X';
}
