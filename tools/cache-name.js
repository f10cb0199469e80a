const { statSync } = require('node:fs');

/**
 * V8 accepts a code cache from another release of Node 20, and then crashes. So the cache is named
 * after the Node that made it. The executable's size tells two builds of one version apart.
 */
exports.cacheName = (part) =>
  `${part}-node-${process.version}-${process.arch}-${statSync(process.execPath).size}.cache`;
