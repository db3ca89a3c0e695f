// Run by the build, with the path of the bundle.
import { readFileSync } from 'node:fs';
import { writeCodeCache } from '../code-cache.js';

const bundle = process.argv[2]!;
writeCodeCache(`${bundle}.cache`, readFileSync(bundle));
