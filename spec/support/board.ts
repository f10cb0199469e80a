import assert from 'node:assert';
import { TaskScope } from '../../lib/core/task-scope';
import { THIS_THREAD } from '../../lib/core/workers';
import { CATALOG } from '../../lib/games/catalog';
import { humanSeatsIn, viewOf } from '../../lib/games/mode';
import { GameLoop } from '../../lib/session/game-loop';
import { Match } from '../../lib/session/match';
import { Effects } from '../../lib/ui/effects';
import { keyNamed } from '../../lib/ui/input';
import { KeyMap } from '../../lib/ui/key-map';
import { FakeClock } from './fake-clock';
import { open } from './positions';

/** A board with no client around it: the rules that are about keys, and what they ask for. */
export function sitAt(text) {
  const save = open(text);
  const clock = new FakeClock();
  const match = new Match(save, clock);
  const loop = new GameLoop(match, new TaskScope(clock, assert.fail, THIS_THREAD), () => undefined);
  const keys = new KeyMap('wasdqe');
  const seats = humanSeatsIn(save.mode, save.state);
  const view = {
    names: ['Ana', 'Luis'],
    seconds: 0,
    badges: [],
    splitKeys: false,
    effects: new Effects({ clock, isOn: () => false, inputs: () => 0, redraw: () => undefined }),
    seats,
    keys,
    clock,
    redraw: () => undefined,
    get state() {
      return viewOf(save.mode, match.state, seats);
    },
    get isTicking() {
      return loop.isTicking;
    },
  };
  const board = CATALOG.uiOf(save.mode).createBoard(view);
  match.onMove((events) => board.observe(events));
  loop.run(true);
  const asked = [];
  const controls = {
    submit: (seat, move) => loop.submit(seat, move),
    steer: (seat, direction) => loop.steer(seat, direction),
    pause: () => (loop.stopTicking(), true),
    askToLeave: () => asked.push('leave'),
    confirm: () => asked.push('confirm'),
    redeal: () => asked.push('redeal'),
  };
  const press = (names) => {
    for (const name of names.split(' ')) board.update(keys.translate(keyNamed(name)), controls);
  };
  const answer = (...answers) =>
    answers.forEach((one) => press([...String(one), 'enter'].join(' ')));
  return { match, board, view, clock, asked, press, answer };
}
