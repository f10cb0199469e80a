import { CATALOG } from '../../games/catalog';
import { Messages, type Reply, type Request } from './messages';

// What each worker thread runs. The build makes it a bundle of its own, dist/bin/worker.js.

const messages = new Messages(CATALOG);

export function answer(request: Request): Reply {
  return messages.answer(request);
}
