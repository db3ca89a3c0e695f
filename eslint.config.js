import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { defineConfig } from 'eslint/config';
import { builtinModules } from 'node:module';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.spec.ts', '**/test/**', '**/jest.config.js'];

/** Imports run one way: apps, then adapters, then domains. */
const boundaries = (packagesForDomains) => [
  'error',
  {
    allow: ['^.*/jest\\.preset\\.js$'],
    // Heavy entry points load lazily, beside light ones of the same library.
    checkDynamicDependenciesExceptions: ['@arbitro/.*'],
    depConstraints: [
      {
        sourceTag: 'type:domain',
        onlyDependOnLibsWithTags: [],
        allowedExternalImports: packagesForDomains,
      },
      { sourceTag: 'type:adapters', onlyDependOnLibsWithTags: ['type:domain'] },
      { sourceTag: 'type:app', onlyDependOnLibsWithTags: ['type:adapters', 'type:domain'] },
      { sourceTag: 'type:tools', onlyDependOnLibsWithTags: ['type:adapters', 'type:domain'] },
    ],
  },
];

/** Inside a domain, a folder imports only from those before it. */
const LAYERS = {
  'domain-uno': [
    'game',
    'log',
    'inference',
    'dealer',
    'bots',
    'simulator',
    'rooms',
    'use-cases',
    'arena',
    'grading',
    'compat',
  ],
  'domain-capoccione': ['game', 'coach', 'use-cases', 'steps', 'grading'],
};

// The boundary rule does not see Node's own modules.
const domainImports = (files, ...patterns) => ({
  files: [files],
  ignores: TESTS,
  rules: {
    'no-restricted-imports': [
      'error',
      { paths: builtinModules, patterns: [{ regex: '^node:' }, ...patterns] },
    ],
  },
});

const layers = Object.entries(LAYERS).flatMap(([domain, folders]) =>
  folders.map((folder, i) =>
    domainImports(`libs/${domain}/src/${folder}/**`, {
      regex: `^(\\.\\./)+(${['index\\.js', ...folders.slice(i + 1)].join('|')})`,
      message: `Imports run one way: ${folders.toReversed().join(' > ')}.`,
    }),
  ),
);

export default defineConfig(
  { ignores: ['**/dist', '**/out-tsc', '**/coverage', '.nx'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    plugins: { '@nx': nx },
    languageOptions: { globals: { URL: 'readonly' } },
    rules: { '@nx/enforce-module-boundaries': boundaries([]), eqeqeq: 'error' },
  },
  {
    files: ['**/*.ts', '**/*.tsx'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  domainImports('libs/domain-*/src/**'),
  layers,
  {
    files: TESTS,
    rules: { '@nx/enforce-module-boundaries': boundaries(['fast-check', '@jest/globals']) },
  },
);
