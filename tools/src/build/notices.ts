import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const SEPARATOR = `\n${'-'.repeat(80)}\n`;

function noticeOf(folder: string): string {
  const manifest = readFileSync(join(folder, 'package.json'), 'utf8');
  const { name, version, license } = JSON.parse(manifest) as Record<string, string>;
  const licenceFile = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const licenceText = licenceFile ? readFileSync(join(folder, licenceFile), 'utf8') : '';
  return `${name} ${version} (${license})\n\n${licenceText}`;
}

/** Returns the licences of the packages that these bundled files came from, as one text. */
export function formatNotices(bundledFiles: readonly string[]): string {
  const folders = bundledFiles
    .map((path) => PACKAGE_FOLDER.exec(path)?.[0])
    .filter((folder) => folder !== undefined);
  return [...new Set(folders)].sort().map(noticeOf).join(SEPARATOR);
}
