// The baseline for many logs: it reads them and splits them into lines, and judges nothing.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.argv[2]!;
let lines = 0;
for (const name of readdirSync(folder))
  lines += readFileSync(join(folder, name), 'utf8').split('\n').length;
console.log(lines);
