import { both, type Words } from '../../text/phrase';
import { inert } from '../../text/width';
import { keyNamed } from '../../ui/input';
import type { Command, Outline, Say } from '../../ui/outline';
import type { Screen } from '../../ui/screen';
import { Client } from '../client';
import type { PlainClientOptions } from '../client-options';
import { TALK_KEY } from '../news-line';
import type { Opening } from '../opening';
import { describeCommands, obey } from './commands';
import { Teller } from './teller';

const WELCOME = both(
  'Type a number or a command, then Enter. The command help lists the others.',
  'Escribe un número o una orden, y pulsa Intro. La orden ayuda enumera las demás.',
);

const NEEDS_SCREEN = both(
  'This needs a screen. Type back.',
  'Esto necesita pantalla. Escribe volver.',
);
const GOODBYE = both('See you soon.', 'Hasta pronto.');
const KEPT = both(
  'See you soon. Continue will bring this game back.',
  'Hasta pronto. Podrás retomar la partida con Continuar.',
);

/** What a screen reader would spell out, or pass over without a pause. */
function speakable(text: string): string {
  return inert(text).replaceAll(' · ', ', ').replace(/✓ ?/g, '').trim();
}

/** A client for a screen reader or a script: typed lines in, sentences out. */
export class PlainClient extends Client<PlainClientOptions> {
  private readonly say: Say;
  private readonly teller: Teller;
  private queue: Promise<void> = Promise.resolve();
  /** Set while a line is being dealt with. The screen is told once its effects have settled. */
  private onChange?: () => void;

  constructor(options: PlainClientOptions) {
    // A notice about the settings comes before there is a language to say it in.
    const early: Words[] = [];
    let say: Say = (...lines) => early.push(...lines);
    super(options, (...lines) => say(...lines));
    say = (...lines) => {
      const texts = lines.map((line) => speakable(this.textOf(line)));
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
      const outline = outlineOf(top);
      const commands = this.commandsFor(top, outline);
      obey(line, { ...outline, commands }, this.teller, this.say);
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
        // Twice, since a screen may itself wait for the writes before it brings itself up to date.
        await this.tasks.idle();
        await this.tasks.idle();
        isBusy = false;
        this.tasks.guard(() => (isBusy = this.tell(true)));
        if (isBusy as boolean) await new Promise<void>((resolve) => (this.onChange = resolve));
      }
      this.onChange = undefined;
    });
    return this.queue;
  }

  /** Gives whether the screen is busy. */
  private tell(isPlayersDoing: boolean): boolean {
    const { top } = this.screens;
    if (!top) return false;
    const outline = outlineOf(top);
    this.teller.update(top, outline, isPlayersDoing);
    return outline.isBusy ?? false;
  }

  private commandsFor(screen: Screen, outline: Outline): Command[] {
    const { offer } = this.news;
    const answer: Command = {
      name: both('answer', 'responder'),
      aliases: [TALK_KEY],
      does: both('reply to the invitation', 'contestar a la invitación'),
      run: () => offer?.open(),
    };
    const look: Command = {
      name: both('look', 'mirar'),
      does: both('hear this screen again, in full', 'oír de nuevo esta pantalla, entera'),
      run: () => this.teller.repeat(outline),
    };
    const back: Command = {
      name: both('back', 'volver'),
      aliases: ['atrás', 'cancel', 'cancelar'],
      does: both('leave this screen', 'dejar esta pantalla'),
      run: () => this.goBack(screen),
    };
    const quit: Command = {
      name: both('quit', 'salir'),
      does: both(
        'close the program, which saves a game in progress',
        'cerrar el programa, que guarda la partida en curso',
      ),
      run: () => {
        this.say(outline.commands?.some(({ name }) => name.en === 'save') ? KEPT : GOODBYE);
        this.end();
      },
    };
    const help: Command = {
      name: both('help', 'ayuda'),
      aliases: ['?'],
      does: both('hear this list', 'oír esta lista'),
      run: () => this.say(...describeCommands({ ...outline, commands: all }, this.teller)),
    };
    const given = [...(offer ? [answer] : []), ...(outline.commands ?? []), look, back, quit, help];
    const all = given.filter(
      ({ name }, index) => given.findIndex((other) => other.name.en === name.en) === index,
    );
    return all;
  }

  private goBack(screen: Screen): void {
    if (this.teller.closeValues()) return;
    screen.update(keyNamed('escape'));
    if (this.screens.isHome(screen))
      this.say(both('This is the main menu.', 'Este es el menú principal.'));
  }
}

function outlineOf(screen: Screen): Outline {
  return screen.outline?.() ?? { title: NEEDS_SCREEN };
}
