import { both, phrase, spokenForm, type Words } from '../../text/phrase';
import { keyNamed } from '../../ui/input';
import type { Outline, PlainCommand, Say } from '../../ui/outline';
import { choicesOf, commandsOf, deliver, type Screen } from '../../ui/screen';
import { Client } from '../client';
import type { PlainClientOptions } from '../client-options';
import type { Opening } from '../opening';
import { describeCommands, runLine } from './commands';
import { speakable } from './speakable';
import { Teller } from './teller';
import { ABOUT_THE_GAME, ANSWER, BACK, HELP, LOOK, QUIT } from './usual-commands';

const WELCOME = both(
  'Type a number or a command, then Enter. The command help lists the others.',
  'Escribe un número o una orden, y presiona Enter. La orden ayuda enumera las demás.',
);

const NEEDS_SCREEN = both(
  'This needs a screen. Type back.',
  'Esto necesita pantalla. Escribe volver.',
);
const AT_HOME = both('This is the main menu.', 'Este es el menú principal.');
const GOODBYE = both('See you soon.', 'Hasta pronto.');

/** A client for a screen reader or a script: typed lines in, sentences out. */
export class PlainClient extends Client<PlainClientOptions> {
  private readonly say: Say;
  private readonly teller: Teller;
  private queue: Promise<void> = Promise.resolve();
  /** Set while a typed line is being handled, to wait for its effects before speaking. */
  private onChange?: () => void;

  constructor(options: PlainClientOptions) {
    // Notices from loading the settings, held until the language is known.
    const early: Words[] = [];
    let say: Say = (...lines) => early.push(...lines);
    super(options, (...lines) => say(...lines));
    say = (...lines) => {
      const texts = lines.map((line) =>
        speakable(this.textOf(spokenForm(line)), this.settings.language),
      );
      for (const text of texts) if (text !== '' && !this.hasEnded) options.say(text);
    };
    this.say = say;
    this.teller = new Teller(say);
    say(WELCOME, ...early);
  }

  override open(opening: Opening): void {
    super.open(opening);
    this.onChange = () => undefined;
    void this.enqueue(() => undefined);
  }

  /** Resolves once the line has had its effect, and the computer has answered it. */
  hear(line: string): Promise<void> {
    return this.enqueue(() => {
      const { top } = this.screens;
      if (!top) return;
      runLine(line, { ...outlineOf(top), commands: this.commandsFor(top) }, this.teller, this.say);
      if (top.hasField) this.teller.askAgain();
    });
  }

  /** Resolves once every line so far has had its effect. */
  idle(): Promise<void> {
    return this.queue;
  }

  override end(error?: unknown): void {
    super.end(error);
    this.onChange?.();
  }

  protected show(): void {
    if (this.onChange) this.onChange();
    else this.tell(false);
  }

  private enqueue(job: () => void): Promise<void> {
    this.queue = this.queue.then(async () => {
      this.onChange = () => undefined;
      this.tasks.guard(job);
      for (let isBusy = true; isBusy;) {
        // Wait twice: a screen may itself wait for the writes, and then start more work.
        await this.tasks.idle();
        await this.tasks.idle();
        isBusy = this.tell(true);
        if (isBusy) await new Promise<void>((resolve) => (this.onChange = resolve));
      }
      this.onChange = undefined;
    });
    return this.queue;
  }

  /** Says what is new on the screen. Returns whether the screen is busy. */
  private tell(isPlayersDoing: boolean): boolean {
    let isBusy = false;
    this.tasks.guard(() => {
      const { top } = this.screens;
      if (!top) return;
      isBusy = this.screens.loading > 0 || top.isLoading === true;
      if (isBusy) return;
      const outline = outlineOf(top);
      this.teller.update(top, outline, isPlayersDoing);
      isBusy = outline.isBusy ?? false;
    });
    return isBusy;
  }

  /** Of two commands with one name, the screen's own wins. */
  private commandsFor(screen: Screen): PlainCommand[] {
    const { say, teller } = this;
    const { offer } = this.news;
    const outline = outlineOf(screen);
    const under = screen.overlay === 'dialog' ? teller.coveredScreen : undefined;
    const game = under && this.screens.has(under) ? outlineOf(under) : outline;
    const quit = (): void => {
      say(phrase`${GOODBYE} ${game.wayBack ?? ''}`);
      this.quit();
    };
    const given: PlainCommand[] = [
      ...(offer ? [{ ...ANSWER, run: () => offer.open() }] : []),
      ...(outline.commands ?? []),
      ...(game.commands ?? []).filter((one) => ABOUT_THE_GAME.some(isNamedAlike(one))),
      { ...LOOK, run: () => teller.repeat(outline) },
      { ...BACK, run: () => this.goBack(screen) },
      { ...QUIT, run: quit },
      { ...HELP, run: () => say(...describeCommands(commands, teller)) },
    ];
    const commands = given.filter((one, index) => given.findIndex(isNamedAlike(one)) === index);
    return commands;
  }

  private goBack(screen: Screen): void {
    if (this.teller.closeValues()) return;
    deliver(screen, keyNamed('escape'));
    if (this.screens.isHome(screen)) this.say(AT_HOME);
  }
}

function isNamedAlike(one: PlainCommand): (other: PlainCommand) => boolean {
  return (other) => other.name.en === one.name.en;
}

function outlineOf(screen: Screen): Outline {
  const outline = screen.outline?.() ?? { title: NEEDS_SCREEN };
  const { choices = [], commands = [] } = outline;
  const actions = screen.actions();
  return {
    ...outline,
    choices: [...choices, ...choicesOf(actions)],
    commands: [...commands, ...commandsOf(actions)],
  };
}
