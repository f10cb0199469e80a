import type { Editing } from '../../games/editing';
import { TITLE_IN } from '../../games/level-lines';
import type { Mode } from '../../games/mode';
import { headingOf } from '../../games/save';
import { MAP } from '../../repository/syntax/drawn-map';
import { SheetWriter } from '../../repository/syntax/sheet-writer';
import { joined, phrase, type Language } from '../../text/phrase';

/** The text that a new file starts as. */
export function newLevel(mode: Mode, editing: Editing, title: string, language: Language): string {
  const sheet = new SheetWriter(language);
  sheet.value(TITLE_IN[language], title);
  for (const { field, atFirst } of editing.settings) sheet.value(field, atFirst);
  if (editing.kind === 'list') sheet.section(editing.section, editing.advice, []);
  else {
    const { starter, pieces, brushes } = editing;
    if (pieces && starter.pieces) sheet.section(pieces.section, editing.advice, starter.pieces);
    const drawn = brushes.filter(({ isPiece }) => !(isPiece && starter.pieces));
    const legend = joined(
      drawn.map(({ symbol, name }) => phrase`${symbol} ${name}`),
      ', ',
    );
    sheet.section(MAP, legend, starter.map);
  }
  return headingOf(mode, language) + sheet.toString();
}
