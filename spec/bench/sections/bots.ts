import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { sum } from '../../../lib/core/lists';
import { BINARY } from '../../support/terminal';
import { percent, verdict } from '../report';
import { installed } from '../rig/programs';
import { scratchFolder } from '../rig/scratch';
import { interleave, mediansOf } from '../samples';

const [ROUNDS, GAMES] = [3, 100];
const LEAST = { share: 0.4, moves: 9000 };

/** As it ends, it notes how many moves it made, and one of its lines. */
const BOT = `import json, sys
moves = 0
for line in sys.stdin:
    turn = json.loads(line)
    if "result" not in turn:
        moves, sample = moves + 1, line
        print(turn["legal"][moves % len(turn["legal"])], flush=True)
with open(sys.argv[1], "a") as notes:
    notes.write(f"{moves} {sample}")
`;

export async function bots() {
  if (!installed('python3')) return [{ measure: 'Moves a second', result: 'no python3' }];
  const folder = scratchFolder();
  const [bot, notes] = ['bot.py', 'notes'].map((name) => join(folder, name));
  writeFileSync(bot, BOT);
  let [moves, line] = [0, ''];

  /** The whole command is timed, with its launch. */
  const refereed = (cores) => async () => {
    writeFileSync(notes, '');
    const entrant = `python3 ${bot} ${notes}`;
    const flags = ['--games', GAMES * cores, '--seed', 1, '--cores', cores, '--saves', folder].map(
      String,
    );
    const start = performance.now();
    await promisify(execFile)(process.execPath, [
      BINARY,
      'tournament',
      'maze',
      entrant,
      entrant,
      ...flags,
    ]);
    const seconds = (performance.now() - start) / 1000;
    const noted = readFileSync(notes, 'utf8')
      .trim()
      .split('\n')
      .map((one) => one.split(' '));
    const made = sum(noted.map(([count]) => Number(count)));
    [moves, line] = [made / cores, `${noted[0][1]}\n`];
    return made / seconds;
  };
  const bare = async () => {
    const start = performance.now();
    const pair = [0, 1].map(() => spawn('python3', [bot, notes]));
    await new Promise<void>((resolve) => {
      let made = 0;
      const ask = () => (made < moves ? pair[made++ % 2].stdin.write(line) : resolve());
      for (const one of pair) one.stdout.on('data', ask);
      ask();
    });
    const seconds = (performance.now() - start) / 1000;
    await Promise.all(pair.map((one) => once(one.stdin.end() && one, 'close')));
    return moves / seconds;
  };
  const cores = availableParallelism();
  const { one, all, node } = mediansOf(
    await interleave(ROUNDS, { one: refereed(1), node: bare, all: refereed(cores) }),
  );
  const count = (figure) => Math.round(figure).toLocaleString('en');
  return [
    {
      measure: 'Moves a second, one game at a time',
      ours: count(one),
      peer: `bare Node ${count(node)}`,
      target: `≥ ${percent(LEAST.share)} of it; ${count(LEAST.moves)}`,
      result: `${verdict(one >= LEAST.share * node)} (${percent(one / node)}); ${verdict(one >= LEAST.moves)}`,
    },
    { measure: `Moves a second, on ${cores} cores`, ours: count(all) },
  ];
}
