import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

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
    files: ['{bin,lib,tools}/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // require() is how a module that few commands need is kept out of every launch.
      '@typescript-eslint/no-require-imports': 'off',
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
