import { caseText, loading } from '../client';
import { corridor, dash, delivery } from '../levels';
import { keys } from './steps';

const ABOUT = ['title: The long way round', 'titulo: El camino más largo', 'author: Ana Muñoz'];
const soupLevel = `title: Primes\npar: 90\n${caseText('soup.txt')}`;

// Its soup lists it in the soup's menu, ahead of the pack that comes with the program.
const club = {
  'packs/club/about.txt': 'title: Friday club\ntitulo: Club de los viernes\nauthor: Ana',
  'packs/club/1.txt': corridor(...ABOUT, 'par: 4'),
  'packs/club/2.txt': `# Bring it home.\n# Llévalo a la estación.\n${delivery('title: Post', 'par: 2')}`,
  'packs/club/3-broken.txt': 'game: ship',
  'packs/club/10.txt': soupLevel,
};

export const LEVEL_SCENES = {
  packs: {
    files: { ...club, 'packs/primes/a.txt': soupLevel },
    play: keys('[Number Soup] [Levels]'),
  },
  pack: { files: club, play: keys('[Number Soup] [Levels] enter enter right 1000 enter') },
  'level-ship': { opening: loading(corridor(...ABOUT, 'par: 4')) },
  'level-maze': { opening: loading(dash('.', ...ABOUT, 'par: 3')) },
  'level-soup': { opening: loading(soupLevel) },
  'level-won': { opening: loading(corridor(...ABOUT, 'par: 3')), play: keys('right 1000') },
  'level-leave': { opening: loading(corridor(...ABOUT, 'par: 4')), play: keys('right 100 escape') },
  'load-level': {
    files: { 'long.txt': corridor(...ABOUT, 'par: 4') },
    play: keys('[Space Sweeper] [Load] enter right 1000 enter [Space Sweeper] [Load]'),
  },
};
