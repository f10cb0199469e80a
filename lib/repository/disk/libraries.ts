/** fast-write-atomic comes with no typings. */
interface QuickWrite {
  promise(path: string, bytes: Buffer): Promise<void>;
}

/** Each takes milliseconds to load and no first frame needs it, so each loads on first use. */
export const libraries = {
  atomicWrite: () =>
    survivingSizeLimit(require('write-file-atomic') as typeof import('write-file-atomic')),
  csv: () => require('papaparse') as typeof import('papaparse'),
  quickWrite: () => require('fast-write-atomic') as QuickWrite,
};

const ignoreSignal = (): void => undefined;

/** Node lets a write past `ulimit -f` just fail. The library's exit hook would make it fatal. */
function survivingSizeLimit<Library>(library: Library): Library {
  if (!process.listeners('SIGXFSZ').includes(ignoreSignal)) process.on('SIGXFSZ', ignoreSignal);
  return library;
}
