import { pupilWithCode } from '../../lib/host/server/admission';
import { AS_ADMIN, askServer, openContest } from './contests';
import { TestHub } from './hub';
import { findNumber, gameOf } from './play';

export const LIST = `Listado de 1.º A
N.º;Apellidos;Nombre;Teléfono
1;García Pérez;María;600111222
2;García Soto;María;600333444
3;Núñez de la Torre Villavicencio;Íñigo José;600555666
`;

export const teach = (hall, command, input = '') =>
  askServer(hall, 'Teacher', command, { ...AS_ADMIN, input });

export const jsonOf = async (hall, command) =>
  JSON.parse((await teach(hall, `${command} --json`)).stdout);

/** A server with the class 1A. */
export async function school(t, options?) {
  const hall = new TestHub(t, undefined, undefined, undefined, options);
  await teach(hall, 'class new 1A', LIST);
  return hall;
}

export const setTask = (hall, words = 'soup --table 7') =>
  openContest(hall, `${words} --class 1A`, AS_ADMIN);

export const identityWith = ({ hub }, code) => pupilWithCode({ hub, folder: hub.folder }, code);

export async function pupilNumber(hall, id, className = '1A') {
  const cards = await jsonOf(hall, `class cards ${className}`);
  return identityWith(hall, cards.find((card) => card.id === id).code);
}

/** Comes in with their card, to the main menu or into the task with `code`. */
export async function comeIn(hall, id, code?, options?) {
  const opening = code && { kind: 'code', destination: { kind: 'contest', code } };
  return hall.join('', { identity: await pupilNumber(hall, id), opening, ...options });
}

/** Answers and finds the next `count` questions. `wrong` has what is typed first, by sum. */
export async function work(pupil, count = Infinity, wrong = {}) {
  const match = gameOf(pupil);
  for (let done = 0; done < count && !match.outcome; done++) {
    const index = match.state.numbers.findIndex(({ found }) => !found);
    const { operation, digits, isAnswered } = match.state.numbers[index];
    if (!isAnswered) await pupil.answer(index + 1, ...(wrong[operation] ?? []), Number(digits));
    await findNumber(pupil, match);
  }
}
