import { catalogEntry } from '../mode-ui';
import { DAYLIGHT, MazeBoard } from './board/classic';
import { heroesEditing, mazeEditing, shadowsEditing } from './board/editor';
import {
  classicGuide,
  drawClassicPoster,
  drawHeroesPoster,
  drawShadowsPoster,
  heroesGuide,
  shadowsGuide,
} from './board/guide';
import { HeroesBoard } from './board/heroes';
import { DARK } from './board/shadows';
import { duelSummary, heroesSummary } from './board/summary';
import { classicMaze, heroesMaze, shadowsMaze } from './game';
import { MazeNarrator } from './narrator/classic';
import { HeroesNarrator } from './narrator/heroes';
import { INK } from './ui/text';

export const MAZE_MODES = [
  catalogEntry(classicMaze, {
    ink: INK,
    createBoard: (view) => new MazeBoard(view, DAYLIGHT),
    createNarrator: (view, say) => new MazeNarrator(view, say),
    summary: duelSummary,
    guide: classicGuide,
    drawPoster: drawClassicPoster,
    editing: mazeEditing,
  }),
  catalogEntry(shadowsMaze, {
    ink: INK,
    createBoard: (view) => new MazeBoard(view, DARK),
    createNarrator: (view, say) => new MazeNarrator(view, say),
    summary: duelSummary,
    guide: shadowsGuide,
    drawPoster: drawShadowsPoster,
    editing: shadowsEditing,
  }),
  catalogEntry(heroesMaze, {
    ink: INK,
    createBoard: (view) => new HeroesBoard(view),
    createNarrator: (view, say) => new HeroesNarrator(view, say),
    summary: heroesSummary,
    guide: heroesGuide,
    drawPoster: drawHeroesPoster,
    editing: heroesEditing,
  }),
];
