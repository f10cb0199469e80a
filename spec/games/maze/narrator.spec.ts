import t from 'tap';
import { CATALOG } from '../../../lib/games/catalog';
import { viewOf } from '../../../lib/games/mode';
import { Match } from '../../../lib/session/match';
import { say } from '../../../lib/text/phrase';
import { FakeClock } from '../../support/fake-clock';
import { open } from '../../support/positions';

/** A narrator for `seats`, in a game whose other seats are played from elsewhere. */
function listenTo(text, seats) {
  const { mode } = open(text);
  const clock = new FakeClock();
  const match = new Match(open(text), clock);
  const said = [];
  const tell = (...lines) => said.push(...lines.map((line) => say(line, 'en')));
  const view = {
    names: ['Ana', 'Luis'],
    seats,
    clock,
    redraw: () => undefined,
    get state() {
      return viewOf(mode, match.state, seats);
    },
  };
  const narrator = CATALOG.uiOf(mode).createNarrator(view, tell);
  match.onMove((events) =>
    narrator.observe(mode.eventsFor?.(events, match.state, seats) ?? events),
  );
  const controls = seats.length > 0 ? { submit: (...move) => match.submit(...move) } : undefined;
  const heard = () => (clock.advance(0), said.splice(0).join(' '));
  const commands = () => narrator.commands(controls);
  const type = (name, argument = '') => {
    commands()
      .find((command) => command.name.en === name)
      .run(argument, tell);
    return heard();
  };
  const play = (seat, move) => (match.submit(seat, move), heard());
  return { narrator, commands, type, play };
}

const MAP = '[map]\n#########\n#A.....F#\n#.#####.#\n#F.F...B#\n#########';
const step = (direction) => ({ kind: 'step', direction });

t.test('against a rival on another connection', async (t) => {
  const { narrator, type, play } = listenTo(`game: maze\n${MAP}`, [1]);
  t.equal(type('right', '3'), 'You set off, a step each turn.');
  t.notOk(narrator.isBusy, 'other commands are heard while the rival thinks');
  t.equal(type('left'), 'Not your turn. Luis to move.');
  t.equal(play(2, step('left')), '');
  t.equal(
    play(2, step('left')),
    'You walk 3 right. Rival piece 1 is now 2 down, 1 right. Open: left and right.',
  );
  t.equal(play(2, step('left')), 'Rival piece 1 is now 2 down.');
  t.equal(narrator.question.en, 'Your turn.');
});

t.test('a spectator hears each move, and can only ask', async (t) => {
  const { commands, play } = listenTo(`game: maze\n${MAP}`, []);
  t.equal(play(1, step('down')), 'Ana, piece 1: 1 down.');
  play(2, step('left'));
  t.equal(
    play(1, step('down')),
    'Ana, piece 1: 1 down. Ana takes a flag. Flags: Ana with 1, Luis with 0.',
  );
  t.same(
    commands().map(({ name }) => name.en),
    ['flags', 'exit', 'traps', 'pieces', 'rivals'],
  );
});

t.test('a spectator of shadows hears only of the flags', async (t) => {
  const { type, play } = listenTo(`game: maze\nmode: shadows\n${MAP}`, []);
  t.equal(play(1, step('down')) + play(2, step('left')), '');
  t.equal(play(1, step('down')), 'Ana takes a flag. Flags: Ana with 1, Luis with 0.');
  for (const name of ['flags', 'pieces', 'rivals']) t.match(type(name), 'hidden in the dark');
});

t.test("a spectator of heroes hears each turn's sentence", async (t) => {
  const pieces = '[pieces]\n1 Yeti 2 2\n2 Giant 4 8';
  const { play } = listenTo(
    `game: maze\nmode: heroes\nround: 3\n${pieces}\n${MAP.replace(/[AB]/g, '.')}`,
    [],
  );
  t.equal(
    play(1, { kind: 'act', hero: 0, to: [1, 5], target: [3, 7] }),
    "Ana's Yeti walks 4 right and freezes Luis's Giant.",
  );
  t.equal(play(2, { kind: 'pass' }), 'Luis passes.');
  t.equal(play(1, { kind: 'act', hero: 0, to: [1, 5] }), "Ana's Yeti stands still.");
});
