import { seatsUpTo } from '../../core/rules';
import type { Level } from '../../games/bots';
import { SKILL_NAMES } from '../../games/players';
import { seatBot } from '../../session/bots/seat-bot';
import { botSave } from '../../session/bots/referee';
import { contestantOf } from '../../session/bots/players';
import { newId } from '../../session/game-id';
import { openGame } from '../../session/open-game';
import { both, phrase } from '../../text/phrase';
import { Look } from '../../ui/style';
import type { ClientContext } from '../context';
import { ask, confirm, type Answer } from '../kit/dialog';
import { usualName } from '../kit/name-prompt';
import type { BotMatch } from '../opening';
import { PlayScreen } from '../play/play-screen';
import { showFault } from './show-fault';
import { StderrLog } from './stderr-log';
import { watchBot } from './watch-bot';

const NOT_KEPT = both(
  'A game against a bot is not kept.',
  'Una partida contra un bot no se guarda.',
);

export function openBotMatch(context: ClientContext, match: BotMatch): void {
  const { mode, options, opponent, seed } = match;
  if (opponent === 'human') return playBot(context, match, seed);
  if (opponent || mode.seatCount(options) === 1)
    return watchBot(context, match, opponent ?? 'easy', seed);
  const watching = Object.entries(SKILL_NAMES).map(([level, name]): Answer => ({
    label: phrase`${both('Watch it play the computer', 'Verlo contra la computadora')}: ${name}`,
    shortLabel: phrase`${both('Watch', 'Verlo')}: ${name}`,
    choose: () => watchBot(context, match, level as Level, seed),
  }));
  ask(context.screens, {
    title: mode.game.title,
    text: [[match.name, Look.strong]],
    answers: [
      ...watching,
      {
        label: both('Play against it', 'Jugar contra él'),
        choose: () => playBot(context, match, seed),
      },
    ],
  });
}

/** The player has seat 1 and the bot seat 2. The easy computer plays any others. */
function playBot(context: ClientContext, match: BotMatch, seed: number): void {
  const { mode, options, bot, name } = match;
  const { screens, tasks, settings, storage, entropy } = context;
  const robots = seatsUpTo(mode.seatCount(options))
    .slice(2)
    .map((seat) => `Robot ${seat}`);
  const save = botSave(mode, options, seed, [match.ownName ?? usualName(context), name, ...robots]);
  const session = openGame({ ...save, id: newId(entropy) }, 'bot', 'chosen', {
    tasks,
    scores: storage.scores,
    language: () => settings.language,
  });
  const log = new StderrLog();
  if (typeof bot !== 'string') bot.onStderr = (text) => log.add(0, text);
  const leave = (): void => {
    if (typeof bot !== 'string') bot.stop();
    screens.remove(screen);
  };
  const screen: PlayScreen = new PlayScreen(context, session, {
    seats: [1],
    mayRedeal: false,
    wayBack: NOT_KEPT,
    awaitsBot: () => !mode.ticks && mode.rules.toAct(session.match.state) !== 1,
    aside: (frame, column) => log.draw(frame, column, 0),
    askToLeave: () => confirm(screens, NOT_KEPT, both('Leave', 'Salir'), leave),
    playAgain() {
      leave();
      playBot(context, match, entropy());
    },
  });
  for (const seat of session.seating.emptySeats)
    seatBot(
      session,
      mode,
      seat,
      contestantOf(mode, seat === 2 ? bot : 'easy', seed, seat),
      tasks,
      (fault) => {
        leave();
        showFault(context, name, fault, match.commandFor(seed));
      },
    );
  screen.open([]);
}
