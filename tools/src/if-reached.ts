// An Nx input for an app that uses only one domain: if-reached.ts apps/NAME libs/OTHER-DOMAIN
//
// Nx sees that the app depends on the adapters, and that the adapters depend on both domains. It
// would therefore run the app's tasks again after any change in the other domain. This script
// follows the app's imports file by file. It prints a fingerprint of the other domain only if an
// import may lead there, and otherwise prints nothing, so that the app stays cached.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import ts from 'typescript';

const [app, otherDomain] = process.argv.slice(2) as [string, string];

const SCRIPT_FILE = /\.[cm]?[jt]sx?$/;
const PACKAGE_NAME = /^(@[^/]+\/)?[^/]*/;

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !['node_modules', 'dist', 'coverage'].includes(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesIn(path) : [path];
    })
    .sort();

/** Finds the source file of a relative import, or of an entry point of the adapters. */
function findSourceFile(specifier: string, importer: string): string | undefined {
  const [, entryPoint] = /^@arbitro\/adapters\/(.+)/.exec(specifier) ?? [];
  if (entryPoint) return [`libs/adapters/src/${entryPoint}/index.ts`].find(existsSync);
  if (!specifier.startsWith('.')) return undefined;
  const path = join(dirname(importer), specifier);
  return [path.replace(/js$/, 'ts'), path].find(existsSync);
}

/** Judges an import whose source file was not found. When in doubt, the answer is yes. */
function mayLeadToOtherDomain(specifier: string): boolean {
  if (specifier.startsWith('.') || specifier.startsWith('#')) return true;
  const [name] = PACKAGE_NAME.exec(specifier)!;
  if (name.startsWith('@arbitro/domain-')) return basename(name) === basename(otherDomain);
  // Any other package of this workspace could import the domain. npm links those to their folders.
  const installed = join('node_modules', name);
  return existsSync(installed) && !realpathSync(installed).includes('node_modules');
}

function isOtherDomainReached(): boolean {
  // The loop also visits the files that it adds to the set.
  const files = new Set(filesIn(app).filter((file) => SCRIPT_FILE.test(file)));
  for (const file of files) {
    if (file.startsWith(join(otherDomain, '/'))) return true;
    // The two flags ask for `import` statements and for `require` calls.
    const { importedFiles } = ts.preProcessFile(readFileSync(file, 'utf8'), true, true);
    for (const { fileName: specifier } of importedFiles) {
      const source = findSourceFile(specifier, file);
      if (source) files.add(source);
      else if (mayLeadToOtherDomain(specifier)) return true;
    }
  }
  return false;
}

if (isOtherDomainReached()) {
  const hash = createHash('sha256');
  for (const file of filesIn(otherDomain)) hash.update(`${file}\0`).update(readFileSync(file));
  console.log(hash.digest('hex'));
}
