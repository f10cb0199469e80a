import { fail, ok, type Result } from '../core/result';
import { fullTitleOf } from '../games/mode';
import type { Save } from '../games/save';
import type { Language, Phrase } from '../text/phrase';
import { asPdf, unprintableFault } from './as-pdf';
import { copiesOf, TOO_FEW_BOARDS, worksheetsOf } from './worksheet';

/** A job: what `games print FILE --copies COUNT` would give, for a level that has paper. */
export async function classWorksheets(
  save: Save,
  count: number,
  language: Language,
): Promise<Result<Uint8Array, Phrase>> {
  const { mode, author, title = fullTitleOf(mode) } = save;
  const solved = mode.solving?.solve(save.state);
  if (solved?.ok === false) return fail(solved.error.why);
  const copies = mode.paper && copiesOf(save, mode.paper, { count, isFile: true });
  if (!mode.paper || !copies) return fail(TOO_FEW_BOARDS);
  const pages = worksheetsOf({ title, author }, copies, mode.paper);
  const fault = unprintableFault(pages[0], language);
  return fault ? fail(fault) : ok(await asPdf(pages, 'a4', language));
}
