import { both } from '../../../text/phrase';
import type { Mode } from '../../mode';
import { skillOf } from '../bot/choose';
import { classicMaze } from '../classic';
import { DUEL_OPTIONS } from '../options';
import { mazePaper } from '../paper';
import type { MazeEvent, MazeMove, MazeOptions } from '../rules';
import { chooseInShadows } from './bot/choose';
import { shadowsFormat } from './format';
import {
  eventsSeen,
  shadowsRules,
  shadowsView,
  type ShadowsState,
  type ShadowsView,
} from './rules';

export const shadowsMode: Mode<MazeOptions, ShadowsState, MazeMove, MazeEvent, ShadowsView> = {
  ...classicMaze,
  keyword: both('shadows', 'sombras'),
  title: both('Shadows', 'Sombras'),
  about: both(
    'A race in the dark. The flags glow, but you see the rest only where your pieces look.',
    'Una carrera a oscuras. Las banderas brillan, pero del resto solo ves lo que ven tus fichas.',
  ),
  tableFile: 'Listado-laberinto-sombras.txt',
  options: {
    ...DUEL_OPTIONS,
    computer: {
      ...DUEL_OPTIONS.computer,
      label: both("Computer's side", 'Lado del rival'),
      help: both(
        "The computer's side. Who takes the first step is drawn by lot.",
        'El lado de la computadora. Se sortea quién da el primer paso.',
      ),
      choices: [2, 1].map((seat) => [seat, both(`player ${seat}`, `jugador ${seat}`)]),
    },
  },
  rules: shadowsRules,
  format: shadowsFormat,
  paper: mazePaper,
  view: shadowsView,
  eventsFor: eventsSeen,
  think: (view) => chooseInShadows(view, skillOf(view)),
};
