import fc from 'fast-check';
import t from 'tap';
import { CATALOG } from '../../../lib/games/catalog';
import { PlainTestClient } from '../../support/plain';
import { runs } from '../../support/runs';
import { scratch } from '../../support/scratch';

/** What a voice must not be given: a key that plain mode lacks, or a gap in a sentence. */
const UNSPEAKABLE = /undefined|NaN|\[object|\b(Esc|Tab|arrows?|flechas?)\b| {2}/;
const ARGUMENTS = ['', '', '1', '2', '3', '7', '0', '-1', '99999999999999999999', 'x'];

/** Types what `help` offers, with good and bad arguments, and now and then nonsense. */
async function wander(client, steps) {
  for (const [pick, argument, nonsense] of steps) {
    if (client.ending) return;
    const help = await client.enter('help');
    const names = (help.match(/^\p{Ll}+((, | or | o )\p{Ll}+)*/gmu) ?? []).flatMap((alike) =>
      alike.split(/, | or | o /),
    );
    const numbers = /\d/.test(help.split('\n')[0]) ? [...'0112233456'] : ['1'];
    const offered = names.filter((name) => !['quit', 'salir'].includes(name));
    const lines = [...numbers, ...offered.map((name) => `${name} ${argument}`)];
    await client.enter(nonsense ?? lines[pick % lines.length]);
  }
}

const step = fc.tuple(
  fc.nat(),
  fc.constantFrom(...ARGUMENTS),
  fc.oneof({ weight: 7, arbitrary: fc.constant(undefined) }, fc.string({ unit: 'binary' })),
);

const OPENINGS = [
  ['the menu', { kind: 'menu' }, 20],
  ...CATALOG.modes.map((mode) => [
    `${mode.game.keyword.en} ${mode.keyword.en}`,
    { kind: 'game', mode, request: { names: ['Ana', 'Luis'] } },
    3,
  ]),
];

for (const [index, [name, opening, count]] of OPENINGS.entries()) {
  t.test(`random lines from ${name} never throw, and all that is said can be spoken`, async (t) => {
    const steps = fc.array(step, { minLength: 30, maxLength: 30 });
    const property = fc.asyncProperty(
      fc.constantFrom('en', 'es'),
      steps,
      async (language, script) => {
        const client = await PlainTestClient.open({ saves: scratch(), opening, language });
        await wander(client, script);
        await client.quit();
        const bad = client.transcript.find(
          (line) => !line.startsWith('> ') && UNSPEAKABLE.test(line),
        );
        if (bad) throw new Error(bad);
      },
    );
    const numRuns = Number(process.env.RUNS ?? runs(count));
    await t.resolves(
      fc.assert(property, { seed: index, numRuns, endOnFailure: true, includeErrorInReport: true }),
    );
  });
}
