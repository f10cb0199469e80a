#!/usr/bin/env node
// Becomes dist/bin/games.js. It runs the bundle beside it from V8's code cache, which saves
// parsing and compiling it on every launch. A cache from another Node is ignored by V8 itself.
const { readFileSync } = require('node:fs');
const { Script } = require('node:vm');

const filename = `${__dirname}/bundle.js`;

function readCache() {
  try {
    return readFileSync(`${__dirname}/bundle.cache`);
  } catch {
    return undefined;
  }
}

const script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData: readCache() });
script.runInThisContext()(require, __dirname);
