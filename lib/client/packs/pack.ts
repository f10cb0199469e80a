import type { Cancel } from '../../core/clock';
import type { Size } from '../../core/grid';
import { startOf } from '../../games/game-record';
import { costText } from '../../games/level';
import { isLevel, type Save } from '../../games/save';
import { readInBatches } from '../../session/batches';
import {
  levelOf,
  listingsAt,
  medalsIn,
  readPack,
  usualTitleOf,
  type Pack,
  type PackLevel,
} from '../../session/levels';
import { aloud, both, capitalised, phrase, sentence, type Words } from '../../text/phrase';
import { figuresAloud } from '../../text/spoken-figures';
import type { Column } from '../../ui/columns';
import type { Span } from '../../ui/frame';
import type { Action, Actions } from '../../ui/screen';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { ask } from '../kit/dialog';
import { ListScreen, type List, type Load, type PlainList } from '../kit/list';
import { openFile } from '../play/open-file';
import { playLevel } from '../play/play-level';
import { REPLAY_BEST, replayBest } from '../play/replay-screen';
import {
  briefOf,
  clearedIn,
  clearedOf,
  describeMedals,
  headingOf,
  helpMark,
  HELPED,
  medalInList,
  prizeName,
  progressIn,
  yourBest,
} from '../text/medals';
import { LEVELS } from '../text/titles';

const PURPOSE = both(
  'Play the levels in any order. Par or better wins gold, up to a quarter more wins silver, and any other win bronze.',
  'Juega los niveles en el orden que quieras. Con el par o menos ganas el oro; con hasta una cuarta parte más, la plata; con cualquier otra victoria, el bronce.',
);
const HAS_ERRORS = aloud(both('has errors', 'con errores'), both('has errors', 'tiene errores'));
/** The least width at which the top line has room for the medals. */
const WIDE_HEADER = 64;

const COLUMNS: readonly Column<PackLevel>[] = [
  { text: (_, index) => index + 1, width: 3, align: 'right', look: () => Look.quiet },
  {
    title: both('Level', 'Nivel'),
    text: ({ title }) => title,
    look: ({ save }) => (save ? Look.text : Look.warning),
  },
  {
    title: 'Par',
    text: (level) => (level.save ? costIn(level, level.save.par) : HAS_ERRORS),
    width: 12,
    only: 'wide',
    look: () => Look.quiet,
  },
  {
    title: both('Best', 'Récord'),
    text: (level) => costIn(level, level.best?.cost),
    width: 12,
    only: 'wide',
  },
  {
    title: both('Medal', 'Medalla'),
    text: (level) => prizeOf(level)[0],
    width: 9,
    look: (level) => prizeOf(level)[1],
  },
];

function costIn({ save }: PackLevel, cost: number | undefined): Words {
  return save && cost !== undefined ? costText(save.mode, cost) : '–';
}

function prizeOf({ medal, best }: PackLevel): Span {
  if (!best) return ['', Look.good];
  return medal ? medalInList(medal, best) : [both('✓ cleared', '✓ hecho'), Look.good];
}

export function showPack(context: ClientContext, pack: Pack, playsFirst = false): void {
  const list = new PackLevels(context, pack);
  context.screens.push(list.screen);
  if (playsFirst) list.introduce(pack.levels[0]);
}

/** A pack's levels, each with its par, the player's best and its medal. */
class PackLevels implements List<PackLevel> {
  readonly screen: ListScreen<PackLevel>;
  readonly title: Span = [LEVELS, Look.accent];
  readonly purpose = PURPOSE;
  readonly columns = COLUMNS;
  readonly footRows = 3;
  private wasLoaded = false;
  private wasChecked = false;
  /** The row that we last highlighted. Once the player moves away, we stop moving the highlight. */
  private suggested?: number = 0;

  constructor(
    private readonly context: ClientContext,
    private pack: Pack,
  ) {
    this.screen = new ListScreen(context, this);
  }

  get heading(): Words {
    return headingOf(this.pack);
  }

  get plain(): PlainList<PackLevel> {
    const { levels } = this.pack;
    const place = this.screen.picker.index + 1;
    const next = both(`Type next for level ${place}`, `Escribe siguiente para el nivel ${place}`);
    const any = both(
      `or a number from 1 to ${levels.length}`,
      `o un número del 1 al ${levels.length}`,
    );
    return {
      lines: [figuresAloud(clearedIn(levels))],
      details: [describeMedals(medalsIn(levels))],
      listsOnce: true,
      question: levels.length > 0 ? phrase`${next}, ${any}.` : undefined,
      value: (level) =>
        level.best
          ? phrase`${prizeName(level.medal)}${helpMark(level.best.isHelped)}, ${costIn(level, level.best.cost)}`
          : level.save
            ? undefined
            : HAS_ERRORS,
    };
  }

