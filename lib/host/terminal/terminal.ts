import type { Opening } from '../../client/opening';
import type { Display, Ending, Presentation, ClientOptions } from '../../client/client-options';
import { FrameClient } from '../../client/frame-client';
import { isDirection, type Size } from '../../core/grid';
import { Alarm } from '../../core/clock';
import type { GlyphSet } from '../../text/ascii';
import type { Frame } from '../../ui/frame';
import { nameOf, type Input } from '../../ui/input';
import { isLarge } from '../../ui/sizes';
import type { ColourCount } from '../../ui/themes';
import { WHOLE_THREAD, type Share } from '../share';
import { describeScreen } from '../web/describe-screen';
import type { Engine } from './engines';
import { KeyDecoder } from './key-decoder';
import type { Answer } from './key-sequences';
import { LinkProbe } from './link-probe';
import { Painter } from './painter';
import { TerminalQueries } from './queries';
import type { SharedScreen } from './shared-screen';
import { Typeahead } from './typeahead';

const PASTE_MODE = { on: '\x1b[?2004h', off: '\x1b[?2004l' };
const MOUSE_MODE = { on: '\x1b[?1002h\x1b[?1006h', off: '\x1b[?1006l\x1b[?1002l' };
/** Between the two, the terminal shows nothing new. */
const SYNCHRONIZE = { on: '\x1b[?2026h', off: '\x1b[?2026l' };
/** A frame with more characters than this is synchronized. A usual tick has fewer, and saves 16 bytes. */
const LARGE_FRAME = 500;
const BELL = '\x07';

const RETRY_FRAME_MS = 100;
const LAST_ANSWER_MS = 700;
const CTRL_C = Buffer.from('\x03');
/** How long Ctrl-C waits for the keys before it. */
const INTERRUPT_MS = 1000;

/** Carries bytes to a player's terminal, local or on a server. */
export interface Wire {
  write(text: string): void;
  /** Earlier frames have not gone yet, so another would only be stale when it arrived. */
  isCongested(): boolean;
  /** Ctrl-Z, where there is a shell to go back to. */
  suspend?(): void;
}

/** What the command line asks of a visit. */
export interface Launch extends Pick<
  ClientOptions,
  'catalog' | 'storage' | 'ascii' | 'defaults' | 'overrides' | 'browser'
> {
  readonly opening: Opening;
  readonly engine: Engine;
}

/** What the process gives each of its terminals. */
export interface TerminalHost extends Pick<ClientOptions, 'clock' | 'entropy' | 'member'> {
  readonly sharedScreen: SharedScreen;
  readonly share?: Share;
}

/** Runs one client on one terminal. */
export class Terminal implements Display {
  readonly client: FrameClient;
  /** Resolves once the terminal is as it was found. */
  readonly ended: Promise<Ending>;
  /** The terminal's answers to our queries do not count as input. */
  lastInputAt: number;
  private readonly painter: Painter;
  private readonly decoder: KeyDecoder;
  private readonly probe: LinkProbe;
  private readonly queries: TerminalQueries;
  private readonly retry: Alarm;
  private readonly typeahead: Typeahead;
  private readonly interrupt: Alarm;
  /** The last `describeScreen` sent to a browser's page. Undefined on a real terminal. */
  private lastDescription?: string;
  private isEntered = false;
  private mouseIsOn = false;
  private isAway = false;
  private hasEnded = false;
  private isFeeding = false;
  private readonly answerWait: Alarm;
  private onAnswer?: () => void;

  constructor(
    private readonly wire: Wire,
    public size: Size,
    private readonly colours: ColourCount,
    launch: Launch,
    { sharedScreen, share = WHOLE_THREAD, ...host }: TerminalHost,
    glyphs: GlyphSet = 'all',
  ) {
    const { clock } = host;
    let onEnd: ClientOptions['onEnd'] = () => undefined;
    this.ended = new Promise<Ending>((resolve) => (onEnd = resolve)).then((ending) =>
      this.finish(ending),
    );
    this.lastInputAt = clock.now();
    if (launch.browser) this.lastDescription = '';
    this.painter = new Painter(sharedScreen, colours);
    this.queries = new TerminalQueries(glyphs);
    this.retry = new Alarm(clock);
    this.answerWait = new Alarm(clock);
    this.interrupt = new Alarm(clock);
    this.typeahead = new Typeahead(clock, share, () => this.client.screens.loading === 0);
    this.probe = new LinkProbe(clock, (stalled) => this.client.setStalled(stalled));
    this.decoder = new KeyDecoder(
      clock,
      (input) => this.accept(input),
      (answer) => this.hear(answer),
    );
    this.client = new FrameClient({ ...launch, ...host, display: this, onEnd });
    this.client.screens.onLoaded = () => this.typeahead.resume();
    this.client.open(launch.opening);
  }

  get hasPixels(): boolean {
    return this.colours > 0 && this.queries.glyphs === 'all';
  }

  get waitingBytes(): number {
    return this.typeahead.size;
  }

  /** The terminal's answers count at once, even behind keys that must wait. */
  feed(bytes: Buffer, isRest = false): void {
    this.isFeeding = true;
    this.decoder.feed(bytes, isRest);
    this.isFeeding = false;
    this.typeahead.resume();
    // A lone Ctrl-C quits even if earlier keys are stuck. One within a burst waits its turn.
    if (bytes.equals(CTRL_C) && this.waitingBytes > 0 && !this.interrupt.isSet)
      this.interrupt.after(INTERRUPT_MS, () => this.client.quit());
  }

