// Which file may import which. Type imports and require() count like any other import.

/** From the top down. A folder may import only from the rows below its own. */
const LAYERS = [
  ['cli'],
  ['host', 'print'],
  ['client'],
  ['hub'],
  ['session'],
  ['games'],
  ['repository', 'ui'],
  ['text'],
  ['core'],
];

const inLib = (folders) => `^lib/(${folders.join('|')})/`;
const inPackage = (names) => `(^|/)node_modules/(@types/)?(${names.join('|')})/`;

const ANY_GAME = '^lib/games/[^/]+/';
const CATALOG = '^lib/games/catalog\\.ts$';
/** It names every job, and a command has jobs too. */
const JOB_LIST = '^lib/host/workers/jobs\\.ts$';
/** These parts of every game. */
const inGames = (parts) => `${ANY_GAME}(${parts.join('|')})`;

const layerRules = LAYERS.flatMap((row, index) =>
  row.map((folder) => ({
    name: `${folder}-imports-downwards`,
    from: { path: inLib([folder]), pathNot: JOB_LIST },
    to: {
      path: '^(lib|bin|spec|tools)/',
      pathNot: inLib([folder, ...LAYERS.slice(index + 1).flat()]),
    },
  })),
);

const rules = [
  ...layerRules,
  {
    name: 'every-file-has-a-layer',
    from: {},
    to: { path: '^lib/', pathNot: inLib(LAYERS.flat()) },
  },
  { name: 'no-cycles', from: {}, to: { circular: true } },
  { name: 'no-unresolved-imports', from: {}, to: { couldNotResolve: true } },
  { name: 'bin-calls-only-cli', from: { path: '^bin/' }, to: { pathNot: inLib(['cli']) } },
  {
    name: 'no-game-imports-another',
    from: { path: '^lib/games/([^/]+)/' },
    to: { path: [ANY_GAME, CATALOG], pathNot: '^lib/games/$1/' },
  },
  {
    name: 'only-the-catalog-imports-a-game',
    from: { pathNot: [ANY_GAME, CATALOG] },
    to: { path: ANY_GAME },
  },
  {
    name: 'screens-meet-through-the-navigator',
    from: { path: '^lib/client/([^/]+)/', pathNot: '^lib/client/contests/' },
    to: { path: '^lib/client/[^/]+/', pathNot: '^lib/client/($1|play|kit|text)/' },
  },
  {
    name: 'contests-build-on-online-alone',
    from: { path: '^lib/client/contests/' },
    to: { path: '^lib/client/[^/]+/', pathNot: '^lib/client/(contests|online|play|kit|text)/' },
  },
  {
    name: 'the-kit-knows-no-screen',
    from: { path: '^lib/client/(kit|text)/' },
    to: { path: '^lib/client/play/' },
  },
  {
    name: 'sessions-draw-nothing',
    from: { path: inLib(['session', 'hub']) },
    to: { path: inLib(['ui']), reachable: true },
  },
  {
    name: 'only-open-game-makes-a-session',
    from: { pathNot: '^lib/session/open-game\\.ts$' },
    to: { path: '^lib/session/session\\.ts$', dependencyTypesNot: ['type-only'] },
  },
  {
    name: 'only-session-touches-a-try',
    from: { pathNot: [inLib(['session']), '^lib/repository/storage\\.ts$'] },
    to: {
      path: ['^lib/session/(tries|stops)\\.ts$', '/try-log\\.ts$'],
      dependencyTypesNot: ['type-only'],
    },
  },
  {
    name: 'every-game-has-one-shape',
    from: {},
    to: {
      path: ANY_GAME,
      pathNot: inGames([
        '(modes|game|[a-z]+-game)\\.ts$',
        '(rules|format|ui|board|narrator|coach)/',
      ]),
    },
  },
  {
    name: 'rules-are-pure',
    from: { path: inGames(['rules/']) },
    to: {
      pathNot: [inLib(['core']), inGames(['rules/']), inPackage(['pure-rand'])],
      reachable: true,
    },
  },
  {
    name: 'modes-and-formats-draw-nothing',
    from: { path: inGames(['([a-z]+-|)game\\.ts$', 'format/']) },
    to: { path: [inLib(['ui']), inGames(['ui/', 'board/', 'narrator/'])], reachable: true },
  },
  {
    name: 'only-modes-joins-boards-and-narrators',
    from: { path: '^lib/games/[^/]+/(ui|board|narrator)/' },
    to: { path: inGames(['board/', 'narrator/']), pathNot: inGames(['$1/']) },
  },
  {
    name: 'only-host-knows-blessed-and-ssh2',
    from: { pathNot: inLib(['host']) },
    to: { path: inPackage(['blessed', 'neo-blessed', 'ssh2', 'ws']) },
  },
  {
    name: 'only-repository-touches-files',
    from: { pathNot: inLib(['repository']) },
    to: { path: '^(node:|)fs($|/)' },
  },
];

export default {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['require', 'import', 'node', 'default'],
    },
  },
};
