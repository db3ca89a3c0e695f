// The rules for imports between the files of one project. `npx nx run tools:imports` checks them.
// The rules for imports between projects use Nx's tags, and are in eslint.config.js.

/**
 * The layers of each domain, from the lowest to the highest. A file may import from its own layer
 * and from the layers before it. Every folder and file directly under `src` must be listed here.
 */
const LAYERS = {
  'domain-uno': [
    ['typos.ts'],
    ['game/'],
    // A refusal may have the code of a log error, and the parsers of a log return a Result.
    ['log/', 'result.ts'],
    ['inference/'],
    ['dealer/'],
    ['bots/'],
    ['simulator/'],
    // The ports store rooms, and the rooms use the services that the ports declare.
    ['rooms/', 'ports.ts'],
    // `createUno` offers the use cases, and the Rooms use case takes what `createUno` returns.
    ['use-cases/', 'table-actions.ts', 'library.ts', 'uno.ts'],
    ['arena/'],
    ['grading/'],
    ['compat/'],
    ['index.ts'],
  ],
  'domain-capoccione': [
    ['result.ts'],
    ['game/'],
    ['coach/'],
    ['ports.ts'],
    ['use-cases/'],
    ['steps/'],
    ['grading/'],
    ['index.ts'],
  ],
};

/** The functions on a table import this file, since they may be given one that 1.0.0 stored. */
const UPGRADE_TABLE = '^libs/domain-uno/src/compat/upgrade-table\\.ts$';

/**
 * The one cycle that is allowed, between types only: a position lists the names of its rules, and
 * those names are derived from the rules, which read a position. This file's imports are not followed.
 */
const POSITION = '^libs/domain-uno/src/game/position\\.ts$';

/** One rule for each layer, with a name such as `domain-uno-layer-game`. */
function layerRules(domain, layers) {
  const source = `^libs/${domain}/src/`;
  const pathsOf = (entries) => entries.map((entry) => source + entry.replace('.', '\\.'));
  return layers.map((layer, index) => {
    const allowed = layers.slice(0, index + 1).flat();
    return {
      name: `${domain}-layer-${layer[0].replace(/\/|\.ts/, '')}`,
      comment: `This layer may import only ${allowed.join(', ')}. See LAYERS in dependency-cruiser.config.js.`,
      from: { path: pathsOf(layer) },
      to: { path: source, pathNot: [...pathsOf(allowed), UPGRADE_TABLE] },
    };
  });
}

const RULES = [
  ...Object.entries(LAYERS).flatMap(([domain, layers]) => layerRules(domain, layers)),
  {
    name: 'only-index-imports-compat',
    comment: 'compat/ exists only for released programs. Use the successor of this export.',
    from: { pathNot: '^libs/[^/]+/src/(index\\.ts$|compat/)' },
    to: { path: '^libs/[^/]+/src/compat/', pathNot: UPGRADE_TABLE },
  },
  {
    name: 'no-node-module-in-a-domain',
    comment: 'A domain also runs in a browser. Declare a port, and use Node in an adapter.',
    from: { path: Object.keys(LAYERS).map((domain) => `^libs/${domain}/`) },
    to: { dependencyTypes: ['core'] },
  },
  {
    name: 'no-testing-at-runtime',
    comment: 'The contract suites need a test runner, so only tests may import them.',
    from: { pathNot: '^libs/adapters/src/testing/' },
    to: { path: ['^libs/adapters/src/testing/', '^@arbitro/adapters/testing$'] },
  },
  {
    name: 'no-cycles',
    comment: 'These files import one another. Move what they share to a file of its own.',
    from: {},
    to: { circular: true },
  },
  {
    name: 'no-orphans',
    comment: 'This file imports nothing, and nothing imports it. Use it or delete it.',
    // TypeScript loads declaration files, and Nx loads our plugin and generators, without an import.
    // A library's entry point is imported by the package's name.
    from: {
      orphan: true,
      pathNot: ['\\.d\\.ts$', '^tools/src/[^/]+/load\\.cjs$', '^libs/.*/index\\.ts$'],
    },
    to: {},
  },
  {
    name: 'no-unused-library-files',
    comment: 'No entry point of the library leads to this file. Use it or delete it.',
    from: { path: '^libs/.*/index\\.ts$' },
    to: { path: '^libs/[^/]+/src/', pathNot: '/index\\.ts$', reachable: false },
  },
  {
    name: 'no-missing-files',
    comment: 'This import leads to no file, so the other rules cannot check it.',
    from: {},
    to: { path: '^\\.', couldNotResolve: true },
  },
];

export default {
  forbidden: RULES.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    // Imports of types count too.
    tsPreCompilationDeps: true,
    // Tests may import anything.
    exclude: '\\.spec\\.tsx?$',
    doNotFollow: { path: ['(^|/)(node_modules|dist)/', POSITION] },
  },
};
