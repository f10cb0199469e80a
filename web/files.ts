import { byId } from './elements';

const KEEP_DOWNLOAD_MS = 60_000;

export function download(name: string, base64: string): void {
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
}

/** Gives a chosen file or pasted text in base64, or undefined if the dialog is closed. */
export function askForFile(title: string, mostBytes: number): Promise<string | undefined> {
  const dialog = byId<HTMLDialogElement>('file-dialog');
  const [chooser, pasted, fault] = [
    byId<HTMLInputElement>('file'),
    byId<HTMLTextAreaElement>('pasted'),
    byId('file-fault'),
  ];
  let given: string | undefined;
  const take = async (file: Blob | undefined): Promise<void> => {
    if (!file) return;
    fault.textContent = file.size > mostBytes ? (fault.dataset.large ?? '') : '';
    if (fault.textContent) return;
    const bytes = new Uint8Array(await file.arrayBuffer());
    given = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
    dialog.close();
  };
  // Text that was refused is still there to mend.
  if (byId('file-title').textContent !== title) pasted.value = '';
  byId('file-title').textContent = title;
  chooser.onchange = () => take(chooser.files?.[0]);
  byId('send-pasted').onclick = () =>
    pasted.value.trim() ? take(new Blob([pasted.value])) : pasted.focus();
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      chooser.value = fault.textContent = '';
      resolve(given);
    };
  });
}

export function forgetFile(): void {
  byId<HTMLDialogElement>('file-dialog').close();
  byId<HTMLTextAreaElement>('pasted').value = '';
}
