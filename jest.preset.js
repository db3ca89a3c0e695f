import { fileURLToPath } from 'node:url';

/** Shared by every project. Tests are transpiled, not type-checked, and run as ES modules. */
export default {
  testEnvironment: 'node',
  testMatch: ['**/*.spec.ts'],
  modulePathIgnorePatterns: ['<rootDir>/dist', '<rootDir>/out-tsc'],
  testTimeout: 60_000,
  setupFiles: [fileURLToPath(new URL('jest.setup.js', import.meta.url))],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: {
    '\\.ts$': [
      'ts-jest',
      {
        useESM: true,
        tsconfig: {
          isolatedModules: true,
          esModuleInterop: true,
          experimentalDecorators: true,
          target: 'es2023',
          module: 'esnext',
          moduleResolution: 'bundler',
          rootDir: '.',
        },
      },
    ],
  },
};
