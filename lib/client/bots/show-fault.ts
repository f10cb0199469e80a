import { reportOf, type Fault } from '../../session/bots/faults';
import { both, say } from '../../text/phrase';
import type { Span } from '../../ui/frame';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { tell } from '../kit/dialog';

/** The dialog leaves out the line that was sent, which is long. The terminal gets the whole report afterwards. */
export function showFault(
  context: ClientContext,
  name: string,
  fault: Fault,
  command: string,
): void {
  const report = reportOf(name, fault, command).filter((line) => line !== '');
  const shown = report.filter((line) => !say(line, 'en').includes(fault.sent));
  context.leaveInTerminal(report);
  tell(
    context.screens,
    both("The bot's fault", 'Falta del bot'),
    shown.map((line, at): Span => [line, at === 0 ? Look.bad : Look.text]),
  );
}
