// Works out the `sslmode` from a URL and the environment. There are several ways to ask for TLS,
// and they are read in the same order as in psql.
import { DatabaseError } from './database-error.js';

/** The modes that may connect without TLS, from the weakest to the strongest. */
const OPTIONAL_TLS_MODES = ['disable', 'allow', 'prefer'];

/** The modes of psql, and `no-verify`, which only pg has. */
const MODES = [...OPTIONAL_TLS_MODES, 'require', 'verify-ca', 'verify-full', 'no-verify'];

/** The weakest mode that each value of `ssl` allows. psql itself accepts only `true`. */
const MODE_BY_SSL_VALUE = new Map([
  ['true', 'require'],
  ['1', 'require'],
  ['require', 'require'],
  ['no-verify', 'no-verify'],
  ['false', 'disable'],
  ['0', 'disable'],
  ['', 'disable'],
]);

/** The URL comes before the environment, and a later parameter before an earlier one. */
export function tlsModeOf(parameters: URLSearchParams): string {
  let mode = defaultMode(parameters);
  for (const [name, value] of parameters) {
    if (name === 'sslmode' && value) mode = value;
    if (name === 'ssl') mode = atLeast(mode, modeOfSslValue(value));
    if (name === 'requiressl') mode = atLeast(mode, isOn(value) ? 'require' : 'prefer');
  }
  if (MODES.includes(mode)) return mode;
  throw new DatabaseError(
    'bad-location',
    `sslmode, or PGSSLMODE, must be one of ${MODES.join(', ')}`,
  );
}

/** The mode for a URL that has no `sslmode`. */
function defaultMode(parameters: URLSearchParams): string {
  const { PGSSLMODE, PGREQUIRESSL, PGSSLROOTCERT } = process.env;
  if (PGSSLMODE && PGSSLMODE !== 'disable') return PGSSLMODE;
  if (impliesVerifiedTls(parameters)) return 'verify-full';
  if (PGSSLMODE) return PGSSLMODE;
  if (PGSSLROOTCERT === 'system') return 'verify-full';
  return isOn(PGREQUIRESSL) ? 'require' : 'disable';
}

/** With any of these parameters, pg uses TLS and makes every check. */
function impliesVerifiedTls(parameters: URLSearchParams): boolean {
  const { ssl, sslrootcert, sslcert, sslkey, sslnegotiation } = Object.fromEntries(parameters);
  const namesFile = Boolean(sslrootcert || sslcert || sslkey);
  return ssl === 'true' || ssl === '1' || namesFile || sslnegotiation === 'direct';
}

function modeOfSslValue(value: string): string {
  const mode = MODE_BY_SSL_VALUE.get(value);
  if (mode) return mode;
  throw new DatabaseError(
    'bad-location',
    'ssl in the database URL must be true or false; use sslmode to choose a mode',
  );
}

/** psql looks only at the first character of `requiressl` and `PGREQUIRESSL`. */
const isOn = (value: string | undefined): boolean => value?.startsWith('1') ?? false;

/** Raises a mode to a minimum. A mode that already insists on TLS keeps its own checks. */
const atLeast = (mode: string, minimum: string): string =>
  strengthOf(minimum) > strengthOf(mode) ? minimum : mode;

const strengthOf = (mode: string): number =>
  OPTIONAL_TLS_MODES.includes(mode) ? OPTIONAL_TLS_MODES.indexOf(mode) : Infinity;
