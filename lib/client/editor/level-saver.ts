import { Alarm } from '../../core/clock';
import type { LevelFile } from '../../repository/levels/level-files';
import { both, phrase } from '../../text/phrase';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { ask, CANCEL, confirm, LEAVE_UNSAVED, SAVE_AND_LEAVE, tell } from '../kit/dialog';
import { TOOL_TEXTS } from './text';

/** How soon after an edit the draft is written. */
const DRAFT_MS = 1000;

type Needs = Pick<ClientContext, 'screens' | 'tasks' | 'messages' | 'reportUnsaved'>;

/** Saves a level's file on request, and keeps a draft of unsaved edits. */
export class LevelSaver {
  private readonly nextDraft: Alarm;
  /** The text of the file when last read or written. */
  private saved?: string;
  /** The text that the editor opened with: the file's, or a new level's. */
  private readonly start: string;
  /** The text last written as the draft, or null if that write failed. */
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

  /** Reads the file again, since it may have been edited by hand. */
  reread(): string | undefined {
    const stored = this.file.read();
    if (!stored.ok) this.context.messages.notice = { text: stored.error, tone: 'bad' };
    else this.saved = stored.value.saved;
    return stored.ok ? this.saved : undefined;
  }

  noteChange(): void {
    if (!this.nextDraft.isSet) this.nextDraft.after(DRAFT_MS, () => this.writeDraft());
  }

  /** Also called whenever the editor closes. `then` runs only if the draft is safe. */
  writeDraft(then?: () => void): void {
    const { tasks, reportUnsaved } = this.context;
    this.nextDraft.cancel();
    const text = this.hasWorkToLose ? this.textNow() : undefined;
    // Skip an unchanged draft: after a dead link, the player may already be editing it elsewhere.
    if (text === this.drafted) return tasks.await(this.file.idle(), then);
    this.drafted = text;
    // Handled in the promise, since a client that has ended runs no more callbacks.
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
    // Overwrite without asking only if the file is readable, and nobody else has changed it.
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
        { label: SAVE_AND_LEAVE, choose: () => this.save(leave) },
        {
          label: both('Leave, and keep them as a draft', 'Salir y dejarlos como borrador'),
          choose: () => this.writeDraft(leave),
        },
        { label: LEAVE_UNSAVED, choose: giveUp },
        { label: CANCEL },
      ],
    });
  }

  private write(then?: () => void): void {
    const { tasks, screens, messages } = this.context;
    const text = this.textNow();
    tasks.await(this.file.write(text), (written) => {
      if (!written.ok) return tell(screens, TOOL_TEXTS.save.label, [[written.error, Look.bad]]);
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
