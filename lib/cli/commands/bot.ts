import type { BotMatch } from '../../client/opening';
import type { Game } from '../../games/mode';
import type { ModeList } from '../../games/mode-list';
import { BotProcess } from '../../host/bots/bot-process';
import { keyword } from '../../repository/syntax/fields';
import { both, phrase } from '../../text/phrase';
import { asBotMode, botGameOf, commandFor, MOVE_MS, playerNameOf } from '../bots/bot-flags';
import { BotFinder } from '../bots/find-bot';
import { STARTER_LANGUAGE, starterOf } from '../bots/starters';
import { Exit, failed, missingOperand, refuseBoth, type Command, type Flag } from '../command';
import { anyText, readValue } from '../flags';
import { DAILY, modeFlags, modeToPlay, NAME } from '../game-flags';

const BOT: Flag<string> = {
  name: 'bot',
  shape: 'BOT',
  type: anyText,
  help: both(
    'Watch a program play, or play against it.',
    'Mira jugar a un programa, o juega contra él.',
  ),
};
const USUAL_GAME = 'maze';

export function botCommand(modes: ModeList): Command {
  return {
    names: ['bot'],
    operands: both('new python|javascript|cpp [GAME]', 'nuevo python|javascript|cpp [JUEGO]'),
    operandCount: [2, 3],
    summary: both(
      'Print a first bot, to improve. By default it is for the maze.',
      'Genera un primer bot, para mejorarlo. Por defecto es para el laberinto.',
    ),
    flags: modes.games.flatMap((game) => modeFlags(modes, game)),
    examples: ['games bot new python > ana.py', 'games bot new cpp ship --mode arena > eva.cpp'],
    run(invocation, { printer }) {
      const [verb, language, game = USUAL_GAME] = invocation.operands;
      readValue('bot', keyword({ new: both('new', 'nuevo') }), verb);
      const mode = asBotMode(
        modeToPlay(modes, readValue('bot new', modes.gameKeyword, game), invocation),
      );
      printer.printFile(
        starterOf(readValue('bot new', STARTER_LANGUAGE, language), mode, printer.options.language),
      );
      return Exit.done;
    },
  };
}

/** Adds `--bot` to a game's command. No server's grammar has it. */
export function withBots(play: Command, modes: ModeList, game: Game): Command {
  return {
    ...play,
    flags: [...play.flags, BOT, MOVE_MS],
    run(invocation, context) {
      const typed = invocation.value(BOT);
      if (typed === undefined && invocation.has(MOVE_MS.name))
        throw missingOperand(`--${MOVE_MS.name}`, `--${BOT.name}`);
      if (typed === undefined) return play.run(invocation, context);
      refuseBoth(invocation, BOT, DAILY);
      const mode = asBotMode(modeToPlay(modes, game, invocation));
      const { options, seed, moveMs, opponent } = botGameOf(mode, invocation);
      const finder = new BotFinder(context.env);
      const found = finder.find(typed);
      if (!found.ok) return failed(context, phrase`games: ${found.error}`);
      const bot =
        typeof found.value === 'string' ? found.value : new BotProcess(found.value, moveMs);
      const match: BotMatch = {
        mode,
        options,
        seed,
        bot,
        name: playerNameOf(typed),
        ownName: invocation.value(NAME),
        opponent: opponent as BotMatch['opponent'],
        commandFor: (ofSeed, level) => {
          const rival = level && !opponent ? [`--opponent=${level}`] : [];
          return commandFor(mode, invocation, ofSeed, [
            game.keyword.en,
            `--${BOT.name}`,
            typed,
            ...rival,
          ]);
        },
      };
      // However the process ends from here on, it emits this first.
      process.on('exit', () => {
        if (typeof bot !== 'string') bot.kill();
        finder.close();
      });
      return context.play({ kind: 'bot', match });
    },
  };
}
