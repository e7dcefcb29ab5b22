import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import jest from 'eslint-plugin-jest';
import reactHooks from 'eslint-plugin-react-hooks';
import redos from 'eslint-plugin-redos';
import regexp from 'eslint-plugin-regexp';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const tests = ['**/*.{test,validation}.{ts,tsx}', '**/testing/**', 'shell/e2e/**'];

// By default recheck waits on a worker thread, and on a busy machine it can wake before the answer is there.
process.env.RECHECK_SYNC_BACKEND = 'pure';

// Budgets in steps, not in time, so that a busy machine gets the same answers. The search is
// narrower than recheck's default, which takes over a minute.
const recheck = {
  ignoreErrors: false,
  timeout: null,
  seedingTimeout: null,
  incubationTimeout: null,
  attackTimeout: null,
  attackLimit: 100_000_000,
  maxAttackStringSize: 100_000,
  maxNFASize: 2000,
  maxPatternSize: 40,
  maxIteration: 1,
  maxGenerationSize: 10,
  crossoverSize: 1,
  mutationSize: 1,
};

export default defineConfig(
  { ignores: ['**/dist', '.phishdown'] },
  js.configs.recommended,
  { files: ['**/*.{mjs,cjs,js}'], languageOptions: { globals: globals.node } },
  { files: ['**/*.{ts,tsx}'], extends: [tseslint.configs.recommended] },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: tests,
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: {
      parserOptions: {
        project: ['tsconfig.server.json', 'tsconfig.browser.json'],
        tsconfigRootDir: import.meta.dirname,
      },
    },
  },
  {
    files: ['{bff,db}/**/*.ts'],
    ignores: tests,
    rules: {
      // graphile-worker's tasks are declared in its global namespace.
      '@typescript-eslint/no-namespace': ['error', { allowDeclarations: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'CallExpression[callee.name=/^(db|trx)$/][typeArguments]',
          message: 'Declare the table in db/src/tables.ts.',
        },
      ],
    },
  },
  { files: ['{shell,mfe-*}/**/src/**'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['bff/src/**'],
    ignores: ['bff/src/platform/egress/**', ...tests],
    rules: {
      'no-restricted-globals': ['error', { name: 'fetch', message: 'Use the egress guard.' }],
    },
  },
  {
    // Pages, URLs and lists are hostile, so no pattern may take more than linear time.
    files: ['{bff/src,bff/contract,bff/api-page,bff/in-page,db/src,shell,mfe-*}/**/*.{ts,tsx,mjs}'],
    ignores: tests,
    plugins: { redos, regexp },
    rules: {
      'regexp/no-super-linear-backtracking': ['error', { report: 'potential' }],
      'regexp/no-super-linear-move': ['error', { report: 'potential', ignorePartial: false }],
      // The two above miss a pattern that scans on from each repeat of its start: /<a[^>]*>/.
      'redos/no-vulnerable': ['error', recheck],
    },
  },
  {
    files: tests,
    extends: [jest.configs['flat/recommended']],
    rules: { 'jest/no-disabled-tests': 'error', 'jest/expect-expect': 'error' },
  },
  // A helper may declare tests that several files share.
  { files: ['**/testing/**'], rules: { 'jest/no-export': 'off' } },
);
