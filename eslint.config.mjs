import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

/** The name of a package or of one of Node's modules, and not a path. */
const LIBRARY = '/^[@a-z]/';

export default defineConfig(
  { ignores: ['dist/', '.tap/', 'coverage/'] },
  js.configs.recommended,
  {
    languageOptions: { globals: { process: 'readonly', console: 'readonly' } },
    rules: { eqeqeq: 'error' },
  },
  {
    files: ['**/*.js'],
    languageOptions: { sourceType: 'commonjs', globals: { __dirname: 'readonly' } },
  },
  { files: ['**/*.ts'], extends: [typescript.configs.recommended] },
  {
    files: ['{bin,lib,tools,web}/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // A heavy library is loaded on first use, with require(). Our own modules never are.
      '@typescript-eslint/no-require-imports': 'off',
      'no-restricted-syntax': [
        'error',
        {
          selector: `CallExpression[callee.name='require']:not([arguments.0.value=${LIBRARY}]), ImportExpression:not([source.value=${LIBRARY}])`,
          message: 'Import our own modules at the top of the file. Only a library may load lazily.',
        },
      ],
    },
  },
  {
    files: ['spec/**'],
    rules: { 'no-control-regex': 'off', '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['lib/games/*/rules/**', 'lib/core/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'setTimeout', 'require'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
