import { CATALOG } from '../../games/catalog';
import { Messages, type Reply, type Request } from './messages';

// What each worker thread runs. In the built program, dist/bin/worker.js leads here.

const messages = new Messages(CATALOG);

export function answer(request: Request): Reply | Promise<Reply> {
  return messages.answer(request);
}
