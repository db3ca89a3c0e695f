// Packs the three libraries, and uses them as a team in another repository would.
import assert from 'node:assert/strict';
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkPeers } from './peers.js';
import { createEmptyProject, pack, reportPassed, run } from './shell.js';

const LIBRARIES = ['domain-capoccione', 'domain-uno', 'adapters'];

const DEFAULT_JEST_TEST = `
import { gradeProgram, MemoryProgram } from '@arbitro/adapters/grading';
import { Ports } from '@arbitro/adapters/identifiers';
import { MemoryLogReader } from '@arbitro/adapters/memory';
import { describeLogReader } from '@arbitro/adapters/testing';
import { markBet } from '@arbitro/domain-capoccione';
import { Coach } from '@arbitro/domain-capoccione/coach';
import { checkLog } from '@arbitro/domain-uno';
import { unoExam } from '@arbitro/domain-uno/grading';
import { expect, it } from '@jest/globals';

describeLogReader('MemoryLogReader', (text) => new MemoryLogReader(text));

it('has the identifiers, with no Inversify', () => {
  const token: symbol = Ports.GameStore;
  expect(token).toBe(Symbol.for('arbitro.GameStore'));
});

it('grades a function', async () => {
  const grade = await gradeProgram(unoExam({ random: Math.random, games: 1 }), new MemoryProgram((log) => log));
  expect(grade.passed).toBe(0);
});

it('loads both domains', async () => {
  expect(markBet('RRNNV', 'RRVNN')).toEqual({ beccati: 3, quasiBeccati: 2 });
  expect(new Coach().hint([])).toMatchObject({ value: { possible: 1024 } });
  expect((await checkLog(new MemoryLogReader('2 players\\nA\\nB\\n7 red'))).status).toBe('clean');
});
`;

/** Every entry point but /sql and /testing must load with no database driver and no Jest installed. */
function checkPlainNode(project: string, tarballs: string[]): void {
  run(project, 'npm', 'install', ...tarballs, 'inversify@8.3.0');
  for (const name of ['better-sqlite3', 'pg', 'kysely', 'jest', '@jest/globals']) {
    assert(!existsSync(join(project, 'node_modules', name)), `${name} was installed`);
  }
  const adapters = [
    'memory',
    'file',
    'console',
    'text',
    'random',
    'system',
    'grading',
    'arena',
    'identifiers',
    'inversify',
    'uno',
    'capoccione',
  ].map((entry) => `adapters/${entry}`);
  const domains = [
    'uno',
    'uno/grading',
    'uno/arena',
    'capoccione',
    'capoccione/coach',
    'capoccione/grading',
  ].map((entry) => `domain-${entry}`);
  for (const entry of [...domains, ...adapters]) {
    run(project, 'node', '--input-type=module', '-e', `import '@arbitro/${entry}'`);
    run(project, 'node', '-e', `require('@arbitro/${entry}')`);
  }
}

/** By default Jest loads only CommonJS, and the libraries must work there too. */
function checkDefaultJest(project: string, tarballs: string[]): void {
  run(project, 'npm', 'install', ...tarballs, 'jest@30.5.2', 'ts-jest@29.4.15', 'typescript@6.0.3');
  writeFileSync(
    join(project, 'tsconfig.json'),
    '{ "compilerOptions": { "strict": true, "module": "commonjs", "skipLibCheck": true } }',
  );
  writeFileSync(join(project, 'load.test.ts'), DEFAULT_JEST_TEST);
  run(project, 'npx', '--no', '--', 'jest', '--preset', 'ts-jest');
}

function checkTeamApp(project: string, tarballs: string[]): void {
  cpSync('examples/team-app', project, { recursive: true });
  run(project, 'npm', 'install', ...tarballs);
  run(project, 'npm', 'test');
  assert.match(run(project, 'npm', 'start'), /La macedonia era[^]*La mano 1 si apre/);
}

export async function checkLibraries(scratch: string): Promise<void> {
  const tarballs = LIBRARIES.map((library) => {
    const tarball = pack(join('libs', library), scratch);
    run('tools', 'npx', '--no', '--', 'publint', '--strict', tarball);
    run('tools', 'npx', '--no', '--', 'attw', '--no-definitely-typed', tarball);
    reportPassed(`@arbitro/${library} packs, and passes publint and arethetypeswrong`);
    return tarball;
  });
  checkPlainNode(createEmptyProject(join(scratch, 'plain')), tarballs);
  reportPassed('the libraries load by import and by require, with no driver and no Jest');
  await checkPeers(scratch, tarballs);
  checkDefaultJest(createEmptyProject(join(scratch, 'jest')), tarballs);
  reportPassed(
    'a default ts-jest set-up loads the domains, /identifiers, /grading, /memory and /testing',
  );
  checkTeamApp(join(scratch, 'team-app'), tarballs);
  reportPassed('the team app builds, passes its tests and runs');
}
