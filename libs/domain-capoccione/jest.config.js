import preset from '../../jest.preset.js';

export default {
  ...preset,
  displayName: 'domain-capoccione',
  collectCoverage: true,
  collectCoverageFrom: ['src/**/*.ts'],
  coverageReporters: ['text-summary'],
  coverageThreshold: { global: { branches: 95 } },
};
