/** docs/contests.md states each of these. */
export const CONTEST_LIMITS = {
  openAPlayer: 10,
  entrants: 500,
  titleColumns: 40,
  usualMinutes: 24 * 60,
  mostDays: 14,
};
