import { fullTitleOf } from '../../games/mode';
import type { Save } from '../../games/save';
import { readLevelUpload } from '../../games/upload';
import { rollOf, type SchoolClass } from '../../hub/classes/classes';
import type { Level } from '../../hub/rooms/plan';
import { describeProblem } from '../../repository/syntax/problems';
import { both, phrase, say } from '../../text/phrase';
import { shorten } from '../../text/width';
import type { Browser } from '../browser';
import type { ClientContext } from '../context';
import { askForFile, download, tellLines, type FileNeeds } from '../kit/files';
import type { FormItem } from '../kit/form';
import { afterReading, afterWaiting } from '../kit/waiting';

// The rows that a new contest's form has only in a browser.

const OWN_LEVEL = both('Your own questions or level', 'Tus preguntas o tu nivel');
const WORKSHEETS = both('Download as worksheets', 'Descargar como hojas');

export function uploadItem(
  context: FileNeeds & Pick<ClientContext, 'catalog'>,
  browser: Browser,
  use: (level: Level) => void,
): FormItem {
  const read = (bytes: Uint8Array): void =>
    afterReading(
      context,
      readLevelUpload,
      [bytes, context.catalog],
      ({ value: save, problems }) => {
        const { language } = context.settings;
        const file = say(both('level', 'nivel'), language);
        if (problems.length > 0)
          tellLines(
            context,
            OWN_LEVEL,
            problems.map((problem) => describeProblem(file, problem)),
          );
        if (!save) return;
        const name = phrase`${both('Yours', 'Tuyo')}: ${save.title ?? fullTitleOf(save.mode)}`;
        use({ name: shorten(say(name, language), 30), save });
      },
    );
  return {
    label: phrase`${OWN_LEVEL}…`,
    about: both(
      'Upload or paste a level, or a question on each line, such as 7 x 8.',
      'Sube o pega un nivel, o una pregunta por línea, como 7 x 8.',
    ),
    choose: () => askForFile(context, browser, OWN_LEVEL, read),
  };
}

export function worksheetsItem(
  context: FileNeeds,
  browser: Browser,
  group: SchoolClass,
  levelAsked: () => Promise<Save | undefined>,
): FormItem {
  const copies = Math.max(1, rollOf(group).length);
  const name = phrase`${both('worksheets', 'hojas')}-${group.name}.pdf`;
  return {
    label: WORKSHEETS,
    about: both(
      'A PDF with a page for each pupil, and the answer keys. It sets no task.',
      'Un PDF con una página por alumno, y las soluciones. No pone ninguna tarea.',
    ),
    choose() {
      const made = levelAsked().then(
        (level) => level && browser.worksheets(level, copies, context.settings.language),
      );
      afterWaiting(context, made, (pdf) => {
        if (pdf?.ok) download(context, browser, name, pdf.value);
        else if (pdf) tellLines(context, WORKSHEETS, [pdf.error]);
      });
    },
  };
}
