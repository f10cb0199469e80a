/** docs/hosting.md states each of these. */
export const DISK_LIMITS = {
  players: 10_000,
  bytesAPlayer: 2 * 1024 * 1024,
  /** What a file counts as at least, so that the quota bounds their number too. */
  bytesAFile: 16 * 1024,
  /** For a guest who has played nothing. One who has played never expires. */
  guestDays: 30,
  /** For a guest who has changed no setting either. */
  emptyGuestDays: 1,
};
