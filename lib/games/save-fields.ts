import { MAX_SEED } from '../core/random';
import type { Outcome } from '../core/rules';
import {
  calendarDate,
  field,
  formatUpTo,
  gameId,
  keyword,
  MAX_COUNT,
  wholeNumber,
  yesOrNo,
  type SheetField,
} from '../repository/syntax/fields';
import type { SheetWriter } from '../repository/syntax/sheet-writer';
import { both } from '../text/phrase';
import type { Game } from './game';
import { isClassic, type Mode } from './mode';
import { ModeList } from './mode-list';

// The keys that every save has.

export const NEWEST_FORMAT = 2;

export const gameField = (modes: ModeList): SheetField<Game> =>
  field('game', 'juego', modes.gameKeyword);
export const modeField = (modes: ModeList, game: Game): SheetField<Mode> =>
  field('mode', 'modo', modes.modeKeyword(game));
export const FORMAT = formatUpTo(NEWEST_FORMAT);
export const ID = field('id', 'id', gameId);
export const SEED = field('seed', 'semilla', { ...wholeNumber(0, MAX_SEED), mayBeBlank: true });
export const DAILY = field('daily', 'diario', calendarDate);
export const SECRET_SEED = field('secretseed', 'semillasecreta', yesOrNo);
export const RESULT = field('result', 'resultado', {
  ...keyword<Outcome>({
    won: both('won', 'ganada'),
    lost: both('lost', 'perdida'),
    draw: both('draw', 'empate'),
  }),
  mayBeBlank: true,
});
export const SECONDS = field('seconds', 'segundos', wholeNumber(0, MAX_COUNT));
/** Of a second. They stand apart from `seconds`, which programs read as a whole number. */
export const THOUSANDTHS = field('thousandths', 'milesimas', wholeNumber(0, 999));
export const FIRST_SEEN = field('firstseen', 'primeravista', wholeNumber(-1e15, 1e15));
export const EDITED = field('edited', 'editado', yesOrNo);
export const PRACTICE = field('practice', 'practica', yesOrNo);

/** The game, its mode and the format. */
export function writeKind(sheet: SheetWriter, mode: Mode): void {
  const modes = new ModeList([mode]);
  sheet.value(gameField(modes), mode.game);
  sheet.value(modeField(modes, mode.game), isClassic(mode) ? undefined : mode);
  sheet.value(FORMAT, NEWEST_FORMAT);
}
