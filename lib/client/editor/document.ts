import { sum } from '../../core/lists';
import type { Mode } from '../../games/mode';
import type { Save } from '../../games/save';
import type { Reading } from '../../repository/syntax/problems';
import { checkLevel } from '../../session/level-check';
import type { ClientContext } from '../context';
import { afterReading } from '../kit/waiting';

const MOST_UNDOS = 200;
/** The total length of the texts kept for undo. Only a very large file reaches it. */
const MOST_UNDO_LENGTH = 2 * 1024 * 1024;

/** A level being edited. It is the file's text, and every edit is a function from text to text. */
export class Document {
  /** The text as an unfinished drag or shape would leave it. Shown until that ends. */
  preview?: string;
  private readonly past: string[] = [];
  private future: string[] = [];
  private checked?: { text: string; reading: Reading<Save> };
  private isChecking = false;

  constructor(
    private current: string,
    readonly mode: Mode,
    private readonly context: Pick<ClientContext, 'screens' | 'tasks' | 'catalog'>,
    private readonly onChange: () => void,
  ) {}

  get text(): string {
    return this.current;
  }

  get shown(): string {
    return this.preview ?? this.current;
  }

  /** The checker's latest result. On a server it may lag an edit or so behind. */
  get reading(): Reading<Save> {
    this.check();
    return this.checked?.reading ?? { problems: [] };
  }

  get isChecked(): boolean {
    this.check();
    return this.checked?.text === this.shown;
  }

  /** Calls `then` once the checker has caught up with the current text. */
  whenChecked(then: (reading: Reading<Save>) => void): void {
    const { context, shown: text } = this;
    if (this.checked?.text === text) return then(this.checked.reading);
    afterReading(context, checkLevel, [text, context.catalog], (reading) => {
      this.checked = { text, reading };
      then(reading);
    });
  }

  change(text: string): void {
    this.preview = undefined;
    if (text === this.current) return;
    const { past } = this;
    past.push(this.current);
    while (past.length > MOST_UNDOS || sum(past.map(({ length }) => length)) > MOST_UNDO_LENGTH)
      past.shift();
    this.future = [];
    this.current = text;
    this.onChange();
  }

  /** False if there is nothing to undo. */
  undo(): boolean {
    return this.travel(this.past, this.future);
  }

  redo(): boolean {
    return this.travel(this.future, this.past);
  }

  /** One job at a time, so that quick edits leave no queue of them. */
  private check(): void {
    const { tasks, catalog, screens } = this.context;
    const text = this.shown;
    if (this.isChecking || this.checked?.text === text) return;
    this.isChecking = true;
    let isLate = false;
    tasks.compute(checkLevel, [text, catalog], (reading) => {
      this.isChecking = false;
      this.checked = { text, reading };
      if (isLate) screens.redraw();
    });
    isLate = true;
  }

  private travel(from: string[], to: string[]): boolean {
    const text = from.pop();
    if (text === undefined) return false;
    to.push(this.current);
    this.current = text;
    this.onChange();
    return true;
  }
}
