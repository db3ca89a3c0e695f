import { join } from 'node:path';
import { run } from './shell.js';

/**
 * Returns the path of a Node 20 other than the running one, to try the packed commands on a Node
 * that did not build them. It is SECOND_NODE, or else a download from conda-forge if micromamba is installed.
 */
export function findSecondNode(scratch: string): string | undefined {
  if (process.env['SECOND_NODE']) return process.env['SECOND_NODE'];
  const version = process.versions.node.startsWith('20.19.') ? '20.20' : '20.19';
  const prefix = join(scratch, 'second-node');
  const args = ['create', '-y', '-p', prefix, '-c', 'conda-forge', `nodejs=${version}`];
  try {
    run(scratch, 'micromamba', ...args);
    return join(prefix, 'bin/node');
  } catch {
    return undefined;
  }
}
