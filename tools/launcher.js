#!/usr/bin/env node
// Becomes dist/bin/games.js. It runs the bundles beside it, from V8's code cache if this very Node
// made one, which saves parsing and compiling them on every launch.
const { readFileSync } = require('node:fs');
const { Script } = require('node:vm');
const { cacheName } = require('./cache-name');

function readCache(part) {
  try {
    return readFileSync(`${__dirname}/${cacheName(part)}`);
  } catch {
    return undefined;
  }
}

function load(part) {
  const filename = `${__dirname}/${part}.js`;
  const options = { filename, cachedData: readCache(part) };
  return new Script(readFileSync(filename, 'latin1'), options).runInThisContext();
}

load('bundle')(require, __dirname, load);