  corner({ width }: Size): Span[] {
    const { levels } = this.pack;
    if (this.wasChecked) return progressIn(levels, width >= WIDE_HEADER);
    return [[clearedOf(undefined, levels.length), Look.quiet]];
  }

  about({ title, save, best, medal, tip }: PackLevel): Span[] {
    const helped = phrase`${HELPED} ${capitalised(prizeName(medal))}${helpMark(true)}. `;
    const brief = save ? briefOf(save) : '';
    const yours = save && best ? sentence(yourBest(save.mode, best.cost)) : '';
    return [
      [aloud('', sentence(title)), Look.text],
      [medal && best?.isHelped ? phrase`${aloud(helped, '')}${brief}` : brief, Look.quiet],
      [tip, Look.text],
      [aloud('', yours), Look.text],
    ];
  }

  /** Reloads on each return, since the player may have won a medal or mended a file. */
  load(show: Parameters<Load<PackLevel>>[0]): Cancel {
    const { tasks, catalog } = this.context;
    if (!this.wasLoaded) return this.check(this.pack, show);
    let stopChecking: Cancel | undefined;
    const stopReading = tasks.compute(readPack, [this.pack.folder, catalog], (pack) => {
      stopChecking = this.check(pack.ok ? pack.value : this.pack, show);
    });
    return () => {
      stopReading();
      stopChecking?.();
    };
  }

  choose(level: PackLevel): Action {
    return { label: both('play', 'jugar'), run: () => this.play(level) };
  }

  rowActions({ best }: PackLevel): Actions {
    if (best) return [replayBest(this.context, best, both('replay your best', 'ver tu récord'))];
    const notYet = both('You have not cleared it yet.', 'Aún no lo has superado.');
    return [{ command: REPLAY_BEST, run: () => this.context.say(notYet) }];
  }

  actions(level: PackLevel | undefined): Actions {
    const name = both('next', 'siguiente');
    const command = { name, does: both('play the next level', 'jugar el nivel siguiente') };
    return [level && { command, run: () => this.play(level) }];
  }

  /** Fills in each level's errors and best result. Until then a row shows what is already known. */
  private check(pack: Pack, show: Parameters<Load<PackLevel>>[0]): Cancel {
    const { tasks, storage, catalog } = this.context;
    const shown = new Map(this.pack.levels.map((level) => [level.file.name, level]));
    const paths = pack.levels.map(({ file }) => file.path);
    const how = { modes: catalog, home: storage.bests.home, isInPack: true };
    this.wasLoaded = true;
    return readInBatches(tasks, listingsAt, [paths, how], (listings, isAll) => {
      const levels = pack.levels.map((level, index) =>
        index < listings.length
          ? levelOf(level.file, listings[index])
          : (shown.get(level.file.name) ?? level),
      );
      this.wasChecked ||= isAll;
      this.pack = { ...pack, levels };
      this.moveHighlight(levels);
      show(levels, isAll);
    });
  }

  /** Moves on to the next level after one is cleared for the first time. */
  private moveHighlight(levels: readonly PackLevel[]): void {
    const { picker } = this.screen;
    const before = picker.highlighted;
    const index = levels.findIndex(({ file }) => file.name === before?.file.name);
    if (picker.index === this.suggested) {
      this.suggested = Math.max(
        0,
        levels.findIndex(({ best }) => !best),
      );
      picker.highlight(this.suggested);
    } else if (index >= 0) {
      this.suggested = undefined;
      picker.highlight(index + (!before?.best && levels[index].best ? 1 : 0));
    }
  }

  /** For a level that was not chosen from the list, which is where its tip is. */
  introduce(level: PackLevel): void {
    const { screens } = this.context;
    if (level.tip.en === '') return this.play(level);
    ask(screens, {
      title: level.title,
      text: [[level.tip, Look.text]],
      answers: [{ label: both('Play', 'Jugar'), choose: () => this.play(level) }],
    });
  }

  private play({ file }: PackLevel): void {
    const { context, screen } = this;
    const index = this.pack.levels.findIndex((level) => level.file.name === file.name);
    const after = this.pack.levels.slice(index + 1).find(({ save }) => save);
    const next = after && { title: after.title, play: () => this.introduce(after) };
    const play = (save: Save): void =>
      isLevel(save)
        ? playLevel(context, startOf(save), { over: screen, next })
        : context.navigator.playSave(save, []);
    this.suggested = undefined;
    screen.picker.highlight(index);
    openFile(context, file, { usualTitle: usualTitleOf(file.name), play });
  }
}
