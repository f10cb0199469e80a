import { byId, onSubmit } from './elements';
import { openPage } from './page';

// Plain mode's page: a log of what the game says, and a line to type in.

const MOST_LINES = 500;

const log = byId('log');
const input = byId<HTMLInputElement>('line-input');

function addLine(text: string, more: Partial<HTMLElement>): void {
  log.append(Object.assign(document.createElement('p'), { textContent: text }, more));
  while (log.childElementCount > MOST_LINES) log.firstElementChild?.remove();
  log.scrollTop = log.scrollHeight;
}

const link = openPage({
  open: () => log.replaceChildren(),
  clear: () => log.replaceChildren(),
  focus: () => input.focus(),
  hear(message) {
    if (message instanceof Uint8Array || message.kind !== 'lines') return;
    for (const line of message.text.split('\n'))
      if (line) addLine(line, { lang: message.language });
  },
});

onSubmit('line', (line) => {
  if (line) addLine(line, { className: 'typed' });
  link.send(`${line}\n`);
  input.value = '';
});
