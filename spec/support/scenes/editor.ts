import { caseText } from '../client';
import { inTurn, keys } from './steps';

const [SOUP, MAZE, SHIP] = ['Number Soup', 'Maze', 'Space'].map((game) => `[${game}] [Edit]`);
const own = (game, text) => ({ [`packs/my-${game}/${game}-01.txt`]: text });

const WIDE_ARCADE = [
  'game: ship\nmode: arcade\ntitle: The widest field that there can ever be\n[map]',
  '#'.repeat(40),
  `#@.$.*.^v<>OU+X${'.'.repeat(24)}#`,
  ...Array(19).fill(`#${'.'.repeat(38)}#`),
  '#'.repeat(40),
].join('\n');

export const EDITOR_SCENES = {
  'editor-levels': {
    files: { ...own('ship', WIDE_ARCADE), 'drafts/ship-02.txt': 'game: ship\ntitle: Slalom\n' },
    play: keys(SHIP),
  },
  'editor-which': { opening: { kind: 'edit' }, play: keys('enter') },
  'editor-draft': {
    files: { 'drafts/ship-01.txt': 'game: ship\n' },
    play: keys(`${SHIP} down enter`),
  },
  'editor-ship': {
    play: keys(
      `${SHIP} [New level] [Space Sweeper, Arcade] right right right right up up r ${'down right '.repeat(4)}space`,
    ),
  },
  'editor-wide': {
    files: own('ship', WIDE_ARCADE),
    play: keys(`${SHIP} down enter 0 l down down`),
  },
  'editor-menu': { files: own('ship', WIDE_ARCADE), play: keys(`${SHIP} down enter escape`) },
  'editor-maze': {
    files: own('maze', caseText('maze-traps.txt')),
    play: keys(`${MAZE} down enter`),
  },
  'editor-heroes-help': { play: keys(`${MAZE} [New level] [Maze of Shadows, Heroes] ?`) },
  'editor-resize': { play: keys(`${MAZE} [New level] [Maze of Shadows, Heroes] z left left`) },
  'editor-soup': {
    files: own(
      'soup',
      'game: soup\nsize: 17\n[numbers]\nColumbus sails = 1492\n7 x 8 = 54\n123456\n',
    ),
    play: keys(`${SOUP} down enter`),
  },
  'editor-clue': {
    play: inTurn(
      keys(`${SOUP} [New level] 7 tab`),
      (client) => client.type('Why not? '.repeat(8)),
      keys('enter'),
    ),
  },
  'editor-leave': { play: keys(`${SHIP} [New level] [Space Sweeper] space escape [Leave]`) },
};
