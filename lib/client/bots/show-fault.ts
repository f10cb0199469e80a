import { reportOf, type Fault } from '../../session/bots/faults';
import { both, say } from '../../text/phrase';
import type { Span } from '../../ui/frame';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { tell } from '../kit/dialog';

/** The dialog leaves out the long line that was sent, and the marks under a line of code, which would wrap. The terminal gets the whole report afterwards. */
export function showFault(
  context: ClientContext,
  name: string,
  fault: Fault,
  command: string,
): void {
  const report = reportOf(name, fault, command).filter((line) => line !== '');
  const shown = report.filter(
    (line) => !say(line, 'en').includes(fault.sent) && /\w/.test(say(line, 'en')),
  );
  context.leaveInTerminal(report);
  tell(
    context.screens,
    both("The bot's fault", 'Falta del bot'),
    shown.map((line, at): Span => [line, at === 0 ? Look.bad : Look.text]),
  );
}
