import { Alarm } from '../../core/clock';
import { unpack } from '../../core/workers';
import { isHandMade } from '../../games/game-record';
import { humanSeatsIn, isClassic, type Career, type Feats, type Mode } from '../../games/mode';
import { isPractice, type Save } from '../../games/save';
import { serverHooks } from '../../hub/member';
import type { Objection } from '../../hub/names';
import type { AutosaveSlot } from '../../repository/saves/autosaves';
import { NO_ROOM } from '../../repository/storage';
import { identify, newId } from '../../session/game-id';
import {
  DEALING,
  dealSave,
  newSave,
  optionsOfRequest,
  type GameRequest,
} from '../../session/new-save';
import { openGame, type Origin } from '../../session/open-game';
import { readShownRows, tableOf } from '../../session/tables';
import { nameKey } from '../../text/names';
import { both, say, type Words } from '../../text/phrase';
import type { Span } from '../../ui/frame';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { Dialog, tell } from '../kit/dialog';
import { askForName, fixedName, YOUR_NAME } from '../kit/name-prompt';
import { afterWaiting } from '../kit/waiting';
import { AGAIN } from '../text/titles';
import { optionsToPlayAgain, placeOnLadder, withFeats } from './career';
import type { GhostRace } from './ghost-race';
import { askAboutDaily, askAboutRewinding } from './one-try';
import { PlayScreen } from './play-screen';
import { describeStanding } from './standing';
import { suggest } from './suggest';

// Opens a session that belongs to one client: alone, against the computer, or at one keyboard.

type Names = readonly (string | undefined)[];

const NAME_IN_USE = both(
  'Another player in this game has that name.',
  'Otro jugador de esta partida ya tiene ese nombre.',
);
const EDITED = both(
  'This game was edited, so it will not be verified.',
  'Esta partida está editada: no quedará verificada.',
);
const DAY_IS_OVER = both(
  'The day of this daily game is over, so it is now practice.',
  'El día de esta partida ya terminó, así que ahora es de práctica.',
);

/** A name is asked for once. Only the classic soup has it confirmed each time, by its rules. */
function rememberedName(
  { settings }: Pick<ClientContext, 'settings'>,
  mode: Mode,
): string | undefined {
  return mode.asksNameFirst && isClassic(mode) ? undefined : settings.values.player;
}

export function startGame(
  context: ClientContext,
  mode: Mode,
  request: GameRequest,
  askEveryName: boolean,
): void {
  const own = fixedName(context);
  const people = mode.humanSeats(optionsOfRequest(mode, request)).length;
  const wanted = mode.asksNameFirst || askEveryName ? people : 0;
  const [given = rememberedName(context, mode), ...others] = request.names ?? [];
  const first = own ?? given;
  const { settings } = context;
  if (!own && given && settings.values.player === undefined) settings.change({ player: given });
  const known = first === undefined && others.length === 0 ? [] : [first, ...others];
  const origin = request.seed === undefined ? 'dealt' : 'chosen';
  const begin = (daily: GameRequest, notes: readonly Words[]): void =>
    askNames(context, known, wanted, (names) =>
      placeOnLadder(context, mode, { ...request, ...daily, names }, (placed, rung) =>
        deal(context, mode, placed, (save) =>
          open(context, save, {
            origin,
            notes: [...notes, ...rung.notes],
            mayRedeal: !request.daily,
            climbs: rung.isNext,
          }),
        ),
      ),
    );
  if (request.daily) askAboutDaily(context, mode, begin);
  else begin({}, []);
}

/** Starts a flight on the board that `request` names, against a ghost. Playing again repeats it. */
export function startRace(
  context: ClientContext,
  mode: Mode,
  request: GameRequest,
  race: GhostRace,
): void {
  const names = [fixedName(context) ?? rememberedName(context, mode)];
  const again = (): void => startRace(context, mode, request, race);
  deal(context, mode, { ...request, names }, (save) =>
    open(context, save, { origin: 'chosen', notes: [], mayRedeal: false, race, again }),
  );
}

