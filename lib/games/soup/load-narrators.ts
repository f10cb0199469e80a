/** Plain mode's words are loaded on first use, so that a launch does not read them. */
export function narrators(): typeof import('./plain/narrators') {
  return require('./plain/narrators') as typeof import('./plain/narrators');
}
