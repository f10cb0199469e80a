import { Random } from '../../core/random';
import { fail, ok, type Result } from '../../core/result';
import type { Outcome, Seat } from '../../core/rules';
import type { Answer, BotRules, Level } from '../../games/bots';
import { viewOf, type Mode } from '../../games/mode';
import type { Options } from '../../games/options';
import type { Fault, Misconduct } from './faults';

// Who can play a seat for the referee: a program, the computer, or chance.

/** It goes up only if a bot that follows docs/bots.md would stop working. */
const PROTOCOL = 1;

export type BotMode = Mode & { readonly bots: BotRules<Options, unknown, unknown> };

export function takesBots(mode: Mode): mode is BotMode {
  return mode.bots !== undefined;
}

/** One seat's turn. */
export interface Turn {
  readonly state: unknown;
  readonly seat: Seat;
  /** Counted from 1, for this seat alone. */
  readonly turn: number;
  /** Whether the rules take this answer. */
  allows(answer: Answer): boolean;
}

export interface Contestant {
  readonly isProgram?: boolean;
  answer(turn: Turn): Answer | Promise<Result<Answer, Fault>>;
  /** Told how its game ended, unless by its own fault. */
  finish?(seat: Seat, turn: number, result: Outcome, score: number): void;
}

/** Someone's program. It starts when it is first asked, and again after `stop`. */
export interface Program {
  /** Whether it is running, and has answered before. */
  readonly isWarm: boolean;
  /** The end of its standard error. */
  readonly stderr: string;
  onStderr?: (text: string) => void;
  ask(line: string): Promise<Result<string, Misconduct>>;
  /** For the last line of a game. */
  tell(line: string): void;
  stop(): void;
}

export function computerPlayer(mode: BotMode, level: Level): Contestant {
  return {
    answer({ state, seat }) {
      if (mode.bots.computer) return mode.bots.computer(state, level);
      const view = { ...(viewOf(mode, state, [seat]) as object), opponent: level };
      return mode.think?.(view, seat) ?? [mode.ticks?.pilot?.(view, seat)];
    },
  };
}

function randomPlayer(mode: BotMode, seed: number, seat: Seat): Contestant {
  const random = new Random(seed, seat);
  return {
    answer({ state }) {
      const choices = mode.bots.choices?.(viewOf(mode, state, [seat]), seat);
      if (choices) return random.pick(choices).answer;
      return [
        random.pick(mode.rules.legalMoves(state, seat).filter((move) => !mode.isHint?.(move))),
      ];
    },
  };
}

export function contestantOf(
  mode: BotMode,
  plays: Program | Level | 'random',
  seed: number,
  seat: Seat,
): Contestant {
  if (typeof plays !== 'string') return programPlayer(mode, plays);
  return plays === 'random' ? randomPlayer(mode, seed, seat) : computerPlayer(mode, plays);
}

/** Speaks the protocol to a program. */
function programPlayer(mode: BotMode, program: Program): Contestant {
  const { bots } = mode;
  const [game, name] = [mode.game.keyword.en, mode.keyword.en];
  const lineOf = (seat: Seat, turn: number, fields: object, last?: object): string =>
    JSON.stringify({ protocol: PROTOCOL, game, mode: name, seat, turn, ...fields, ...last });
  const answer = async (asked: Turn): Promise<Result<Answer, Fault>> => {
    const { state, seat, turn } = asked;
    const view = viewOf(mode, state, [seat]);
    const choices = bots.choices?.(view, seat);
    const legal = choices?.map(({ text }) => text) ?? null;
    const to = choices?.map((choice) => choice.to ?? null);
    const sent = lineOf(seat, turn, bots.describe(view, seat), { legal, to });
    const mayBeLeftOver = turn === 1 && program.isWarm;
    const reply = await program.ask(sent);
    const said = reply.ok ? reply.value.trim() : undefined;
    const text = said?.toUpperCase();
    const chosen = choices?.find((choice) => choice.text.toUpperCase() === text)?.answer;
    const read = said === undefined ? undefined : bots.read?.(said);
    const taken = chosen ?? (read && asked.allows(read) ? read : undefined);
    if (taken) return ok(taken);
    const { stderr } = program;
    program.stop();
    // What it did after its last game must not cost it this one, so a fresh start is asked again.
    if (mayBeLeftOver) return answer(asked);
    const misconduct: Misconduct = reply.ok ? { kind: 'illegal', said: reply.value } : reply.error;
    return fail({ ...misconduct, seat, turn, sent, stderr });
  };
  return {
    isProgram: true,
    answer,
    finish: (seat, turn, result, score) => program.tell(lineOf(seat, turn, { result, score })),
  };
}
