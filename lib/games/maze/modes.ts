import { catalogEntry } from '../mode-ui';
import { DAYLIGHT, MazeBoard } from './board/classic';
import { heroesEditing, mazeEditing, puzzleEditing, shadowsEditing } from './board/editor';
import { ExpeditionBoard } from './board/expedition';
import {
  classicGuide,
  expeditionGuide,
  heroesGuide,
  puzzleGuide,
  shadowsGuide,
} from './board/guide';
import { HeroesBoard } from './board/heroes';
import {
  drawClassicPoster,
  drawExpeditionPoster,
  drawHeroesPoster,
  drawPuzzlePoster,
  drawShadowsPoster,
} from './board/posters';
import { PuzzleBoard } from './board/puzzle';
import { DARK } from './board/shadows';
import { duelSummary, expeditionSummary, heroesSummary, puzzleSummary } from './board/summary';
import { expeditionMaze } from './expedition-game';
import { classicMaze, heroesMaze, shadowsMaze } from './game';
import { MazeNarrator } from './narrator/classic';
import { ExpeditionNarrator } from './narrator/expedition';
import { HeroesNarrator } from './narrator/heroes';
import { PuzzleNarrator } from './narrator/puzzle';
import { puzzleMaze } from './puzzle-game';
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
  catalogEntry(expeditionMaze, {
    ink: INK,
    createBoard: (view) => new ExpeditionBoard(view),
    createNarrator: (view, say) => new ExpeditionNarrator(view, say),
    summary: expeditionSummary,
    guide: expeditionGuide,
    drawPoster: drawExpeditionPoster,
  }),
  catalogEntry(puzzleMaze, {
    ink: INK,
    createBoard: (view) => new PuzzleBoard(view),
    createNarrator: (view, say) => new PuzzleNarrator(view, say),
    summary: puzzleSummary,
    guide: puzzleGuide,
    drawPoster: drawPuzzlePoster,
    editing: puzzleEditing,
  }),
];
