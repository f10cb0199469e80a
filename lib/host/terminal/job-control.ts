import { isWindows } from '../../repository/platform';

type Away = () => void | Promise<void>;

/** The id by which `kill` means every process of this job, such as an `npm start` above us. */
const WHOLE_JOB = 0;

/** Handles Ctrl-Z, SIGTSTP and SIGCONT: restores the terminal before a stop, and retakes it after. */
export class JobControl {
  private isClosed = false;

  constructor(
    private readonly stepAside: (away: Away) => void,
    private readonly takeTerminal: (taken: boolean) => void,
  ) {}

  listen(): void {
    process.on('SIGTSTP', this.onStop).on('SIGCONT', this.onContinue);
  }

  /** Ctrl-Z. Where there is no job control, as on Windows or under `ssh -t`, play just goes on. */
  suspend(): void {
    if (!isWindows()) this.stepAside(() => this.stop(WHOLE_JOB));
  }

  close(): void {
    this.isClosed = true;
    this.stopListening();
  }

  private readonly onStop = (): void => this.stepAside(() => this.stop(process.pid));

  /** SIGSTOP gives no warning, and the shell has since had the terminal in its own modes. */
  private readonly onContinue = (): void => {
    this.stopListening();
    this.takeTerminal(false);
    this.comeBack();
    this.stepAside(() => undefined);
  };

  private stopListening(): void {
    process.off('SIGTSTP', this.onStop).off('SIGCONT', this.onContinue);
  }

  private async stop(target: number): Promise<void> {
    this.stopListening();
    this.takeTerminal(false);
    process.kill(target, 'SIGTSTP');
    // `kill %1` continues a job in the background, where taking the terminal would stop it again.
    // Waiting two turns of the event loop lets its SIGTERM be handled first.
    await new Promise((resolve) => setImmediate(() => setImmediate(resolve)));
    if (!this.isClosed) this.comeBack();
  }

  /** In the background, the system holds this up until `fg`. */
  private comeBack(): void {
    this.takeTerminal(true);
    this.listen();
    // Only the foreground is told that the window has changed.
    process.kill(process.pid, 'SIGWINCH');
  }
}
