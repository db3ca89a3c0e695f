import { jest } from '@jest/globals';
import { execFileSync, spawnSync } from 'node:child_process';
import { chownSync, copyFileSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import { join } from 'node:path';
import { describeIfInstalled, useDatabase, withParameters } from '../../test/postgres-setup.js';
import { until } from '../../test/until.js';
import { folder, newPath } from '../../test/scratch.js';
import { openPostgres } from './postgres.js';
import { QueryRunner } from './query-runner.js';

const MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'];
const IS_ENCRYPTED = 'select ssl from pg_stat_ssl where pid = pg_backend_pid()';
const certificate = (name) => join(folder, `${name}.crt`);

function issueCertificate(name, ...more) {
  const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes'];
  const files = ['-keyout', `${name}.key`, '-out', `${name}.crt`];
  execFileSync('openssl', ['req', '-x509', '-subj', `/CN=${name}`, ...key, ...files, ...more], {
    cwd: folder,
    stdio: 'pipe',
  });
}

function connectWithPsql(url, env) {
  const { stdout } = spawnSync('psql', ['-XAtc', IS_ENCRYPTED, url], {
    env: { PATH: process.env.PATH, ...env },
  });
  return { t: 'tls', f: 'plain' }[`${stdout}`.trim()] ?? 'refused';
}

async function connectWithAdapter(url, env) {
  jest.replaceProperty(process, 'env', env);
  jest.spyOn(os, 'homedir').mockReturnValue(env.HOME);
  let runner;
  try {
    runner = new QueryRunner(await openPostgres(url));
    const { ssl } = await runner.run((db) =>
      db
        .selectFrom('pg_stat_ssl')
        .select('ssl')
        .where(({ eb, fn }) => eb('pid', '=', fn('pg_backend_pid', [])))
        .executeTakeFirst(),
    );
    return ssl ? 'tls' : 'plain';
  } catch (error) {
    expect(error.name).toBe('DatabaseError');
    return 'refused';
  } finally {
    jest.restoreAllMocks();
    await runner?.close();
  }
}

describeIfInstalled('psql', 'openssl')('sslmode', () => {
  const database = useDatabase();

  async function setTls(ssl) {
    await database.admin.query(`alter system set ssl = ${ssl}`);
    await database.admin.query('select pg_reload_conf()');
    await until(async () => (await database.admin.query('show ssl')).rows[0].ssl === ssl);
  }

  async function useServerCertificate(name) {
    const data = (await database.admin.query('show data_directory')).rows[0].data_directory;
    const { uid, gid } = statSync(data);
    for (const kind of ['crt', 'key']) {
      copyFileSync(join(folder, `${name}.${kind}`), join(data, `server.${kind}`));
      chownSync(join(data, `server.${kind}`), uid, gid);
    }
    await setTls('on');
    database.afterTest(() => setTls('off'));
  }

  /** Connects in each mode, with the root certificate given in that place, and lists the outcomes. */
  async function outcomes(client, place, root) {
    const env = {
      HOME: newPath(),
      ...(place === 'PGSSLROOTCERT' && { [place]: certificate(root) }),
    };
    mkdirSync(join(env.HOME, '.postgresql'), { recursive: true });
    // The wrong root.crt must not matter when one of the other two places names a root.
    if (place)
      copyFileSync(
        certificate(place === 'root.crt' ? root : 'wrong'),
        join(env.HOME, '.postgresql/root.crt'),
      );
    const named = place === 'sslrootcert' && { sslrootcert: certificate(root) };
    const found = [];
    for (const sslmode of MODES)
      found.push(await client(withParameters(database.url, { sslmode, ...named }), env));
    return found.join(' ');
  }

  async function expectBoth(expected, place, root) {
    expect({
      psql: await outcomes(connectWithPsql, place, root),
      ours: await outcomes(connectWithAdapter, place, root),
    }).toEqual({ psql: expected, ours: expected });
  }

  beforeAll(() => {
    for (const name of ['right', 'wrong']) issueCertificate(name);
    const signed = ['-CA', 'right.crt', '-CAkey', 'right.key', '-addext'];
    issueCertificate('server', ...signed, 'subjectAltName=IP:127.0.0.1');
    issueCertificate('misnamed', ...signed, 'subjectAltName=DNS:elsewhere.test');
    writeFileSync(certificate('empty'), '');
  });

  describe.each(['sslrootcert', 'PGSSLROOTCERT', 'root.crt'])('with %s', (place) => {
    it.each([
      ['right', 'server', 'plain plain tls tls tls tls'],
      ['right', 'misnamed', 'plain plain tls tls tls refused'],
      ['wrong', 'server', 'plain plain plain refused refused refused'],
      ['empty', 'server', 'plain plain plain refused refused refused'],
    ])(
      'behaves as in psql for the %s root and the %s certificate',
      async (root, server, expected) => {
        await useServerCertificate(server);
        await expectBoth(expected, place, root);
      },
    );
  });

  it.each([undefined, 'PGSSLROOTCERT'])(
    'behaves as in psql with no root (named by %s)',
    async (place) => {
      await useServerCertificate('server');
      await expectBoth('plain plain tls tls refused refused', place, 'missing');
    },
  );

  it('behaves as in psql on a server without TLS', () =>
    expectBoth('plain plain plain refused refused refused', 'root.crt', 'right'));

  const withQuery = (query) => `${database.url}${database.url.includes('?') ? '&' : '?'}${query}`;

  it.each([
    ['ssl=true', { PGSSLMODE: 'allow' }, 'tls', 'refused'],
    ['ssl=true', { PGSSLMODE: 'prefer' }, 'tls', 'refused'],
    ['sslmode=disable&ssl=true', {}, 'tls', 'refused'],
    ['ssl=true&sslmode=disable', {}, 'plain', 'plain'],
    ['requiressl=1', {}, 'tls', 'refused'],
    ['requiress%6C=%31', {}, 'tls', 'refused'],
    ['requiressl=1', { PGSSLMODE: 'disable' }, 'tls', 'refused'],
    ['sslmode=allow&requiressl=1', {}, 'tls', 'refused'],
    ['requiressl=1&sslmode=allow', {}, 'plain', 'plain'],
    ['requiressl=0', {}, 'tls', 'plain'],
    ['sslmode=disable&sslmode=require', {}, 'tls', 'refused'],
    ['', { PGREQUIRESSL: '1' }, 'tls', 'refused'],
    ['', { PGREQUIRESSL: '1', PGSSLMODE: 'allow' }, 'plain', 'plain'],
    ['sslmode=disable', { PGREQUIRESSL: '1' }, 'plain', 'plain'],
    ['ssl=yes', {}, 'refused', 'refused'],
  ])(
    'behaves as in psql for "%s" and %j: %s if the server has TLS, and otherwise %s',
    async (query, variables, withTls, withoutTls) => {
      const env = { HOME: folder, ...variables };
      const connectWithBoth = async () => [
        connectWithPsql(withQuery(query), env),
        await connectWithAdapter(withQuery(query), env),
      ];
      expect(await connectWithBoth()).toEqual([withoutTls, withoutTls]);
      await useServerCertificate('server');
      expect(await connectWithBoth()).toEqual([withTls, withTls]);
    },
  );

  it.each([
    [{}, {}, 'plain'],
    [{}, { PGREQUIRESSL: '0' }, 'plain'],
    [{}, { PGSSLROOTCERT: 'system' }, 'refused'],
    [{ ssl: '1' }, { PGSSLMODE: 'allow' }, 'tls'],
    [{ ssl: 'require' }, {}, 'tls'],
    [{ ssl: 'no-verify' }, {}, 'tls'],
    [{ ssl: 'false' }, {}, 'plain'],
    [{ ssl: '0' }, { PGREQUIRESSL: '1' }, 'tls'],
    // These three keep the checks that refuse this certificate, although psql would drop them.
    [{ ssl: 'true' }, { PGSSLMODE: 'disable' }, 'refused'],
    [{ requiressl: '1' }, { PGSSLMODE: 'verify-full' }, 'refused'],
    [{ sslmode: 'verify-full', requiressl: '0' }, {}, 'refused'],
    [{}, { PGSSLMODE: 'require' }, 'tls'],
    [{}, { PGSSLMODE: 'requier' }, 'refused'],
    [{}, { PGSSLMODE: 'verify-full', PGSSLROOTCERT: certificate('right') }, 'tls'],
    [{ ssl: 'true' }, {}, 'refused'],
    [{ ssl: 'true' }, { PGSSLROOTCERT: certificate('right') }, 'tls'],
    [{ sslrootcert: certificate('right') }, {}, 'tls'],
    [{ sslmode: 'no-verify' }, { PGSSLROOTCERT: certificate('wrong') }, 'tls'],
    [{ sslmode: 'require', sslrootcert: certificate('missing') }, {}, 'refused'],
    [{ sslmode: 'require', sslrootcert: 'system' }, {}, 'refused'],
  ])(
    'with the parameters %j and the variables %j, the outcome is %s',
    async (parameters, env, expected) => {
      await useServerCertificate('server');
      const url = withParameters(database.url, parameters);
      expect(await connectWithAdapter(url, { HOME: folder, ...env })).toBe(expected);
    },
  );
});
