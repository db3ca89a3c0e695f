import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const folder = mkdtempSync(join(tmpdir(), 'arbitro-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

export const newPath = () => join(folder, crypto.randomUUID());

export function fileWith(content) {
  const path = newPath();
  writeFileSync(path, content);
  return path;
}
