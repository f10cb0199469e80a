export function isWindows(): boolean {
  return process.platform === 'win32';
}

/** Windows has no user ids, and says that every file belongs to 0. */
export function ownUserId(): number {
  return process.geteuid?.() ?? 0;
}
