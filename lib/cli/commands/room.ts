import type { Hub } from '../../hub/hub';
import { CODE_EXAMPLE } from '../../hub/codes';
import type { Identity } from '../../hub/identity';
import { ROOM_LIMITS } from '../../hub/rooms/limits';
import { canRace, canTimeTurns, usualPlan, type RoomPlan } from '../../hub/rooms/plan';
import { affectsSeats, seatCountsOf } from '../../hub/rooms/seats';
import type { Mode } from '../../games/mode';
import type { Options } from '../../games/options';
import { wholeNumber } from '../../repository/syntax/fields';
import { both, phrase, type Phrase } from '../../text/phrase';
import {
  failed,
  UsageError,
  type Command,
  type CommandContext,
  type Flag,
  type Invocation,
} from '../command';
import { readValue } from '../flags';
import { flagsOfAllGames, modeToPlay, requestOf } from '../game-flags';

const PRIVATE: Flag<true> = {
  name: 'private',
  help: both(
    'Leave the room out of the lobby. People enter it by its code.',
    'La sala no aparece en el patio. Se entra con su código.',
  ),
};
const RACE: Flag<true> = {
  name: 'race',
  help: both(
    'Each plays their own copy of one board. A game for one player always does this.',
    'Cada cual juega su copia del mismo tablero. Los juegos de un jugador siempre van así.',
  ),
};
const TURN_SECONDS: Flag<number> = {
  name: 'turn-seconds',
  shape: 'N',
  type: wholeNumber(ROOM_LIMITS.turnSeconds.least, ROOM_LIMITS.turnSeconds.most),
  help: both(
    'On one board, the computer moves for whoever takes longer.',
    'En un tablero compartido, la computadora mueve por quien tarde más.',
  ),
};

const NO_RACE = both(
  '--race needs a game that is played alone',
  '--race necesita un juego de un solo jugador',
);
const NO_TURNS = both(
  '--turn-seconds needs a game in which people take turns on one board',
  '--turn-seconds necesita un juego por turnos en un tablero compartido',
);

export function roomCommand({ modes, rooms }: Hub, { owner }: Identity): Command {
  return {
    names: ['room', 'sala'],
    operands: both('GAME', 'JUEGO'),
    operandCount: [1, 1],
    summary: both(
      'Open a room, to share a board or to race.',
      'Abre una sala, para compartir tablero o correr una carrera.',
    ),
    flags: [PRIVATE, RACE, TURN_SECONDS, ...flagsOfAllGames(modes)],
    examples: modes.games.map(({ keyword }) => `ssh -t HOST room ${keyword.en}`),
    run(invocation, context) {
      const game = readValue('room', modes.gameKeyword, invocation.operands[0]);
      const mode = modeToPlay(modes, game, invocation);
      const plan = planOf(mode, invocation);
      const obstacle = rooms.obstacleFor(owner);
      return obstacle ? refuse(context, obstacle) : context.play({ kind: 'new-room', plan });
    },
  };
}

export function joinCommand({ codes, rooms }: Hub, identity: Identity): Command {
  return {
    names: ['join', 'entrar'],
    operands: both('CODE', 'CÓDIGO'),
    // A code that is read aloud is often typed in two halves.
    operandCount: [1, 2],
    summary: both('Go into a room or a contest.', 'Entra en una sala o en un concurso.'),
    flags: [],
    examples: [`ssh -t HOST join ${CODE_EXAMPLE}`],
    run({ operands }, context) {
      const found = codes.find(operands.join(''), identity);
      if (!found.ok) return refuse(context, found.error);
      const refusal = rooms.get(found.value.code)?.refusalOf(identity.owner);
      if (refusal) return refuse(context, refusal);
      return context.play({ kind: 'code', destination: found.value });
    },
  };
}

function refuse(context: CommandContext, reason: Phrase): number {
  return failed(context, phrase`games: ${reason}`);
}

function planOf(mode: Mode, invocation: Invocation): RoomPlan {
  const usual = usualPlan(mode);
  const chosen = requestOf(mode, invocation)?.options ?? {};
  const isRace = usual.isRace || invocation.has(RACE.name);
  const plan = {
    ...usual,
    isRace,
    options: { ...usual.options, ...chosen },
    fillTo: isRace ? undefined : seatsAskedFor(mode, usual.options, chosen),
    turnSeconds: invocation.value(TURN_SECONDS),
    isPrivate: invocation.has(PRIVATE.name),
  };
  if (isRace && !canRace(mode)) throw new UsageError(NO_RACE);
  if (plan.turnSeconds !== undefined && !canTimeTurns(plan)) throw new UsageError(NO_TURNS);
  return plan;
}

/** How many seats the computer fills the room to, if an option such as `--players` asks for them. */
function seatsAskedFor(mode: Mode, usual: Options, chosen: Options): number | undefined {
  const options = { ...usual, ...chosen };
  const { people, seats } = seatCountsOf(mode, options);
  const isAsked = Object.keys(chosen).some((name) => affectsSeats(mode, options, name));
  return isAsked && seats > people ? seats : undefined;
}
