// Bundles the program in two parts. bundle.js has all that bin/games.ts reaches by `import`, which
// is what a first frame needs. later.js has the files that only a `require` leads to, and is read
// when the first of them is asked for. Each part is one function, which tools/launcher.js calls.
import { build } from 'esbuild';
import { readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';

const root = join(import.meta.dirname, '..');
const ENTRY = 'bin/games.ts';

/** Loaded on first use from node_modules. */
const external = [
  'chalk',
  'dejavu-fonts-ttf',
  'fast-write-atomic',
  'fontkit',
  'ipaddr.js',
  'neo-blessed',
  'papaparse',
  'pdfkit',
  'piscina',
  'prom-client',
  'ssh2',
  'write-file-atomic',
];

/** One function of blessed's asks for the package's index, which would bring in thirty widgets. */
const blessedIndexOutside = {
  name: "blessed's index",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\.\/$/ }, ({ importer }) =>
      importer.includes('/blessed/') ? { path: 'blessed', external: true } : undefined,
    ),
};

/** How the first part gets a file of the second, to which it hands the exports that they share. */
const REQUIRE_LATER = `let sharedExports, laterFiles;
const requireLater = (file) =>
  (laterFiles ??= loadPart('later')(require, __dirname, sharedExports()))[file]();`;

const common = {
  ...{ absWorkingDir: root, platform: 'node', target: 'node20' },
  ...{ write: false, metafile: true, logLevel: 'error' },
};

/** Which of our files go in the first part, and which files each part asks of the other. */
async function divide() {
  const options = { ...common, entryPoints: [ENTRY], bundle: true, packages: 'external' };
  const { inputs } = (await build(options)).metafile;
  const importsOf = (file) => inputs[file].imports.filter(({ path }) => path.endsWith('.ts'));
  const first = new Set([ENTRY]);
  for (const file of first) {
    for (const { path, kind } of importsOf(file)) if (kind === 'import-statement') first.add(path);
  }
  const later = Object.keys(inputs).filter((file) => !first.has(file));
  const usedBy = (files) => [...new Set(files.flatMap(importsOf).map(({ path }) => path))];
  return {
    required: usedBy([...first]).filter((file) => !first.has(file)),
    shared: await exportsOf(usedBy(later).filter((file) => first.has(file))),
  };
}

/** A map from each file to the names that it exports. */
async function exportsOf(entryPoints) {
  const { outputs } = (await build({ ...common, entryPoints, format: 'esm', outdir: '.' }))
    .metafile;
  return new Map(Object.values(outputs).map(({ entryPoint, exports }) => [entryPoint, exports]));
}

/** Leaves out `files`, which the other part has, and puts `codeFor(file)` in the place of each. */
function borrowing(files, codeFor) {
  const setup = (bundler) => {
    bundler.onResolve({ filter: /^\./ }, ({ path, resolveDir }) => {
      const file = relative(root, resolve(resolveDir, `${path}.ts`));
      return files.includes(file) ? { path: file, namespace: 'borrowed' } : undefined;
    });
    bundler.onLoad({ filter: /./, namespace: 'borrowed' }, ({ path }) => ({
      contents: codeFor(path),
    }));
  };
  return { name: 'borrowing', setup };
}

/** One function, in which `before` and `after` stand around the code that `lines` lead to. */
async function bundle(lines, plugin, { parameter, before, after }) {
  const { outputFiles, metafile } = await build({
    ...{ ...common, bundle: true, external, minify: true, plugins: [plugin, blessedIndexOutside] },
    stdin: { contents: lines.join('\n'), resolveDir: join(root, dirname(ENTRY)), loader: 'ts' },
  });
  // The launcher reads it as Latin-1, which is quickest. esbuild escapes all but regular expressions.
  const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const code = outputFiles[0].text.replace(/[\u0080-\uffff]/g, escaped);
  return {
    code: `(function (require, __dirname, ${parameter}) { 'use strict';\n${before}\n${code}${after}})`,
    inputs: Object.keys(metafile.inputs),
  };
}

/** What a server's worker threads run. */
export async function makeWorker() {
  const entryPoints = ['lib/host/workers/worker.ts'];
  const { outputFiles } = await build({
    ...common,
    entryPoints,
    external,
    bundle: true,
    minify: true,
  });
  return outputFiles[0].text;
}

/** Gives the code of each part, and the files in it. */
export async function makeBundles() {
  const { required, shared } = await divide();
  const renamed = (file, sign) =>
    shared.get(file).map((name) => `${name}${sign}${file.replace(/\W/g, '_')}_${name}`);
  const files = [...shared.keys()];
  return {
    bundle: await bundle(
      [
        ...files.map((file) => `import { ${renamed(file, ' as ')} } from '../${file}';`),
        `sharedExports = () => ({ ${files.map((file) => `'${file}': { ${renamed(file, ': ')} }`)} });`,
        // Its text, since an imported entry would run before the line above.
        readFileSync(join(root, ENTRY), 'utf8'),
      ],
      borrowing(required, (file) => `module.exports = requireLater('${file}');`),
      { parameter: 'loadPart', before: REQUIRE_LATER, after: '' },
    ),
    later: await bundle(
      [`laterFiles = { ${required.map((file) => `'${file}': () => require('../${file}')`)} };`],
      borrowing(
        files,
        (file) => `export const { ${shared.get(file)} } = sharedExports['${file}'];`,
      ),
      { parameter: 'sharedExports', before: 'let laterFiles;', after: 'return laterFiles;' },
    ),
  };
}
