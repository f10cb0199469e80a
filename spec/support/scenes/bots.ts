import { FakeProgram, withBot } from '../bots';
import { maze } from '../catalog';

const crasher = () =>
  new FakeProgram((_, program) => {
    program.stderr =
      'Traceback (most recent call last):\n  File "ana.py", line 9\nKeyError: \'mapa\'\n';
    return { kind: 'ended', status: 1 };
  });

export const BOT_SCENES = {
  'bot-choice': { opening: withBot(maze, 'random') },
  'bot-watch': { opening: withBot(maze, 'normal', 'easy'), play: (client) => client.press('end') },
  'bot-fault': { opening: withBot(maze, crasher(), 'easy') },
};
