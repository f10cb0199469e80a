import type { Direction } from '../../core/grid';
import { ok } from '../../core/result';
import type { Seat } from '../../core/rules';
import type { TaskScope } from '../../core/task-scope';
import { outcomeFor } from '../../games/mode';
import { join } from '../join';
import type { Session } from '../session';
import type { Fault } from './faults';
import type { BotMode, Contestant } from './players';

/** Has a contestant play one seat of a person's game. Ticks do not wait for it: until it answers, its ship flies on. */
export function seatBot(
  session: Session,
  mode: BotMode,
  seat: Seat,
  contestant: Contestant,
  tasks: TaskScope,
  onFault: (fault: Fault) => void,
): void {
  const { match, loop } = session;
  let [turn, isThinking] = [0, false];
  const think = (): void => {
    const isDue = mode.ticks ? loop.isTicking : mode.rules.toAct(match.state) === seat;
    if (isThinking || !isDue || match.outcome || !session.isOpen) return;
    isThinking = true;
    const given = contestant.answer({ state: match.state, seat, turn: ++turn, allows: () => true });
    // Not `tasks.await`, or leaving would wait for a bot that is in a debugger.
    void Promise.resolve(given instanceof Promise ? given : ok(given)).then((answer) =>
      tasks.guard(() => {
        if (!session.isOpen) return;
        if (!answer.ok) return onFault(answer.error);
        if (!mode.ticks) for (const move of answer.value) player.submit(seat, move);
        else if (loop.isTicking) player.steer(seat, answer.value[0] as Direction);
        isThinking = false;
        if (!mode.ticks) think();
      }),
    );
  };
  const player = join(session, [seat], ({ kind }) => {
    const outcome = kind === 'moved' && outcomeFor(mode, match.state, seat);
    if (outcome)
      contestant.finish?.(seat, turn + 1, outcome, mode.bots.scores?.(match.state)[seat - 1] ?? 0);
    else if (kind === 'moved') think();
  });
  player.setActive(true);
  think();
}
