import { runSliced, type Cancel } from '../../core/clock';
import { byline, costText } from '../../games/level-text';
import { startOf } from '../../games/record';
import { isLevel, type Save } from '../../games/save';
import { readPack, usualTitleOf, type Pack, type PackLevel } from '../../session/levels';
import { both, joined, type Words } from '../../text/phrase';
import { padEnd, shorten } from '../../text/width';
import { drawExcerpt, drawHeader, drawMessage, drawPanel } from '../../ui/chrome';
import type { Frame, Span } from '../../ui/frame';
import { BACK, MOVE, type Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import { Menu, type MenuItem, type MenuRow } from '../../ui/menu';
import type { Screen } from '../../ui/screen';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { openFile } from '../menus/open-file';
import { LEVELS } from '../menus/titles';
import { briefOf, MEDAL_LOOKS, progressIn } from './medals';
import { playLevel } from './play-level';

const PANEL = { x: 0, y: 2, width: 80, height: 16 };
const CREDIT = { x: 2, y: 18, width: 76, height: 1 };
const TIP = { x: 2, y: 19, width: 76, height: 3 };
const WIDTHS = { number: 6, title: 34, par: 13, best: 13, medal: 10 };
const HEADINGS = [
  '',
  both('Level', 'Nivel'),
  'Par',
  both('Best', 'Récord'),
  both('Medal', 'Medalla'),
];

type Item = MenuItem & { readonly level: PackLevel };

/** A pack's levels, each with its par, the player's best and its medal. */
export class PackScreen implements Screen {
  readonly purpose = both(
    'Play the levels in any order. Par or better wins gold, up to a quarter more wins silver, and any other win bronze.',
    'Juega los niveles en el orden que quieras. Con el par o menos ganas el oro; con hasta una cuarta parte más, la plata; con cualquier otra victoria, el bronce.',
  );
  private readonly menu = new Menu<Item>(() => this.items);
  private items: readonly Item[] = [];
  private stopReading?: Cancel;
  private isStale = false;

  constructor(
    private readonly context: ClientContext,
    private pack: Pack,
  ) {
    this.show(pack);
    this.menu.highlight(
      Math.max(
        0,
        pack.levels.findIndex(({ best }) => !best),
      ),
    );
  }

  update(input: Input): void {
    const { screens, navigator } = this.context;
    const best = this.menu.highlighted?.level.best;
    if (nameOf(input) === 'escape') screens.remove(this);
    else if (nameOf(input) === 'r' && best) navigator.showReplay(best.replay);
    else this.menu.update(input);
  }

  draw(frame: Frame): void {
    const { title, author, levels } = this.pack;
    drawHeader(frame, [LEVELS, Look.accent], [], progressIn(levels));
    const heading = author === undefined ? title : joined([title, byline(author)], ', ');
    const area = drawPanel(frame, PANEL, [heading, Look.strong]);
    frame.put(area.x, area.y, cellsOf(frame, HEADINGS).join(''), Look.quiet);
    const rows = { ...area, y: area.y + 1, height: area.height - 1 };
    this.menu.layOut(frame, rows, ({ level }, row) => drawRow(frame, level, row));
    const level = this.menu.highlighted?.level;
    if (level) {
      drawExcerpt(frame, CREDIT, [level.save ? briefOf(level.save) : '', Look.quiet]);
      drawExcerpt(frame, TIP, [level.tip, Look.text]);
    }
    drawMessage(frame, this.context.messages.notice);
  }

  hints(): Hint[] {
    const replay: Hint = ['r', both('replay your best', 'ver tu récord')];
    const hasBest = this.menu.highlighted?.level.best !== undefined;
    return [MOVE, ['enter', both('play', 'jugar')], ...(hasBest ? [replay] : []), BACK];
  }

  /** What covered it may have won a medal, or mended a file. */
  setActive(isActive: boolean): void {
    const { tasks, storage, catalog, screens } = this.context;
    this.stopReading?.();
    if (!isActive) this.isStale = true;
    if (!isActive || !this.isStale) return;
    this.stopReading = runSliced(tasks, readPack(this.pack.folder, storage, catalog), (pack) => {
      if (pack.ok) this.show(pack.value);
      screens.redraw();
    });
  }

  /** From a level that has just been cleared for the first time, the highlight moves on. */
  private show(pack: Pack): void {
    const before = this.menu.highlighted?.level;
    const index = pack.levels.findIndex(({ file }) => file.name === before?.file.name);
    if (index >= 0) this.menu.highlight(index + (!before?.best && pack.levels[index].best ? 1 : 0));
    this.pack = pack;
    this.items = pack.levels.map((level) => ({
      level,
      label: level.title,
      choose: () => this.play(level),
    }));
  }

  private play({ file }: PackLevel): void {
    const { context } = this;
    const play = (save: Save): void =>
      isLevel(save)
        ? playLevel(context, startOf(save), { over: this })
        : context.navigator.playSave(save, []);
    openFile(context, file, { usualTitle: usualTitleOf(file.name), play });
  }
}

function cellsOf(frame: Frame, cells: readonly Words[]): string[] {
  return Object.values(WIDTHS).map((width, index) =>
    padEnd(shorten(frame.say(cells[index]), width - 1), width),
  );
}

function drawRow(frame: Frame, level: PackLevel, { x, y, index, isHighlighted }: MenuRow): void {
  const { title, save, best, medal } = level;
  const cost = (value: number | undefined): Words =>
    save && value !== undefined ? costText(save.mode, value) : '–';
  const cleared: Span = [best ? both('✓ cleared', '✓ hecho') : '', Look.good];
  const [prize, prizeLook] = medal ? MEDAL_LOOKS[medal] : cleared;
  const cells = cellsOf(frame, [
    `${isHighlighted ? '►' : ' '}${String(index + 1).padStart(3)}`,
    title,
    save ? cost(save.par) : both('has errors', 'con errores'),
    cost(best?.cost),
    prize,
  ]);
  const looks = [Look.quiet, save ? Look.text : Look.warning, Look.quiet, Look.text, prizeLook];
  frame.spans(
    x,
    y,
    cells.map((cell, column) => [cell, isHighlighted ? Look.selected : looks[column]]),
  );
}
