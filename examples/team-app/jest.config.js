// Inversify 8 ships only as ESM, so Jest runs in ESM mode: see also the test script in package.json.
export default {
  roots: ['src'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['ts-jest', { useESM: true }] },
};