/** A slow deal shows a dialog after this long, and adds a dot at the same interval. */
const DOT_MS = 150;

function deal(
  context: ClientContext,
  mode: Mode,
  request: GameRequest,
  then: (save: Save & { id: string }) => void,
): void {
  const { tasks, screens, entropy, member, isPlain } = context;
  const finish = (save: Save): void => then({ ...save, id: newId(entropy) });
  if (!mode.dealRound) return finish(newSave(mode, request, tasks.date(), entropy()));
  const dealer = { workers: tasks.workers, dailies: member?.hub.dailyDeals };
  const dialog = new Dialog(screens, { title: DEALING, text: [], answers: [] });
  const alarm = new Alarm(tasks);
  const showDots = (count: number): void => {
    if (count === 1) screens.push(dialog);
    if (isPlain) return;
    dialog.question.text = [['·'.repeat(count), Look.accent]];
    screens.redraw();
    alarm.after(DOT_MS, () => showDots(count + 1));
  };
  dialog.busy = true;
  alarm.after(DOT_MS, () => showDots(1));
  afterWaiting(context, dealSave(dealer, mode, request, tasks.date(), entropy()), (save) => {
    alarm.cancel();
    screens.remove(dialog);
    finish(save);
  });
}

export function playSave(
  context: ClientContext,
  save: Save,
  notes: readonly Words[],
  slot?: AutosaveSlot,
): void {
  if (slot) return nameAndOpen(context, save, notes, slot);
  const options = save.mode.rules.optionsOf(save.state);
  askAboutRewinding(context, save, (more) =>
    placeOnLadder(context, save.mode, { options }, ({ isPractice = false }, rung) =>
      nameAndOpen(context, { ...save, practice: save.practice || isPractice }, [
        ...notes,
        ...more,
        ...rung.notes,
      ]),
    ),
  );
}

function nameAndOpen(
  context: ClientContext,
  save: Save,
  notes: readonly Words[],
  slot?: AutosaveSlot,
): void {
  const { entropy } = context;
  const people = humanSeatsIn(save.mode, save.state);
  const seat = people[0] - 1;
  // On a shared table, a player may only use their own name.
  const own = (people.length === 1 ? fixedName(context) : undefined) ?? save.names[seat];
  const wanted = save.mode.asksNameFirst && !slot ? 1 : 0;
  askNames(context, own === undefined ? [] : [own], wanted, ([name]) => {
    const named = identify({ ...save, names: save.names.with(seat, name) }, entropy);
    // A save with no id was never played, so its author chose the seed.
    const origin = save.id === undefined ? 'chosen' : 'continued';
    const wasEdited = save.edited && !isHandMade(save);
    open(context, named, {
      origin,
      notes: wasEdited ? [...notes, EDITED] : notes,
      slot,
      mayRedeal: false,
      climbs: save.mode.career?.locked !== undefined,
    });
  });
}

function askNames(
  context: Pick<ClientContext, 'screens' | 'settings'>,
  known: Names,
  wanted: number,
  then: (names: Names) => void,
): void {
  if (known.length >= wanted) return then(known);
  const { screens, settings } = context;
  const isFirst = known.length === 0;
  const player = both(`Player ${known.length + 1}`, `Jugador ${known.length + 1}`);
  const fallback = wanted > 1 ? say(player, settings.language) : undefined;
  const suggestion = (isFirst ? settings.values.player : undefined) ?? fallback;
  const onName = (name: string): void => {
    if (isFirst && name !== suggestion) settings.change({ player: name });
    askNames(context, [...known, name], wanted, then);
  };
  const objectTo = (name: string): Objection | undefined =>
    known.some((other) => other !== undefined && nameKey(other) === nameKey(name))
      ? { reason: NAME_IN_USE }
      : undefined;
  askForName(screens, wanted > 1 ? player : YOUR_NAME, suggestion, onName, objectTo);
}