  resize(size: Size): void {
    this.inOrder(() => {
      this.size = size;
      this.wipe();
      this.client.resized();
    });
  }

  /** Does `act` after the input that has come so far. */
  inOrder(act: () => void, size?: number): void {
    if (this.hasEnded) return;
    this.typeahead.add(() => this.client.tasks.guard(act), size);
    if (!this.isFeeding) this.typeahead.resume();
  }

  show(frame: Frame, presentation: Presentation): void {
    const { theme, mouse, ticking, rings } = presentation;
    if (this.isAway) return;
    if (ticking) this.probe.check();
    if (this.wire.isCongested())
      return this.retry.after(RETRY_FRAME_MS, () => this.client.redraw());
    const { painter, queries } = this;
    let text = this.isEntered
      ? ''
      : painter.enter() + queries.questions(frame.ascii) + PASTE_MODE.on;
    const isPage = this.lastDescription !== undefined;
    if (isPage) {
      const description = describeScreen(frame, presentation);
      if (description !== this.lastDescription || !this.isEntered) text += description;
      this.lastDescription = description;
    }
    const window = isPage ? frame : this.size;
    const paint = painter.paint(frame, window, queries.themeFor(theme), queries.glyphs, ticking);
    const mayTear = paint.length > (isLarge(frame) ? 0 : LARGE_FRAME);
    text += mayTear && queries.canSynchronize ? SYNCHRONIZE.on + paint + SYNCHRONIZE.off : paint;
    if (rings) text += BELL;
    if (mouse !== this.mouseIsOn) text += mouse ? MOUSE_MODE.on : MOUSE_MODE.off;
    // Also asked with the first frame, to know before any flight whether this terminal answers.
    // Answers come in order, so once this one is in, no query is still unanswered.
    if (ticking || !this.isEntered) text += this.probe.question();
    this.isEntered = true;
    this.mouseIsOn = mouse;
    if (text !== '') this.wire.write(text);
  }

  wipe(): void {
    this.painter.wipe();
  }

  /** Gives the terminal to the shell until `away` is done, and then redraws with any game paused. */
  async stepAside(away: () => void | Promise<void>): Promise<void> {
    if (this.isAway) return;
    this.isAway = true;
    this.client.setStalled(true);
    await this.lastAnswer();
    if (this.hasEnded) return;
    this.restore();
    await away();
    if (this.hasEnded) return;
    this.isAway = false;
    this.probe.forgetQuestion();
    this.client.setStalled(false);
  }

  private accept(input: Input): void {
    this.lastInputAt = this.client.tasks.now();
    this.probe.heardKey();
    if (this.waitingBytes === 0 && this.steers(input)) return this.deliver(input);
    this.inOrder(() => this.deliver(input), input.kind === 'paste' ? input.text.length + 1 : 1);
  }

  /** Steering skips the queue: it is cheap, and a late turn would crash the ship. */
  private steers(input: Input): boolean {
    const { screens, settings } = this.client;
    const isFlying = screens.top?.ticking === true && screens.loading === 0;
    return isFlying && input.kind === 'key' && isDirection(settings.keys.translate(input).name);
  }

  private deliver(input: Input): void {
    // Click targets are set while drawing, so a pending frame is drawn first.
    if (input.kind === 'press') this.client.showIfDue();
    const { x, y } = this.painter.origin;
    if (nameOf(input) === 'ctrl-z') this.wire.suspend?.();
    else this.client.receive('x' in input ? { ...input, x: input.x - x, y: input.y - y } : input);
  }

  private hear(answer: Answer): void {
    if (answer.about === 'status') {
      this.probe.answered();
      return this.onAnswer?.();
    }
    const { glyphs } = this.queries;
    this.queries.hear(answer);
    if (answer.about === 'synchronized-output') return;
    // Glyphs drawn too wide have run over other cells, and beyond the frame.
    if (this.queries.glyphs !== glyphs) this.wipe();
    if (this.isEntered) this.inOrder(() => this.client.redraw());
    else if (answer.about === 'alternate-scroll') this.wire.write(this.queries.undo());
  }

  private restore(): void {
    if (!this.isEntered) return;
    const modes = (this.mouseIsOn ? MOUSE_MODE.off : '') + PASTE_MODE.off + this.queries.undo();
    this.wire.write(modes + this.painter.leave());
    this.isEntered = this.mouseIsOn = false;
  }

  /** An answer still on its way would be typed into the player's shell. */
  private async lastAnswer(): Promise<void> {
    if (!this.probe.expectsAnswer) return;
    await new Promise<void>((resolve) => {
      this.onAnswer = resolve;
      this.answerWait.after(LAST_ANSWER_MS, resolve);
    });
    this.answerWait.cancel();
  }

  private async finish(ending: Ending): Promise<Ending> {
    this.hasEnded = true;
    this.typeahead.clear();
    this.interrupt.cancel();
    this.restore();
    await this.lastAnswer();
    this.retry.cancel();
    this.probe.close();
    this.decoder.close();
    return ending;
  }
}
