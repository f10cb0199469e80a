/** docs/contests.md states each of these. */
export const CONTEST_LIMITS = {
  openAPlayer: 10,
  /** These two count closed contests as well, and do not hold for an admin. */
  keptAPlayer: 100,
  aServer: 1000,
  entrants: 500,
  titleColumns: 40,
  usualMinutes: 24 * 60,
  mostDays: 14,
};
