// The build runs this script to write the bundle's code cache. Its argument is the bundle's path.
import { readFileSync } from 'node:fs';
import { writeCodeCache } from '../code-cache.js';

const bundle = process.argv[2]!;
writeCodeCache(`${bundle}.cache`, readFileSync(bundle));
