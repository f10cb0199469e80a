import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

// A folder of lib/ may import the folders on the rows below its own.
const LAYERS = [
  ['cli'],
  ['host'],
  ['app'],
  ['games'],
  ['match', 'repository', 'ui'],
  ['text'],
  ['core'],
];
const GAMES = ['soup', 'maze', 'ship'];

const ban = (regex, message) => ({ regex, message });
const engines = ban(
  '^(ssh2|blessed|neo-blessed)($|/(?!lib/unicode))',
  'Only host/ knows ssh2 and blessed.',
);
const disk = ban('^(node:)?fs($|/)', 'Only repository/ touches files.');
const restrict = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

function bansFor(folder) {
  const row = LAYERS.findIndex((layer) => layer.includes(folder));
  const notBelow = LAYERS.slice(0, row + 1)
    .flat()
    .filter((other) => other !== folder);
  return [
    ban(
      `^(\\.\\./)+(${[...notBelow, 'bin'].join('|')})/`,
      'Imports run one way: see docs/architecture.md.',
    ),
    ...(folder === 'host' ? [] : [engines]),
    ...(folder === 'repository' ? [] : [disk]),
  ];
}

const pureFiles = ['lib/games/*/{rules,generate,geometry}.ts', 'lib/games/*/bot/*.ts'];

export default defineConfig(
  { ignores: ['dist/', '.tap/'] },
  js.configs.recommended,
  {
    languageOptions: { globals: { process: 'readonly', console: 'readonly' } },
    rules: { eqeqeq: 'error', 'max-lines': ['error', 300] },
  },
  {
    files: ['**/*.js'],
    languageOptions: { sourceType: 'commonjs', globals: { __dirname: 'readonly' } },
  },
  { files: ['**/*.ts'], extends: [typescript.configs.recommended] },
  {
    files: ['{bin,lib,tools}/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // require() is how a module that few commands need is kept out of every launch.
      '@typescript-eslint/no-require-imports': 'off',
    },
  },
  { files: ['spec/**'], rules: { 'max-lines': ['error', 400], 'no-control-regex': 'off' } },
  restrict(['bin/**'], ban('^(?!\\.\\./lib/cli/)', 'bin/ calls lib/cli and nothing else.')),
  LAYERS.flat().map((folder) => restrict([`lib/${folder}/**`], ...bansFor(folder))),
  restrict(
    ['lib/games/*/**'],
    ...bansFor('games'),
    ban(`^(\\.\\./)+(${GAMES.join('|')}|catalog)($|/)`, 'No game imports another.'),
  ),
  restrict(
    pureFiles,
    ban(
      '^(?!(\\.\\./)+core/|\\.\\.?/(rules|generate|geometry)$|\\./(?!format|screen|draw|text|game)[\\w-]+$)',
      'Rules, generators and bots import only core and each other.',
    ),
  ),
  {
    files: [...pureFiles, 'lib/core/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'setTimeout', 'require'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
