// Checks the packages as other people will use them: packed, installed and run outside the checkout.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkGeneratedApps } from './generated-apps.js';
import { checkInstalls } from './installs.js';
import { checkLibraries } from './libraries.js';

const scratch = mkdtempSync(join(tmpdir(), 'arbitro-packages-'));
try {
  checkGeneratedApps(join(scratch, 'workspace'));
  await checkLibraries(scratch);
  await checkInstalls(scratch);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
