import { spawnSync } from 'node:child_process';
import { extname, join, resolve } from 'node:path';
import { fail, ok, type Result } from '../../core/result';
import { SKILL_KEYWORDS } from '../../games/players';
import type { BotCommand } from '../../host/bots/bot-process';
import type { Entrant } from '../../host/bots/runner';
import { findProgram, isFile, makeScratchFolder } from '../../repository/disk/programs';
import { isFolder } from '../../repository/levels/pack-folders';
import { isWindows } from '../../repository/platform';
import { keyword } from '../../repository/syntax/fields';
import { quoted } from '../../repository/syntax/problems';
import { both, oneOf, phrase, type Phrase } from '../../text/phrase';
import { inert } from '../../text/width';

const BUILT_IN = keyword({ ...SKILL_KEYWORDS, random: both('random', 'azar') });

/** By extension, the programs that can run a file. The first that is installed does. */
const interpreters = (): Readonly<Record<string, readonly string[] | undefined>> => ({
  // On Windows, python3 is often only an offer to install it.
  '.py': isWindows() ? ['py', 'python'] : ['python3', 'python'],
  '.js': [process.execPath],
  '.mjs': [process.execPath],
  '.cjs': [process.execPath],
  '.rb': ['ruby'],
  '.sh': ['bash', 'sh'],
  '.java': ['java'],
});
const COMPILERS: Readonly<Record<string, readonly string[] | undefined>> = {
  '.cpp': ['c++', 'g++', 'clang++'],
  '.cc': ['c++', 'g++', 'clang++'],
  '.c': ['cc', 'gcc', 'clang'],
};
const COMPILE_MS = 60_000;

/** Finds out how to run what a user has named as a bot. `close` deletes what it has compiled. */
export class BotFinder {
  private scratch?: ReturnType<typeof makeScratchFolder>;
  private compiled = 0;

  constructor(private readonly env: NodeJS.ProcessEnv) {}

  /** A level's name comes first, then a file's, and anything else is a command. */
  find(typed: string): Result<Entrant['plays'], Phrase> {
    const builtIn = BUILT_IN.read(typed);
    if (builtIn) return ok(builtIn);
    const found = isFile(typed) ? this.fromFile(resolve(typed)) : this.fromCommand(wordsOf(typed));
    return found.ok ? found : fail(phrase`${inert(typed)}: ${found.error}`);
  }

  close(): void {
    this.scratch?.remove();
  }

  private fromCommand([name = '', ...args]: readonly string[]): Result<BotCommand, Phrase> {
    const program = findProgram(name, this.env);
    if (program) return ok({ words: [program, ...args] });
    if (isFile(name)) return this.fromFile(resolve(name), args);
    if (isFolder(name))
      return fail(
        both(
          'it is a folder; name the files in it',
          'es una carpeta; indica los archivos que contiene',
        ),
      );
    return fail(both('there is no such file or command', 'no existe ese archivo ni ese comando'));
  }

  private fromFile(path: string, args: readonly string[] = []): Result<BotCommand, Phrase> {
    const extension = extname(path).toLowerCase();
    const tools = interpreters()[extension] ?? COMPILERS[extension] ?? [path];
    const tool = tools.map((name) => findProgram(name, this.env)).find((one) => one);
    if (tool === path) return ok({ words: [path, ...args] });
    if (tool)
      return ok(
        COMPILERS[extension] ? this.compile(tool, path, args) : { words: [tool, path, ...args] },
      );
    if (tools[0] !== path)
      return fail(
        phrase`${both('to run it, install', 'para ejecutarlo, instala')} ${oneOf(tools)}`,
      );
    const example = quoted('lua bot.lua');
    return fail(
      both(
        `it is not known how to run this file; give its whole command in quotes, as in ${example}`,
        `no se sabe cómo ejecutar este archivo; indica su comando completo entre comillas, como ${example}`,
      ),
    );
  }

  private compile(compiler: string, path: string, args: readonly string[]): BotCommand {
    this.scratch ??= makeScratchFolder();
    const program = join(this.scratch.path, `bot-${++this.compiled}.exe`);
    const flags = extname(path) === '.c' ? ['-lm'] : ['-std=c++17'];
    const { status, stderr } = spawnSync(compiler, ['-O2', '-o', program, path, ...flags], {
      encoding: 'utf8',
      timeout: COMPILE_MS,
    });
    // A compiler's first error is the one that matters.
    return status === 0
      ? { words: [program, ...args] }
      : { compilerSaid: String(stderr).split('\n', 10).join('\n') };
  }
}

/** At spaces, but for those in quotes. Nothing else of a shell's applies. */
function wordsOf(command: string): string[] {
  const words = command.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}

/** As a shell must be given it. */
export function forShell(word: string): string {
  if (/^[\p{L}\p{N}_./:=,+@-]+$/u.test(word)) return word;
  return inert(
    /["$`!\\]/.test(word) && !isWindows() ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`,
  );
}
