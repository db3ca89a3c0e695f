// The baseline for one long log: it copies the log line by line, and judges nothing.
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';

const BATCH_LENGTH = 64 * 1024;

async function copyLines(path: string): Promise<void> {
  let batch = '';
  for await (const line of createInterface(createReadStream(path))) {
    batch += line + '\n';
    if (batch.length < BATCH_LENGTH) continue;
    process.stdout.write(batch);
    batch = '';
  }
  process.stdout.write(batch);
}

void copyLines(process.argv[2]!);
