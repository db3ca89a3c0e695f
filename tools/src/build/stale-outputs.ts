// tsc never deletes a file, so the output of a deleted source file would stay and be packed.
import { existsSync, rmSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';

const OUTPUT_EXTENSIONS = ['.js', '.cjs', '.mjs', '.d.ts', '.d.cts', '.d.mts', '.map'];

/** Files are deleted only under these folders of a project, whatever its `outDir` says. */
const OUTPUT_FOLDER = /^(dist|out-tsc)([/\\]|$)/;

/** Returns undefined if the file has an error. That project's own compile task will report it. */
function readConfig(tsconfig: string): ts.ParsedCommandLine | undefined {
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic: () => {} };
  const config = ts.getParsedCommandLineOfConfigFile(tsconfig, undefined, host);
  return config && ts.getConfigFileParsingDiagnostics(config).length === 0 ? config : undefined;
}

function removeStaleOutputsOf(tsconfig: string): void {
  const config = readConfig(tsconfig);
  const outDir = config?.options.outDir;
  if (!outDir || !OUTPUT_FOLDER.test(relative(dirname(tsconfig), outDir))) return;
  const expected = new Set(
    config.fileNames.flatMap((source) => ts.getOutputFileNames(config, source, false)),
  );
  const stale = ts.sys
    .readDirectory(outDir, OUTPUT_EXTENSIONS)
    .filter((file) => !expected.has(file));
  if (stale.length === 0) return;
  // tsc's record lists these files as written. Without it, tsc writes them again if a source returns.
  const record = ts.getTsBuildInfoEmitOutputFilePath(config.options);
  if (record) rmSync(record, { force: true });
  for (const file of stale) rmSync(file);
}

/** Deletes, in every project, the compiled files that no longer have a source file. */
export function removeStaleOutputs(workspaceRoot: string): void {
  const folders = ['apps', 'libs'].flatMap((parent) =>
    ts.sys.getDirectories(join(workspaceRoot, parent)).map((name) => join(parent, name)),
  );
  const tsconfigs = [...folders, 'tools'].map((folder) =>
    join(workspaceRoot, folder, 'tsconfig.json'),
  );
  tsconfigs.filter(existsSync).forEach(removeStaleOutputsOf);
}
