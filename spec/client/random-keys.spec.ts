import fc from 'fast-check';
import { join } from 'node:path';
import t from 'tap';
import { keyNamed } from '../../lib/ui/input';
import { runs, STRIDE } from '../support/runs';
import { SCENES, stage } from '../support/scenes';
import { SIZES } from '../support/sizes';

const NAMES = [
  ...[
    'up',
    'down',
    'left',
    'right',
    'enter',
    'enter',
    'enter',
    'escape',
    'space',
    'tab',
    'backspace',
  ],
  ...['home', 'end', 'pageup', 'pagedown', 'delete', 'wheel-up', 'wheel-down', 'ctrl-l', 'ctrl-u'],
  ...'1234570-+?wasdeipncrtlxbm"山ñ\u0301😀',
];

const anyStep = fc.oneof(
  { weight: 12, arbitrary: fc.constantFrom(...NAMES).map(keyNamed) },
  {
    weight: 2,
    arbitrary: fc.record({
      kind: fc.constantFrom('press', 'drag', 'release'),
      x: fc.integer({ min: -2, max: 82 }),
      y: fc.integer({ min: -2, max: 25 }),
    }),
  },
  { weight: 2, arbitrary: fc.record({ kind: fc.constant('wait'), ms: fc.nat(3000) }) },
  {
    weight: 1,
    arbitrary: fc.record({ kind: fc.constant('paste'), text: fc.string({ unit: 'binary' }) }),
  },
);

const anySize = fc.oneof(
  fc.constantFrom([80, 24], ...SIZES),
  fc.tuple(fc.integer({ min: 40, max: 82 }), fc.integer({ min: 16, max: 32 })),
);

const RUNS_A_SCREEN = runs(3);

t.test(
  'random input on any screen, at any size, never throws, and nothing is ever cut off',
  async (t) => {
    const root = t.testdir();
    let run = 0;
    for (const [index, [name, scene]] of Object.entries(SCENES).entries()) {
      if (index % STRIDE !== 0) continue;
      const steps = fc.array(anyStep, { minLength: 40, maxLength: 40 });
      const property = fc.asyncProperty(
        fc.constantFrom('en', 'es'),
        anySize,
        steps,
        async (language, [width, height], script) => {
          const client = await stage(scene, join(root, String(run++)), { language });
          await client.resize(width, height);
          for (const step of script) {
            await (step.kind === 'wait' ? client.wait(step.ms) : client.send(step));
            if (client.frame.overflowed) throw new Error(`Cut off:\n${client.screen}`);
            if (!client.frame.focus) throw new Error(`No focus:\n${client.screen}`);
          }
          await client.quit();
        },
      );
      await t.resolves(
        fc.assert(property, {
          seed: index,
          numRuns: Number(process.env.RUNS ?? RUNS_A_SCREEN),
          endOnFailure: true,
          includeErrorInReport: true,
        }),
        name,
      );
    }
  },
);
