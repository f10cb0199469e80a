import fs = require('node:fs');
import { join } from 'node:path';
import { PACKAGE_FOLDER } from '../storage';

/** The scripts and styles that the build made for the browser, by name. Throws as `fs` does. */
export function readPageFiles(): Map<string, Buffer> {
  const folder = join(PACKAGE_FOLDER, 'dist', 'web');
  return new Map(fs.readdirSync(folder).map((name) => [name, fs.readFileSync(join(folder, name))]));
}
