import { Messages } from '../../lib/host/workers/messages';

/**
 * Workers that answer later and through copies, as a server's threads do, but in this process. A job
 * is done when the clock is next advanced, or in the next turn of the event loop.
 */
export function testWorkers(catalog, clock) {
  const messages = new Messages(catalog);
  return {
    start(job, args, done, fail) {
      const request = structuredClone(messages.request(job, args));
      const run = () => {
        cancel();
        let value;
        try {
          value = messages.valueOf(structuredClone(messages.answer(request)));
        } catch (error) {
          return fail(error);
        }
        done(value);
      };
      const [turn, cancelSoon] = [setImmediate(run), clock.soon(run)];
      const cancel = () => (clearImmediate(turn), cancelSoon());
      return cancel;
    },
  };
}
