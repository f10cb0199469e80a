import { fullTitleOf, isClassic } from '../../games/mode';
import type { Starter } from '../../games/bots';
import type { ValueType } from '../../repository/syntax/fields';
import type { BotMode } from '../../session/bots/players';
import { both, oneOf, phrase, say, type Language } from '../../text/phrase';
import { cppStarter } from './starter-cpp';
import { javascriptStarter } from './starter-javascript';
import { pythonStarter } from './starter-python';
import { COMMENTS, type Comments } from './starter-comments';

interface Template {
  readonly names: readonly string[];
  readonly write: (starter: Starter, comments: Comments) => string;
}

/** The last name of each is its files' extension. */
const TEMPLATES: readonly Template[] = [
  { names: ['python', 'python3', 'py'], write: pythonStarter },
  { names: ['javascript', 'node', 'js'], write: javascriptStarter },
  { names: ['cpp', 'c++', 'cpp'], write: cppStarter },
];

export const STARTER_LANGUAGE: ValueType<Template> = {
  expected: oneOf(TEMPLATES.map(({ names }) => names[0])),
  read: (text) => TEMPLATES.find(({ names }) => names.includes(text.toLowerCase())),
  write: ({ names }) => names[0],
};

export function starterOf({ names, write }: Template, mode: BotMode, language: Language): string {
  const { keyword } = mode.game;
  const file = phrase`${both('FILE', 'ARCHIVO')}.${names[names.length - 1]}`;
  const flag = isClassic(mode) ? '' : phrase` --mode ${mode.keyword}`;
  const texts = {
    ...COMMENTS,
    title: phrase`${both('A bot for', 'Un bot para')} ${fullTitleOf(mode)}.`,
    watch: phrase`${both('Watch it:  ', 'Para verlo:   ')} games ${keyword}${flag} --bot ${file}`,
    measure: phrase`${both('Measure it:', 'Para medirlo: ')} games ${both('tournament', 'torneo')} ${keyword}${flag} ${file} ${both('random easy', 'azar facil')}`,
  };
  const comments = Object.fromEntries(
    Object.entries(texts).map(([key, text]) => [key, say(text, language)]),
  );
  return write(mode.bots.starter, comments as Comments);
}
