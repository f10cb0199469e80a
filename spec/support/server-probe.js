// Preloaded into `games serve` by specs: a bug on demand, and a reading of the heap on SIGUSR2.
const { normalize } = String.prototype;

String.prototype.normalize = function (form) {
  // Names use this form, so the bug comes after the login.
  if (String(this) === 'Buggy' && form === 'NFC') throw new Error(`a bug in ${__dirname}`);
  return normalize.call(this, form);
};

// Without compiled code and V8's notes on it, which go on growing as the program warms up.
process.on('SIGUSR2', async () => {
  const { getHeapSnapshot } = await import('node:v8');
  const { json } = await import('node:stream/consumers');
  const { snapshot, nodes } = await json(getHeapSnapshot());
  const { node_fields: fields, node_types: types } = snapshot.meta;
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    const type = types[0][nodes[node]];
    if (type !== 'code' && type !== 'hidden') bytes += nodes[node + fields.indexOf('self_size')];
  }
  console.log(`heap ${bytes}`);
});
