import type { Credentials, Hello, ToPage } from '../lib/host/web/messages';
import { byId, onSubmit } from './elements';
import { askForFile, download, forgetFile } from './files';
import { Link } from './link';

/** A new teacher's code outlasts a reload, until they say that they have written it down. */
const UNNOTED_CODE = 'teacher-code';

/** What differs between the terminal's page and plain mode's. */
export interface Stage {
  size?(): Hello['size'];
  /** The player is in, or back. */
  open(): void;
  /** Leaves nothing for the next person to read. */
  clear(): void;
  focus(): void;
  hear(message: ToPage | Uint8Array): void;
}

/** Runs the entrance, the dialogs and the link, which both pages have. */
export function openPage(stage: Stage): Link {
  const [message, status] = [byId('message'), byId('status')];
  const teacherDialog = byId<HTMLDialogElement>('teacher-dialog');
  // What follows # is never sent to a server. It is taken out of the address bar too.
  const wishes = new URLSearchParams(location.hash.slice(1));
  const [asNew, asRenewer, code] = ['admin', 'renew', 'join'].map(
    (name) => wishes.get(name) ?? undefined,
  );
  let [token, join] = [asNew ?? asRenewer, code];
  for (const anchor of document.querySelectorAll('a')) anchor.hash = location.hash;
  history.replaceState(null, '', location.pathname + location.search);
  addEventListener('hashchange', () => location.reload());

  const show = (isPlaying: boolean, text = ''): void => {
    document.body.classList.toggle('playing', isPlaying);
    byId('play').hidden = !isPlaying;
    byId('entrance').hidden = isPlaying;
    const way = !token ? 'as-player' : asNew ? 'as-teacher' : 'as-renewer';
    for (const id of ['as-player', 'as-teacher', 'as-renewer']) byId(id).hidden = id !== way;
    status.textContent = '';
    message.textContent = text;
    if (!isPlaying) byId(way).querySelector('input')?.focus();
  };
  const welcome = (teacherCode = sessionStorage.getItem(UNNOTED_CODE)): void => {
    token = join = undefined;
    for (const anchor of document.querySelectorAll('a')) anchor.hash = '';
    for (const form of byId('entrance').querySelectorAll('form')) form.reset();
    show(true);
    stage.open();
    stage.focus();
    if (!teacherCode) return;
    sessionStorage.setItem(UNNOTED_CODE, teacherCode);
    byId('teacher-code').textContent = teacherCode;
    teacherDialog.showModal();
  };
  const link = new Link({
    hello: () => ({
      kind: 'hello',
      language: document.documentElement.lang,
      join,
      size: stage.size?.(),
    }),
    hear(heard) {
      if (heard instanceof Uint8Array || heard.kind === 'lines') stage.hear(heard);
      else if (heard.kind === 'welcome') welcome(heard.teacherCode);
      else if (heard.kind === 'download') download(heard.name, heard.bytes);
      else if (heard.kind === 'ask-for-file')
        void askForFile(heard.title, heard.mostBytes).then((bytes) =>
          link.send({ kind: 'file', bytes }),
        );
      else if (heard.kind === 'goodbye') {
        forgetFile();
        teacherDialog.close();
        sessionStorage.removeItem(UNNOTED_CODE);
        stage.clear();
        show(false, heard.text);
      }
    },
    onLost(willRetry) {
      byId<HTMLDialogElement>('file-dialog').close();
      if (willRetry) status.textContent = status.dataset.lost ?? '';
      else show(false, message.dataset.unreachable);
    },
  });
  const enter = (credentials: Credentials): void => {
    message.textContent = '';
    link.connect(credentials);
  };
  onSubmit('name', (name) => enter({ name }));
  onSubmit('code', (code) => enter({ code }));
  onSubmit('teacher', (name) => enter({ name, token }));
  byId('as-renewer').onsubmit = () => enter({ token });
  teacherDialog.oncancel = (event) => event.preventDefault();
  teacherDialog.onsubmit = () => sessionStorage.removeItem(UNNOTED_CODE);
  teacherDialog.onclose = () => (byId('teacher-code').textContent = '');
  if (token || !link.resume()) show(false);
  return link;
}
