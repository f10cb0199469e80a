// Given to `node --require`, so that a spec can cause an internal error at any moment.
process.on('SIGUSR2', () => {
  throw new Error('a planted fault');
});
