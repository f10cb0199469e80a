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
      let isWanted = true;
      const tell = (reply) => {
        let value;
        try {
          value = messages.valueOf(structuredClone(reply));
        } catch (error) {
          return fail(error);
        }
        done(value);
      };
      const run = () => {
        cancel();
        const reply = messages.answer(request);
        if (reply instanceof Promise) reply.then((late) => isWanted && tell(late));
        else tell(reply);
      };
      const [turn, cancelSoon] = [setImmediate(run), clock.soon(run)];
      const cancel = () => (clearImmediate(turn), cancelSoon());
      return () => ((isWanted = false), cancel());
    },
  };
}
