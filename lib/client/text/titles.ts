import { isClassic, type Game, type Mode } from '../../games/mode';
import { both, capitalised, counted, type Phrase } from '../../text/phrase';

// Each names both a menu item and the screen that it leads to.
export const CONTINUE = both('Continue', 'Continuar');
export const LOAD = both('Load', 'Cargar');
export const BEST_SCORES = both('Best scores', 'Mejores puntajes');
export const SETTINGS = both('Settings', 'Ajustes');
export const LOBBY = both('Lobby', 'Patio');
export const LEVELS = both('Levels', 'Niveles');
export const EDIT = both('Edit', 'Editar');

/** A game's name in one word, or the name of its mode. */
export function shortTitle(game: Game, mode?: Mode): Phrase {
  if (mode && !isClassic(mode)) return mode.title;
  return capitalised(game.keyword);
}

export const DAILY_GAMES = both('Daily games', 'Partidas del día');
export const RECORD = both('Record', 'Historial');
export const AGAIN = both('again', 'otra vez');
export const SEED = both('Seed', 'Semilla');
export const STREAK = both('Streak', 'Racha');

// Columns' titles.
export const NAME = both('Name', 'Nombre');
export const SCORE = both('Score', 'Puntaje');
export const TIME = both('Time', 'Tiempo');
export const DATE = both('Date', 'Fecha');

export function points(count: number): Phrase {
  return counted(count, both('point', 'punto'), both('points', 'puntos'));
}

export const ACCURACY = both('Accuracy', 'Precisión');
export const CLASSES = both('Classes', 'Clases');
export const TASKS = both('Tasks', 'Tareas');
export const MARK = both('Mark', 'Nota');
