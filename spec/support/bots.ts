import { fail, ok } from '../../lib/core/result';
import { optionsOfRequest } from '../../lib/session/new-save';

/** A program with no process. `choose` gets each turn, and gives a line or a misconduct. */
export class FakeProgram {
  isWarm = false;
  stderr = '';
  onStderr;
  /** Every line that it was sent, parsed. */
  heard = [];

  constructor(private choose: (turn, program) => unknown = ({ legal }) => legal[0]) {}

  async ask(line) {
    this.heard.push(JSON.parse(line));
    const answer = this.choose(this.heard.at(-1), this);
    this.isWarm = true;
    return typeof answer === 'string' ? ok(answer) : fail(answer);
  }

  tell(line) {
    this.heard.push(JSON.parse(line));
  }

  stop() {
    this.isWarm = false;
  }

  note(text) {
    this.stderr += text;
    this.onStderr?.(text);
  }
}

/** The opening of `games GAME --bot ana.py --seed 1`. */
export function withBot(mode, bot, opponent?) {
  const commandFor = (seed) => `games ${mode.game.keyword.en} --bot ana.py --seed ${seed}`;
  const options = optionsOfRequest(mode, {});
  return { kind: 'bot', match: { mode, options, seed: 1, bot, name: 'ana', opponent, commandFor } };
}
