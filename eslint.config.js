import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.spec.ts', '**/test/**', '**/jest.config.js'];
const ANY_LIBRARY = ['type:shared', 'type:adapters', 'type:domain'];

/**
 * Apps and teams' shared libraries may import any library, adapters may import domains, and a domain
 * may import only the packages given here. dependency-cruiser.config.js has the rules inside a project.
 */
const boundaries = (packagesForDomains) => [
  'error',
  {
    allow: ['^.*/jest\\.preset\\.js$'],
    // An app may load a heavy entry point lazily, and import a light one of that library at once.
    checkDynamicDependenciesExceptions: ['@arbitro/.*'],
    depConstraints: [
      {
        sourceTag: 'type:domain',
        onlyDependOnLibsWithTags: [],
        allowedExternalImports: packagesForDomains,
      },
      { sourceTag: 'type:adapters', onlyDependOnLibsWithTags: ['type:domain'] },
      { sourceTag: 'type:shared', onlyDependOnLibsWithTags: ANY_LIBRARY },
      { sourceTag: 'type:app', onlyDependOnLibsWithTags: ANY_LIBRARY },
      { sourceTag: 'type:tools', onlyDependOnLibsWithTags: ['type:adapters', 'type:domain'] },
    ],
  },
];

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
  {
    files: TESTS,
    rules: { '@nx/enforce-module-boundaries': boundaries(['fast-check', '@jest/globals']) },
  },
);
