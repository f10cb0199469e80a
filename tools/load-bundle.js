// The build copies this file to dist/bin, where the program and its worker threads both start.
const { existsSync, readFileSync, statSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

// V8 accepts a code cache from another release of Node 20, and then crashes. So the cache is named
// after the Node that made it. The executable's size tells two builds of one version apart.
const CACHE_NAME = `node-${process.version}-${process.arch}-${statSync(process.execPath).size}.cache`;

/** Runs the bundle in this file's folder. The code cache saves about 40 ms of every launch. */
function loadBundle() {
  const [filename, cache] = [join(__dirname, 'bundle.js'), join(__dirname, CACHE_NAME)];
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
  const bundle = {};
  script.runInThisContext()(bundle, require, __dirname);
  return { script, exports: bundle.exports };
}

module.exports = { CACHE_NAME, loadBundle };
