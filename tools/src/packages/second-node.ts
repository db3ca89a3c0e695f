import { join } from 'node:path';
import { run } from './shell.js';

/** A Node 20 other than this one: SECOND_NODE, or else conda-forge's if micromamba can get it. */
export function secondNode(scratch: string): string | undefined {
  if (process.env['SECOND_NODE']) return process.env['SECOND_NODE'];
  const version = process.versions.node.startsWith('20.19.') ? '20.20' : '20.19';
  const prefix = join(scratch, 'second-node');
  try {
    run(
      scratch,
      'micromamba',
      'create',
      '-y',
      '-p',
      prefix,
      '-c',
      'conda-forge',
      `nodejs=${version}`,
    );
    return join(prefix, 'bin/node');
  } catch {
    return undefined;
  }
}
