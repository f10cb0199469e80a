/** No valid name is longer than this, so cutting a run of marks here changes none. */
const MOST_MARKS = 80;

/** `text.normalize(form)`, which alone takes quadratic time to sort a long run of marks. */
export function normalized(text: string, form: 'NFC' | 'NFKC' | 'NFKD'): string {
  if (text.length <= MOST_MARKS) return text.normalize(form);
  // The two halfwidth signs are letters that become marks.
  return text
    .replace(/[\p{M}\uff9e\uff9f]+/gu, (run) =>
      [...run.slice(0, 2 * MOST_MARKS)].slice(0, MOST_MARKS).join(''),
    )
    .normalize(form);
}
