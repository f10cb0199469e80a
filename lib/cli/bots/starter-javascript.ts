import type { Starter } from '../../games/bots';
import type { Comments } from './starter-comments';

function walker({ goal, goalWithTow, avoid }: Starter & { kind: 'walk' }, says: Comments): string {
  return `let visits = {}; // ${says.visits}

// ${says.find}
function find(rows, symbol) {
  const row = rows.findIndex((text) => text.includes(symbol));
  return row < 0 ? [0, 0] : [row, rows[row].indexOf(symbol)];
}

// ${says.distance}
function distance(cell, goal) {
  return Math.abs(cell[0] - goal[0]) + Math.abs(cell[1] - goal[1]);
}

// ${says.choose}
function choose(turn) {
  const goal = find(turn.map, ${goalWithTow ? `turn.tow ? '${goalWithTow}' : ` : ''}'${goal}');
  let [best, least] = [0, 9999];
  turn.to.forEach((cell, at) => {
    if (!cell || '${avoid}'.includes(turn.map[cell[0]][cell[1]])) return;
    const cost = distance(cell, goal) + 3 * (visits[[goal, cell]] ?? 0);
    if (cost < least) [best, least] = [at, cost];
  });
  const way = [goal, turn.to[best]];
  if (least < 9999) visits[way] = (visits[way] ?? 0) + 1;
  return turn.legal[best];
}`;
}

function searcher(says: Comments): string {
  return `// ${says.digits}
function digitsOf(text) {
  const [, a, sign, b] = /^(\\d+) ([-+*]) (\\d+)$/.exec(text) ?? [];
  return sign ? String({ '+': +a + +b, '-': a - b, '*': a * b }[sign]) : text;
}

// ${says.search}
function choose(turn) {
  for (const [at, listed] of turn.numbers.entries()) {
    if (turn.found[at]) continue;
    const digits = digitsOf(listed);
    for (const [row, text] of turn.map.entries()) {
      const forwards = text.indexOf(digits);
      const backwards = text.indexOf([...digits].reverse().join(''));
      // ${says.guess}
      if (forwards >= 0) return \`\${at + 1}:2,\${row + 1},\${forwards + 1},1\`;
      if (backwards >= 0) return \`\${at + 1}:2,\${row + 1},\${backwards + digits.length},2\`;
    }
  }
  return \`\${turn.found.indexOf(false) + 1}:1,1,1,1\`; // ${says.blind}
}`;
}

/** `import()` works whether or not the pupil's folder is one of ES modules. */
export function javascriptStarter(starter: Starter, says: Comments): string {
  return `// ${says.title}
// ${says.watch}
// ${says.measure}

${starter.kind === 'walk' ? walker(starter, says) : searcher(says)}

// ${says.loop}
function answer(line) {
  const turn = JSON.parse(line);
  // ${says.result}
  if (turn.result) return${starter.kind === 'walk' ? ' (visits = {})' : ''};
  const move = choose(turn);
  // ${says.debug} console.error(move);
  console.log(move);
}

import('node:readline').then(({ createInterface }) =>
  createInterface({ input: process.stdin }).on('line', answer),
);
`;
}
