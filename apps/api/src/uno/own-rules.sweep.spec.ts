import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { problem } from '../../test/in-process.js';
import { folder, launch, serveInChildProcess } from '../../test/processes.js';

const TABLES = '/v1/uno/tables';
const LOG = '2 players\nAda\nBen\n7 red\ndraw Ada\n';
const file = join(folder, 'rules.mjs');
// `no-draw` binds only the first seat. Otherwise an unlucky deal would leave nobody an action.
writeFileSync(
  file,
  `const inPlay = (answer) => ({ action }) => action.kind !== 'round' && answer(action);
  export default [
    { name: 'no-draw', summary: 'No draws.', needs: ['doubles'], forbids: ({ action, seat }) => action.kind === 'draw' && seat === 0 && 'no draws' },
    { name: 'frozen', summary: 'No moves.', forbids: inPlay(() => 'no') },
    { name: 'shut', summary: 'No opening.', forbids: () => 'no' },
    { name: 'broken', summary: 'It throws.', forbids() { throw new Error('oops'); } },
    { name: 'plain', summary: 'No effects.', effect: () => 'none' },
  ];`,
);
const serveRules = (database = 'memory') =>
  serveInChildProcess(['--database', database, '--rules-from', file]);

async function dealTable(server, ...rule) {
  const { token, table } = (await server.post(TABLES, { name: 'Ada', bots: 1, pace: 0, rule }))
    .body;
  const [path, seat] = [`${TABLES}/${table.id}`, { 'seat-token': token }];
  return { path, seat, deal: await server.post(`${path}/deal`, {}, seat) };
}

it("offers a team's rules, in its list and in OpenAPI", async () => {
  const server = await serveInChildProcess(['--database', 'memory'], { env: { RULES_FROM: file } });
  const { rules } = (await server.get('/v1/uno/rules')).body;
  expect(rules).toContainEqual({ name: 'no-draw', summary: 'No draws.', needs: ['doubles'] });
  expect((await server.get('/openapi.json')).body.components.schemas.Rule.enum).toEqual(
    rules.map(({ name }) => name),
  );
});

it('judges logs by those rules, also in its worker threads', async () => {
  const { post } = await serveRules();
  expect((await post('/v1/uno/report?rule=no-draw', LOG)).body.faults).toMatchObject([
    { line: 5, code: 'house-rule', rule: 'no-draw' },
  ]);
  expect((await post('/v1/uno/transcript?rule=no-draw', LOG)).body).toContain('# wrong card');
  expect(await post('/v1/uno/report?rule=broken', LOG)).toMatchObject(
    problem(500, 'rule-failed', 'the rule broken failed in forbids: oops'),
  );
});

it('names the rule that refuses an action, stops a table, or fails', async () => {
  const server = await serveRules();
  const { path, seat } = await dealTable(server, 'no-draw', 'plain');
  expect(await server.post(`${path}/actions`, { action: 'draw Ada' }, seat)).toMatchObject({
    status: 422,
    body: { code: 'house-rule', rule: 'no-draw' },
  });
  expect((await dealTable(server, 'frozen', 'plain')).deal.body).toMatchObject({
    stopped: expect.stringContaining('frozen'),
    you: { actions: [] },
  });
  expect((await dealTable(server, 'shut')).deal).toMatchObject(problem(409, 'no-way-on', 'shut'));
  expect((await dealTable(server, 'broken')).deal).toMatchObject({
    status: 500,
    body: { code: 'rule-failed', detail: 'the rule broken failed' },
  });
});

it('refuses a stored table whose rule it lacks, and leaves it unchanged', async () => {
  const database = join(folder, 'own-rules.sqlite');
  const withRule = await serveRules(database);
  const { path, seat, deal } = await dealTable(withRule, 'plain');
  const withoutRule = await serveInChildProcess(['--database', database]);
  for (const answer of [
    await withoutRule.get(path, seat),
    await withoutRule.get(`${path}/events`),
    await withoutRule.post(`${path}/leave`, {}, seat),
  ])
    expect(answer).toMatchObject(problem(409, 'unknown-rule', 'the rule plain'));
  const { version, you } = deal.body;
  expect((await withRule.get(path, seat)).body).toMatchObject({ version, you });
});

it('does not start on a module that does not load', async () => {
  expect(await launch(['--rules-from', 'gone.mjs']).ended).toEqual({
    status: 2,
    log: 'arbitro-server: gone.mjs: no such file or folder\n',
  });
});
