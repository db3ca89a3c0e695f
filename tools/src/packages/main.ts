// Checks the workspace and the packages as other people will use them: main.ts [PART...]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkBuilds } from './builds.js';
import { checkInstalls } from './installs.js';
import { checkLibraries } from './libraries.js';
import { checkTeams } from './teams.js';
import { copyWorkspace } from './workspace.js';

function checkWorkspace(scratch: string): void {
  const copy = join(scratch, 'workspace');
  copyWorkspace(copy);
  checkTeams(copy);
  checkBuilds(copy);
}

const PARTS = new Map<string, (scratch: string) => void | Promise<void>>([
  ['workspace', checkWorkspace],
  ['libraries', checkLibraries],
  ['installs', checkInstalls],
]);

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !PARTS.has(name));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are: ${[...PARTS.keys()].join(', ')}.`);
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), 'arbitro-packages-'));
try {
  for (const [name, check] of PARTS)
    if (asked.length === 0 || asked.includes(name)) await check(scratch);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
