import t from 'tap';
import { formatSave } from '../../../lib/games/save';
import { soupPaper } from '../../../lib/games/soup/format/paper';
import { both } from '../../../lib/text/phrase';
import { readSave, soup } from '../../support/catalog';
import { loading, TestClient } from '../../support/client';
import { PlainTestClient } from '../../support/plain';
import { after, goodMove, listed, open } from '../../support/positions';
import { scratch } from '../../support/scratch';
import { markNumber } from '../../support/soup';

const textOf = (...lines) => `game: soup\nplayer: Ana\n[numbers]\n${lines.join('\n')}\n`;
const clueIn = (line) => open(textOf(line)).state.numbers[0].clue;
const SOUP = textOf('Hours in a week = 168  es: Horas de una semana', '- Score = 20 es: Veintena');
const HOURS = both('Hours in a week', 'Horas de una semana');

t.test('both forms outlive a save in either language, found or not', async (t) => {
  const start = open(SOUP);
  const save = after(start, soup.notation.format(goodMove(soup, start.state)));
  t.same(
    save.state.numbers.map(({ clue }) => clue),
    [HOURS, both('Score', 'Veintena')],
  );
  for (const language of ['en', 'es']) t.same(open(formatSave(save, language)).state, save.state);
  t.equal(start.state.board, open(textOf('168', '20')).state.board);
});

t.test('"es:" is a tag only after the answer', async (t) => {
  t.equal(clueIn('El doble de 6 es: = 12'), 'El doble de 6 es:');
  t.equal(clueIn('12 = Una docena es: esto'), 'Una docena es: esto');
  t.same(clueIn('Twice 6 = 12 es: El doble de 6 es:'), both('Twice 6', 'El doble de 6 es:'));
  t.equal(clueIn('Twice 6 = 12 es:'), 'Twice 6');
});

t.test('the Spanish form is checked like the first', async (t) => {
  const problemsOf = (line) => listed(readSave(textOf(line))).join();
  t.match(problemsOf('Seven eights = 56 es: 7 x 9'), 'gives 63, not 56');
  t.match(problemsOf(`Seven eights = 56 es: ${'muy '.repeat(16)}`), 'only 60 characters fit');
  t.match(problemsOf('Seven below = -7 es: Siete bajo cero'), 'is negative');
});

t.test('screens, plain mode and paper use the language of their reader', async (t) => {
  for (const [language, other] of [
    ['en', 'es'],
    ['es', 'en'],
  ]) {
    const options = () => ({ saves: scratch(), opening: loading(SOUP), language });
    const client = await TestClient.open(options());
    await markNumber(client);
    const plain = await PlainTestClient.open(options());
    t.match(client.text, `"${HOURS[language]}" = 168.`);
    t.match(plain.said, `1: ${HOURS[language]}.`);
    t.notMatch(client.text + plain.said, HOURS[other].slice(0, 8));
    await plain.quit();
  }
  t.same(soupPaper.puzzleOf(open(SOUP).state).questions[0].text, HOURS);
});
