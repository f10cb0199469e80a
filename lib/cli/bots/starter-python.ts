import type { Starter } from '../../games/bots';
import type { Comments } from './starter-comments';

function walker({ goal, goalWithTow, avoid }: Starter & { kind: 'walk' }, says: Comments): string {
  return `visits = {}  # ${says.visits}


# ${says.find}
def find(rows, symbol):
    for row, text in enumerate(rows):
        if symbol in text:
            return row, text.index(symbol)
    return 0, 0


# ${says.distance}
def distance(cell, goal):
    return abs(cell[0] - goal[0]) + abs(cell[1] - goal[1])


# ${says.choose}
def choose(turn):
    rows = turn["map"]
    goal = find(rows, ${goalWithTow ? `"${goalWithTow}" if turn["tow"] else ` : ''}"${goal}")
    best, best_cell, least = turn["legal"][0], None, 9999
    for move, to in zip(turn["legal"], turn["to"]):
        if to is None or rows[to[0]][to[1]] in "${avoid}":
            continue
        cell = tuple(to)
        cost = distance(cell, goal) + 3 * visits.get((goal, cell), 0)
        if cost < least:
            best, best_cell, least = move, cell, cost
    visits[goal, best_cell] = visits.get((goal, best_cell), 0) + 1
    return best`;
}

function searcher(says: Comments): string {
  return `
# ${says.digits}
def digits_of(text):
    words = text.split()
    if len(words) != 3 or words[1] not in ("+", "-", "*") or not words[0].isdigit():
        return text
    a, b = int(words[0]), int(words[2])
    return str({"+": a + b, "-": a - b, "*": a * b}[words[1]])


# ${says.search}
def choose(turn):
    missing = [at for at, found in enumerate(turn["found"]) if not found]
    for at in missing:
        digits = digits_of(turn["numbers"][at])
        for row, text in enumerate(turn["map"]):
            # ${says.guess}
            if digits in text:
                return f"{at + 1}:2,{row + 1},{text.index(digits) + 1},1"
            if digits[::-1] in text:
                return f"{at + 1}:2,{row + 1},{text.index(digits[::-1]) + len(digits)},2"
    return f"{missing[0] + 1}:1,1,1,1"  # ${says.blind}`;
}

export function pythonStarter(starter: Starter, says: Comments): string {
  return `# ${says.title}
# ${says.watch}
# ${says.measure}
import json
import sys

${starter.kind === 'walk' ? walker(starter, says) : searcher(says)}


# ${says.loop}
for line in sys.stdin:
    turn = json.loads(line)
    if "result" in turn:  # ${says.result}
        ${starter.kind === 'walk' ? 'visits.clear()\n        ' : ''}continue
    move = choose(turn)
    # ${says.debug} print(move, file=sys.stderr)
    print(move, flush=True)
`;
}
