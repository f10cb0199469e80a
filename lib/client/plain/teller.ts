import { phrase, say, sentence, spokenForm, type Phrase, type Words } from '../../text/phrase';
import { activate, firstDigitOf } from '../../ui/menu';
import { describeChoice, type Choice, type Outline, type Say } from '../../ui/outline';
import type { Screen } from '../../ui/screen';

const keyOf = (words: Words | undefined): string => say(spokenForm(words ?? ''), 'en');

/** Remembers what the player has been told of a screen, so as to tell only what is new. */
export class Teller {
  /** The choices as last said, so that a list that changes by itself does not renumber them. */
  choices: readonly Choice[] = [];
  private screen?: Screen;
  /** The screen under any dialog, with its choices, which are not repeated when the dialog closes. */
  private covered?: { readonly screen: Screen; readonly choices: readonly Choice[] };
  private title = '';
  private question = '';
  /** While the values of one setting are listed: that setting, and the list that it is in. */
  private dial?: { readonly choice: Choice; readonly among: readonly Choice[] };
  private readonly linesTold = new WeakMap<Screen, Set<string>>();
  private readonly lessonsTold = new Set<string>();

  constructor(private readonly say: Say) {}

  get firstNumber(): number {
    return firstDigitOf(this.choices);
  }

  get coveredScreen(): Screen | undefined {
    return this.covered?.screen;
  }

  update(screen: Screen, outline: Outline, isPlayersDoing: boolean): void {
    const { title, choices = [], question, isBusy } = outline;
    const { screen: last, covered } = this;
    const isNew = screen !== last || keyOf(title) !== this.title;
    this.screen = screen;
    this.title = keyOf(title);
    if (last && last !== screen && last.overlay !== 'dialog')
      this.covered = { screen: last, choices: this.choices };
    if (isNew) {
      this.say(sentence(title));
      this.askAgain();
    }
    if (outline.listsOnce) {
      this.choices = choices;
      const listed = choices.map((choice, index) => this.numbered(choice, index));
      this.tellNewLines(screen, { ...outline, lines: [...(outline.lines ?? []), ...listed] });
    } else {
      this.tellNewLines(screen, outline);
      if (last?.overlay === 'dialog' && screen === covered?.screen) {
        this.choices = covered.choices;
        this.updateChoices(choices, true);
      } else if (isNew) this.list(choices);
      else if (!this.dial) this.updateChoices(choices, isPlayersDoing);
    }
    if (isBusy || keyOf(question) === this.question) return;
    this.question = keyOf(question);
    this.say(question ?? '');
  }

  repeat({ title, lines = [], details = [], choices = [] }: Outline): void {
    this.say(...[title, ...lines, ...details].map(sentence));
    this.list(choices);
    this.askAgain();
  }

  askAgain(): void {
    this.question = '';
  }

  choose(choice: Choice): void {
    const { dial, choices: among } = this;
    if (choice.values && !choice.choose) {
      this.say(describeChoice(choice));
      this.list(choice.values());
      this.dial = { choice, among };
      return;
    }
    this.dial = undefined;
    // Forget the old value, so that the setting is said again even if it has not changed.
    if (dial)
      this.choices = dial.among.map((one) => (one === dial.choice ? { ...one, value: '' } : one));
    activate(choice);
  }

  /** Gives whether a setting's values were being listed. */
  closeValues(): boolean {
    const { dial } = this;
    if (dial) this.list(dial.among);
    return dial !== undefined;
  }

  private tellNewLines(screen: Screen, { lines = [], lessons = [] }: Outline): void {
    const told = this.linesTold.get(screen);
    const learnt = lessons.map(keyOf).filter((key) => this.lessonsTold.has(key));
    const known = new Set([...(told ?? []), ...learnt]);
    this.say(...lines.filter((line) => !known.has(keyOf(line))).map(sentence));
    this.linesTold.set(screen, new Set(lines.map(keyOf)));
    for (const lesson of lessons) this.lessonsTold.add(keyOf(lesson));
  }

  private list(choices: readonly Choice[]): void {
    this.choices = choices;
    this.dial = undefined;
    this.say(...choices.map((choice, index) => this.numbered(choice, index)));
  }

  private numbered(choice: Choice, index: number): Phrase {
    return phrase`${index + this.firstNumber}. ${describeChoice(choice)}`;
  }

  private updateChoices(fresh: readonly Choice[], isPlayersDoing: boolean): void {
    const told = this.choices;
    const isSame =
      fresh.length === told.length &&
      fresh.every(({ label }, index) => keyOf(label) === keyOf(told[index].label));
    if (!isSame) return isPlayersDoing || told.length === 0 ? this.list(fresh) : undefined;
    this.choices = fresh;
    if (!isPlayersDoing) return;
    const changed = fresh.filter(({ value }, index) => keyOf(value) !== keyOf(told[index].value));
    this.say(...changed.map(describeChoice));
  }
}
