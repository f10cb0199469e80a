import type { Cancel } from '../../core/clock';
import type { Size } from '../../core/grid';
import { startOf } from '../../games/game-record';
import { costText } from '../../games/level';
import { isLevel, type Save } from '../../games/save';
import { readInBatches } from '../../session/batches';
import {
  levelOf,
  listingsAt,
  readPack,
  usualTitleOf,
  type Pack,
  type PackLevel,
} from '../../session/levels';
import { both, type Words } from '../../text/phrase';
import { padEnd, shorten } from '../../text/width';
import { below, drawHeader } from '../../ui/chrome';
import type { Frame, Span } from '../../ui/frame';
import { BACK, MOVE, type Hint } from '../../ui/hints';
import { nameOf, type Input } from '../../ui/input';
import { drawListPanel, sizeForList } from '../../ui/list-panel';
import { Menu, type MenuItem, type MenuRow } from '../../ui/menu';
import type { Outline } from '../../ui/outline';
import type { Screen } from '../../ui/screen';
import { isNarrow } from '../../ui/sizes';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { openFile, replayBest } from '../menus/open-file';
import { LEVELS } from '../menus/titles';
import { afterReading, holdKeys } from '../menus/waiting';
import { briefOf, clearedOf, headingOf, MEDAL_LOOKS, progressIn, yourBest } from './medals';
import { outlinePack } from './pack-outline';
import { playLevel } from './play-level';

const HAS_ERRORS = both('has errors', 'con errores');
const FOOT_ROWS = 4;
const WIDTHS = { number: 6, title: 34, par: 13, best: 13, medal: 10 };
/** From here on the top line has room for the medals. */
const WIDE_HEADER = 64;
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
  private isChecked = false;
  private wasChecked = false;
  /** Until the player presses a key, the highlight goes to the first level that is not cleared. */
  private isUntouched = true;

  constructor(
    private readonly context: ClientContext,
    private pack: Pack,
  ) {
    this.show(pack);
  }

  update(input: Input): void {
    const best = this.menu.highlighted?.level.best;
    this.isUntouched = false;
    if (nameOf(input) === 'escape') this.context.screens.remove(this);
    else if (nameOf(input) === 'r' && best) replayBest(this.context, best);
    else this.menu.update(input);
  }

  sizeIn(window: Size): Size {
    return sizeForList(window, this.items.length);
  }

  draw(frame: Frame): void {
    const level = this.menu.highlighted?.level;
    const { levels } = this.pack;
    const progress: Span[] = this.wasChecked
      ? progressIn(levels, frame.width >= WIDE_HEADER)
      : [[clearedOf(undefined, levels.length), Look.quiet]];
    drawHeader(frame, [LEVELS, Look.accent], [], progress);
    const area = drawListPanel(frame, {
      title: [headingOf(this.pack), Look.strong],
      foot: level ? footOf(level, isNarrow(frame)) : [],
      footRows: FOOT_ROWS,
      notice: this.context.messages.notice,
    });
    const hasHeadings = !isNarrow(frame);
    if (hasHeadings) frame.put(area.x, area.y, cellsOf(frame, HEADINGS, area).join(''), Look.quiet);
    const rows = below(area, area.y + (hasHeadings ? 1 : 0));
    frame.focus = rows;
    this.menu.layOut(frame, rows, (item, row) => drawRow(frame, item.level, row));
  }

  outline(): Outline {
    const outline = outlinePack(this.pack, this.menu.highlighted?.level, {
      play: (level) => {
        this.isUntouched = false;
        this.menu.highlight(this.pack.levels.indexOf(level));
        this.play(level);
      },
      replay: (best) => replayBest(this.context, best),
    });
    return { ...outline, isBusy: !this.isChecked };
  }

  hints(): Hint[] {
    const replay: Hint = ['r', both('replay your best', 'ver tu récord')];
    const hasBest = this.menu.highlighted?.level.best !== undefined;
    return [MOVE, ['enter', both('play', 'jugar')], ...(hasBest ? [replay] : []), BACK];
  }

  /** What covered it may have won a medal, or mended a file. */
  setActive(isActive: boolean): void {
    const { context } = this;
    this.stopReading?.();
    this.isChecked = false;
    if (!isActive) this.isStale = true;
    else if (!this.isStale) this.check(this.pack);
    else
      afterReading(context, readPack, [this.pack.folder, context.catalog], (pack) =>
        this.check(pack.ok ? pack.value : this.pack),
      );
  }

  /** Finds each level's errors and its best. Meanwhile a row stays as it was, or as it was skimmed. */
  private check(pack: Pack): void {
    const { tasks, storage, catalog } = this.context;
    const shown = new Map(this.pack.levels.map((level) => [level.file.name, level]));
    const paths = pack.levels.map(({ file }) => file.path);
    const how = { modes: catalog, home: storage.bests.home, isInPack: true };
    this.stopReading?.();
    const release = holdKeys(this.context);
    const stop = readInBatches(tasks, listingsAt, [paths, how], (listings, isAll) => {
      const levels = pack.levels.map((level, index) =>
        index < listings.length
          ? levelOf(level.file, listings[index])
          : (shown.get(level.file.name) ?? level),
      );
      this.isChecked = isAll;
      this.wasChecked ||= isAll;
      this.show({ ...pack, levels });
      release();
    });
    this.stopReading = () => {
      stop();
      release();
    };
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
    const next = pack.levels.findIndex(({ best }) => !best);
    if (this.isUntouched) this.menu.highlight(Math.max(0, next));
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

/** A narrow row has no columns for the par and the best, so they are told here. */
function footOf({ save, best, tip }: PackLevel, isRowNarrow: boolean): Span[] {
  if (isRowNarrow && !save) return [[HAS_ERRORS, Look.warning]];
  const yours =
    isRowNarrow && save && best ? [[yourBest(save.mode, best.cost), Look.strong] as const] : [];
  return [...yours, [save ? briefOf(save) : '', Look.quiet], [tip, Look.text]];
}

function cellsOf(frame: Frame, cells: readonly Words[], { width }: Size): string[] {
  const title = width - WIDTHS.number - WIDTHS.medal;
  const widths = isNarrow(frame) ? { ...WIDTHS, title, par: 0, best: 0 } : WIDTHS;
  return Object.values(widths).map((room, index) =>
    room === 0 ? '' : padEnd(shorten(frame.say(cells[index]), room - 1), room),
  );
}

function drawRow(frame: Frame, level: PackLevel, row: MenuRow): void {
  const { x, y, index, isHighlighted } = row;
  const { title, save, best, medal } = level;
  const cost = (value: number | undefined): Words =>
    save && value !== undefined ? costText(save.mode, value) : '–';
  const cleared: Span = [best ? both('✓ cleared', '✓ hecho') : '', Look.good];
  const [prize, prizeLook] = medal ? MEDAL_LOOKS[medal] : cleared;
  const cells = cellsOf(
    frame,
    [
      `${isHighlighted ? '►' : ' '}${String(index + 1).padStart(3)}`,
      title,
      save ? cost(save.par) : HAS_ERRORS,
      cost(best?.cost),
      prize,
    ],
    row,
  );
  const looks = [Look.quiet, save ? Look.text : Look.warning, Look.quiet, Look.text, prizeLook];
  frame.spans(
    x,
    y,
    cells.map((cell, column) => [cell, isHighlighted ? Look.selected : looks[column]]),
  );
}
