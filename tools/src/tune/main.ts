// Writes the expert's weights: npm run tune -- duel|crowd
import { Argument, Command } from 'commander';
import { writeFileSync } from 'node:fs';
import { CONTESTS } from './scenarios.js';
import { tune } from './tune.js';

const program = new Command('tune')
  .addArgument(new Argument('<table>').choices(Object.keys(CONTESTS)))
  .option('--seed <n>', 'the same seed gives the same weights', Number, 1)
  .option('--lessons <n>', 'how often the weights change', Number, 30)
  .option('--rounds <n>', 'the rounds of the first lesson', Number, 4000)
  .parse();
const table = program.args[0] as keyof typeof CONTESTS;
const { seed, lessons, rounds } = program.opts<Record<'seed' | 'lessons' | 'rounds', number>>();

const weights = await tune(CONTESTS[table], {
  seed,
  lessons,
  rounds,
  onLesson: (lesson, shares) =>
    console.error(lesson, shares.map((share) => `${(share * 100).toFixed(1)}%`).join(' ')),
});

const name = table === 'duel' ? 'two-player-weights' : 'multiplayer-weights';
const rows = Object.entries(weights).map(([name, row]) => `  ${name}: [${row.join(', ')}],\n`);
writeFileSync(
  new URL(`../../../libs/domain-uno/src/bots/expert/${name}.ts`, import.meta.url),
  `// Written by \`npm run tune -- ${table} --seed ${seed} --lessons ${lessons} --rounds ${rounds}\`.
import type { Weights } from './features.js';

/** Each row: always; as a rival nears the end; as you do. */
export const ${name.toUpperCase().replaceAll('-', '_')}: Weights = {
${rows.join('')}};
`,
);
