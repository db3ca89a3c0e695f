import { env } from 'node:process';
import { fileURLToPath } from 'node:url';

const inRoot = (name) => fileURLToPath(new URL(name, import.meta.url));

/**
 * The coverage settings of a domain. Coverage is measured only with SWEEP set, because it slows the
 * tests, and the quick run leaves out some of the tests that it needs.
 */
export const coverage = {
  collectCoverage: Boolean(env.SWEEP),
  collectCoverageFrom: ['src/**/*.ts'],
  coverageReporters: ['text-summary'],
  coverageThreshold: { global: { branches: 95 } },
};

/** Every project shares these settings. Tests run as ES modules, and their types are not checked. */
export default {
  testEnvironment: 'node',
  testMatch: ['**/*.spec.ts', ...(env.SWEEP ? [] : ['!**/*.sweep.*'])],
  modulePathIgnorePatterns: ['<rootDir>/dist', '<rootDir>/out-tsc'],
  testTimeout: 60_000,
  setupFilesAfterEnv: [inRoot('jest.setup.js')],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['ts-jest', { useESM: true, tsconfig: inRoot('tsconfig.spec.json') }] },
};
