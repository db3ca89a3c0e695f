// Follows a project's imports file by file, to find the other projects that it really uses.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, sep } from 'node:path';
import type TypeScript from 'typescript';
import { listSourceFiles } from '../list-files.js';

const SCRIPT_FILE = /\.[cm]?[jt]sx?$/;

/** An app or a library of the workspace. */
interface Project {
  /** The folder as Nx names it, such as `libs/adapters`. */
  readonly folder: string;
  /** The same folder as an absolute path. */
  readonly path: string;
  readonly packageName: string;
}

const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

function listProjects(workspaceRoot: string): Project[] {
  return ['apps', 'libs']
    .flatMap((parent) =>
      readdirSync(join(workspaceRoot, parent)).map((name) => `${parent}/${name}`),
    )
    .sort()
    .flatMap((folder) => {
      const path = join(workspaceRoot, folder);
      const manifest = join(path, 'package.json');
      if (!existsSync(manifest)) return [];
      const { name } = JSON.parse(readFileSync(manifest, 'utf8')) as { name: string };
      return [{ folder, path, packageName: name }];
    });
}

function listImports(file: string): string[] {
  // TypeScript is slow to load, so a workspace with no team's project does not load it.
  const ts = createRequire(import.meta.url)('typescript') as typeof TypeScript;
  // The two flags ask for `import` statements, including those of types, and for `require` calls.
  const { importedFiles } = ts.preProcessFile(readFileSync(file, 'utf8'), true, true);
  return importedFiles.map(({ fileName }) => fileName);
}

/** Where an import leads: to a source file, to an installed package, or to an unknown place. */
type Destination = { readonly file: string } | 'installed-package' | 'unknown';

function firstExisting(...candidates: string[]): Destination {
  const file = candidates.find(isFile);
  return file ? { file } : 'unknown';
}

function followImport(specifier: string, importer: string, projects: Project[]): Destination {
  if (specifier.startsWith('#')) return 'unknown';
  if (specifier.startsWith('.')) {
    const path = join(dirname(importer), specifier);
    return firstExisting(path.replace(/js$/, 'ts'), path);
  }
  const project = projects.find(({ packageName }) => `${specifier}/`.startsWith(`${packageName}/`));
  if (!project) return 'installed-package';
  // In this workspace, the source of the entry point `PACKAGE/uno` is src/uno/index.ts.
  const entryPoint = specifier.slice(project.packageName.length);
  return firstExisting(join(project.path, 'src', entryPoint, 'index.ts'));
}

/**
 * Returns the folders of the other projects that a project's source and tests import, directly or
 * not. If an import cannot be followed, it could lead anywhere, so every library is returned.
 */
export function findImportedProjects(workspaceRoot: string, folder: string): string[] {
  const projects = listProjects(workspaceRoot);
  const others = projects.filter((project) => project.folder !== folder);
  const ownFiles = listSourceFiles(join(workspaceRoot, folder));
  const files = new Set(ownFiles.filter((file) => SCRIPT_FILE.test(file) && isFile(file)));
  // The loop also visits the files that it adds to the set.
  for (const file of files) {
    for (const specifier of listImports(file)) {
      const destination = followImport(specifier, file, projects);
      if (destination === 'unknown')
        return others.map((other) => other.folder).filter((other) => other.startsWith('libs/'));
      if (destination !== 'installed-package') files.add(destination.file);
    }
  }
  return others
    .filter(({ path }) => [...files].some((file) => file.startsWith(path + sep)))
    .map((other) => other.folder);
}
