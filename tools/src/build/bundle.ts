import { build, type BuildOptions } from 'esbuild';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { formatNotices } from './notices.js';

const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };

/**
 * Empties a folder, and fills it with bundles and the licences of the packages in them. The bundles
 * are CommonJS, which starts faster than ESM.
 */
export async function bundle(outdir: string, ...builds: BuildOptions[]): Promise<void> {
  rmSync(outdir, { recursive: true, force: true });
  const inputs: string[] = [];
  for (const options of builds) {
    const { metafile } = await build({
      outdir,
      outExtension: { '.js': '.cjs' },
      bundle: true,
      format: 'cjs',
      platform: 'node',
      target: 'node20.19',
      supported: { 'dynamic-import': false },
      legalComments: 'none',
      define: { ARBITRO_VERSION: JSON.stringify(version) },
      ...options,
      metafile: true,
    });
    inputs.push(...Object.keys(metafile.inputs));
  }
  writeFileSync(`${outdir}/THIRD-PARTY-NOTICES.txt`, formatNotices(inputs));
}
