// The baseline: what it costs Node to pass a log through line by line, with no judging.
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';

async function copyLines(path: string): Promise<void> {
  let batch = '';
  for await (const line of createInterface(createReadStream(path))) {
    batch += line + '\n';
    if (batch.length < 1 << 16) continue;
    process.stdout.write(batch);
    batch = '';
  }
  process.stdout.write(batch);
}

void copyLines(process.argv[2]!);
