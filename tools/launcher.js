#!/usr/bin/env node
// Becomes dist/bin/games.js. It runs the bundle beside it from one of V8's code caches, which saves
// parsing and compiling it on every launch. A cache from another Node is ignored by V8 itself.
const { readFileSync } = require('node:fs');
const { Script } = require('node:vm');

function readCache(name) {
  try {
    return readFileSync(`${__dirname}/${name}.cache`);
  } catch {
    return undefined;
  }
}

const filename = `${__dirname}/bundle.js`;
const game = process.argv.find((word) => ['soup', 'maze', 'ship'].includes(word));
const cachedData = readCache(game ?? 'menu');
const script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData });
script.runInThisContext()(require, __dirname);
