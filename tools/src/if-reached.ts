// An Nx input for an app on one domain: if-reached.ts apps/NAME libs/OTHER-DOMAIN
// Nx sees that the app uses the adapters, and they both domains. This follows the imports file by
// file, and prints a fingerprint of the other domain only if one of them may lead there.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import ts from 'typescript';

const [app, domain] = process.argv.slice(2) as [string, string];

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !['node_modules', 'dist', 'coverage'].includes(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesIn(path) : [path];
    })
    .sort();

/** Whether a package is sure not to lead there. One of the workspace that we do not know may. */
function isDeadEnd(specifier: string): boolean {
  const [name] = /^(@[^/]+\/)?[^/]*/.exec(specifier)!;
  if (name.startsWith('@arbitro/domain-')) return basename(name) !== basename(domain);
  const installed = join('node_modules', name);
  if (name.startsWith('#')) return false;
  return !existsSync(installed) || realpathSync(installed).includes('node_modules');
}

function sourceOf(specifier: string, importer: string): string | undefined {
  const [, entry] = /^@arbitro\/adapters\/(.+)/.exec(specifier) ?? [];
  const path = entry
    ? `libs/adapters/src/${entry}/index.ts`
    : specifier.startsWith('.') && join(dirname(importer), specifier);
  return path ? [path.replace(/js$/, 'ts'), path].find(existsSync) : undefined;
}

function isReached(): boolean {
  const files = new Set(filesIn(app).filter((file) => /\.[cm]?[jt]sx?$/.test(file)));
  for (const file of files) {
    if (file.startsWith(join(domain, '/'))) return true;
    const { importedFiles } = ts.preProcessFile(readFileSync(file, 'utf8'), true, true);
    for (const { fileName } of importedFiles) {
      const source = sourceOf(fileName, file);
      if (source) files.add(source);
      else if (fileName.startsWith('.') || !isDeadEnd(fileName)) return true;
    }
  }
  return false;
}

if (isReached()) {
  const hash = createHash('sha256');
  for (const file of filesIn(domain)) hash.update(`${file}\0`).update(readFileSync(file));
  console.log(hash.digest('hex'));
}
