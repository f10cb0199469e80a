import { Alarm } from '../../core/clock';
import type { LevelFile } from '../../repository/levels/level-files';
import { both, phrase } from '../../text/phrase';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { ask, CANCEL, confirm, tell } from '../dialog';
import { TOOL_TEXTS } from './text';

/** The most work that a crash or a power cut can cost. */
const DRAFT_MS = 1000;

type Needs = Pick<ClientContext, 'screens' | 'tasks' | 'messages' | 'reportUnsaved'>;

/** Writes a level's file when told to, and a draft of whatever is not in it yet. */
export class LevelSaver {
  private readonly nextDraft: Alarm;
  /** What the file holds. */
  private saved?: string;
  /** What the editor began with: that, or a new level. */
  private readonly start: string;
  /** What the draft was last told to hold, or null if that failed. */
  private drafted?: string | null;
  private isGivenUp = false;

  constructor(
    private readonly context: Needs,
    readonly file: LevelFile,
    private readonly textNow: () => string,
    { saved, text, draft }: { saved?: string; text: string; draft?: string },
  ) {
    this.saved = saved;
    this.start = text;
    this.drafted = draft;
    this.nextDraft = new Alarm(context.tasks);
  }

  get isSaved(): boolean {
    return this.textNow() === this.saved;
  }

  get hasFile(): boolean {
    return this.saved !== undefined;
  }

  private get hasWorkToLose(): boolean {
    return !this.isGivenUp && this.textNow() !== (this.saved ?? this.start);
  }

  /** What the file holds now, since it may have been changed as text. */
  reread(): string | undefined {
    const stored = this.file.read();
    if (!stored.ok) this.context.messages.notice = { text: stored.error, tone: 'bad' };
    else this.saved = stored.value.saved;
    return stored.ok ? this.saved : undefined;
  }

  noteChange(): void {
    if (!this.nextDraft.isSet) this.nextDraft.after(DRAFT_MS, () => this.writeDraft());
  }

  /** Also on the way out, whatever the cause. `then` runs if nothing is lost. */
  writeDraft(then?: () => void): void {
    const { tasks, reportUnsaved } = this.context;
    this.nextDraft.cancel();
    const text = this.hasWorkToLose ? this.textNow() : undefined;
    // A dead link may be noticed late, when its player is already at work again on another.
    if (text === this.drafted) return tasks.await(this.file.idle(), then);
    this.drafted = text;
    // In the promise itself, since a client that has ended runs no more callbacks.
    const writing = this.file.writeDraft(text).then((written) => {
      if (written.ok) return true;
      this.drafted = null;
      reportUnsaved(written.error);
      return false;
    });
    tasks.await(writing, (isWritten) => isWritten && then?.());
  }

  save(then?: () => void): void {
    const stored = this.file.read();
    // If it cannot be read, it cannot be told what would be lost.
    if (stored.ok && [this.saved, this.textNow(), undefined].includes(stored.value.saved))
      return this.write(then);
    const question = both(
      'The file has changed since you opened it. Saving replaces those changes with yours.',
      'El archivo cambió desde que lo abriste. Si guardas, tus cambios reemplazan a esos.',
    );
    confirm(this.context.screens, question, both('Replace it', 'Reemplazarlo'), () =>
      this.write(then),
    );
  }

  /** Runs `leave` once the player has said what becomes of any unsaved work. */
  askToLeave(leave: () => void): void {
    if (!this.hasWorkToLose) return this.writeDraft(leave);
    const giveUp = (): void => {
      this.isGivenUp = true;
      this.writeDraft(leave);
    };
    ask(this.context.screens, {
      title: both('Leave the editor?', '¿Salir del editor?'),
      text: [[both('Your changes are not saved.', 'Tus cambios están sin guardar.'), Look.text]],
      answers: [
        { label: both('Save and leave', 'Guardar y salir'), choose: () => this.save(leave) },
        {
          label: both('Leave, and keep them as a draft', 'Salir y dejarlos como borrador'),
          choose: () => this.writeDraft(leave),
        },
        { label: both('Leave without saving', 'Salir sin guardar'), choose: giveUp },
        { label: CANCEL },
      ],
    });
  }

  private write(then?: () => void): void {
    const { tasks, screens, messages } = this.context;
    const text = this.textNow();
    tasks.await(this.file.write(text), (written) => {
      if (!written.ok)
        return void tell(screens, TOOL_TEXTS.save.label, [[written.error, Look.bad]]);
      this.saved = text;
      messages.notice = {
        text: phrase`${both('Saved in', 'Guardado en')} ${this.file.shownPath}`,
        tone: 'good',
      };
      screens.redraw();
      this.writeDraft(then);
    });
  }
}
