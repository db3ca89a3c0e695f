// Uses the packages as other people will: packed, installed and run outside the checkout.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkApps } from './apps.js';
import { checkInstalls } from './bins.js';
import { checkLibraries } from './libraries.js';

const scratch = mkdtempSync(join(tmpdir(), 'arbitro-packages-'));
const passed = (check: string): void => console.log(`ok: ${check}`);
try {
  checkApps(join(scratch, 'workspace'), passed);
  await checkLibraries(scratch, passed);
  await checkInstalls(scratch, passed);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