/** Whether a new game may begin. If not, the player is told why. */
export function mayOpen(
  { screens, storage, member }: Pick<ClientContext, 'screens' | 'storage' | 'member'>,
  mode: Mode,
  needsRoom: boolean,
): boolean {
  const refusal = member?.hub.noNewGames ?? (needsRoom && !storage.hasRoom() ? NO_ROOM : undefined);
  if (refusal) tell(screens, mode.game.title, [[refusal, Look.warning]]);
  return !refusal;
}

interface Launch {
  readonly origin: Origin;
  readonly notes: readonly Words[];
  readonly slot?: AutosaveSlot;
  readonly mayRedeal: boolean;
  /** Whether it is the player's next rung of a career, so that playing again follows the record. */
  readonly climbs?: boolean;
  readonly race?: GhostRace;
  /** In place of a new game with the same options. */
  readonly again?: () => void;
}

function open(
  context: ClientContext,
  save: Save & { id: string },
  { origin, notes, slot, mayRedeal, climbs = false, race, again }: Launch,
): void {
  const { navigator, tasks, settings, storage, member } = context;
  const { mode } = save;
  if (!slot && !mayOpen(context, mode, true)) return;
  const session = openGame(save, storage.sharesScores ? 'shared' : 'own', origin, {
    tasks,
    tryLog: storage.tryLog,
    server: member && serverHooks(member),
    slot: slot ?? storage.autosaves.create(save.id),
    isBegun: slot !== undefined,
    scores: storage.scores,
    language: () => settings.language,
  });
  const isNowPractice = session.match.header.practice && !isPractice(save);
  const isLate =
    isNowPractice && save.daily && !storage.scores.days.isOpen(save.daily, tasks.date());
  let progress: Span[] | undefined;
  const noteProgress = (feats: Feats, career: Career<unknown>): void => {
    const { state, header } = session.match;
    const line = header.edited || header.practice ? undefined : career.standing?.(feats, state);
    const { result } = session;
    const rank =
      result?.kind === 'written' && result.standing.ok ? describeStanding(result.standing) : [];
    progress = line && [...rank, [line, Look.accent]];
  };
  const screen = new PlayScreen(context, session, {
    race,
    againLabel: again && AGAIN,
    standing: () => progress,
    onUpdate: ({ kind }) => kind === 'result' && withFeats(context, mode, noteProgress),
    seats: session.seating.humanSeats,
    mayRedeal,
    suggest: (player, then) => suggest(context, player, undefined, then),
    playAgain: ({ options, givenNames }) => {
      if (again) return again();
      const next = optionsToPlayAgain(mode, options, climbs, save.daily);
      navigator.startGame(mode, { options: next, names: givenNames });
    },
  });
  screen.open(isLate ? [...notes, DAY_IS_OVER] : notes);
  const isAlone = session.seating.humanSeats.length === 1;
  const isBarred = isNowPractice || isPractice(save) || (save.edited && storage.sharesScores);
  if (!isAlone || isBarred) return;
  findScoreToBeat(context, save, (score) => {
    screen.view.scoreToBeat = score;
    if (!screen.ticking) screen.view.redraw();
  });
}

/** The player's best, or else the top of the game's table. The game does not wait for it. */
function findScoreToBeat(
  { record, tasks, storage }: ClientContext,
  { mode, daily }: Save,
  then: (score: number) => void,
): void {
  record.read(({ modes }) => {
    const best = modes.find(({ total }) => total.mode === mode)?.total.score;
    if (best !== undefined) return then(best);
    tasks.compute(readShownRows, [storage.scores.place, tableOf(mode, daily), '', 1], (table) => {
      const [top] = table.ok ? unpack(table.value.rows) : [];
      if (top) then(top.score);
    });
  });
}
