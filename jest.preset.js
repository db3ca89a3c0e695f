import { env } from 'node:process';
import { fileURLToPath } from 'node:url';

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

/** For a domain. Coverage slows the tests, and only the sweep reaches all of it. */
export const coverage = {
  collectCoverage: Boolean(env.SWEEP),
  collectCoverageFrom: ['src/**/*.ts'],
  coverageReporters: ['text-summary'],
  coverageThreshold: { global: { branches: 95 } },
};

/** Shared by every project. Tests are transpiled, not type-checked, and run as ES modules. */
export default {
  testEnvironment: 'node',
  testMatch: ['**/*.spec.ts', ...(env.SWEEP ? [] : ['!**/*.sweep.*'])],
  modulePathIgnorePatterns: ['<rootDir>/dist', '<rootDir>/out-tsc'],
  testTimeout: 60_000,
  setupFilesAfterEnv: [beside('jest.setup.js')],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['ts-jest', { useESM: true, tsconfig: beside('tsconfig.spec.json') }] },
};
