import { localGrammar } from '../../lib/cli/grammars';
import { CommandLine } from '../../lib/cli/parse';
import { run } from '../../lib/cli/run';
import { CATALOG } from '../../lib/games/catalog';
import { openStorage } from '../../lib/repository/storage';

/** Runs a command line in this process. `opening` is what it would have shown on a terminal. */
export async function runCommand(words, saves, catalog = CATALOG) {
  const result = { stdout: '', stderr: '', opening: undefined };
  const stream = (name) => ({ isTerminal: false, write: (text) => void (result[name] += text) });
  const [grammar, folders] = [localGrammar(catalog), { saves, scores: saves }];
  const status = await run(new CommandLine(words.split(' '), grammar), {
    catalog,
    folders,
    env: { LANG: 'en_US.UTF-8' },
    storage: openStorage(folders, catalog.tableFiles),
    out: stream('stdout'),
    err: stream('stderr'),
    hasTerminal: () => true,
    play: async ({ opening }) => ((result.opening = opening), 0),
  });
  return { ...result, status };
}
