#!/usr/bin/env node
// Becomes dist/bin/games.js. It runs the bundle beside it, from V8's code cache if this very Node
// made one, which saves parsing and compiling the bundle on every launch.
const { readFileSync } = require('node:fs');
const { Script } = require('node:vm');
const { cacheName } = require('./cache-name');

function readCache() {
  try {
    return readFileSync(`${__dirname}/${cacheName()}`);
  } catch {
    return undefined;
  }
}

const filename = `${__dirname}/bundle.js`;
const script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData: readCache() });
script.runInThisContext()(require, __dirname);
