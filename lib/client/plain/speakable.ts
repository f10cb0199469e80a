import type { Language } from '../../text/phrase';
import { inert } from '../../text/width';

/** Arrows, box drawing, shapes, dingbats and emoji, as a level's title or a clue may hold. */
const PICTURES =
  /(?:[\u2190-\u21ff\u2300-\u23ff\u2500-\u297f\u2b00-\u2bff\u{1f000}-\u{1faff}]\ufe0f?)+/gu;

const BY = { en: ' by ', es: ' por ' };

/** A Spanish voice reads "1 bandera" as "uno bandera". */
const ONE_MASCULINE =
  /(?<=^|[ (])1(?= (?:acierto|avance|día|minuto|paso|punto|segundo|turno)(?!\p{L}))/gu;
const ONE_FEMININE =
  /(?<=^|[ (])1(?= (?:bandera|hora|partida|persona|pieza|victoria|vida)(?!\p{L}))/gu;

/** A line without what a screen reader would spell out, misread or pass over without a pause. */
export function speakable(line: string, language: Language): string {
  const text = inert(line)
    .replace(PICTURES, ' ')
    .replaceAll(' · ', ', ')
    .replace(/(?<=\d)×(?=\d)/g, BY[language])
    .replace(/ +(?=[ ,:]|\.$)/g, '')
    .trim();
  return language === 'es' ? text.replace(ONE_MASCULINE, 'un').replace(ONE_FEMININE, 'una') : text;
}
