import { loadUnoRules } from '@arbitro/adapters/file';
import { createUno, type Uno } from '@arbitro/domain-uno';

/**
 * Creates the Uno referee, with the rules from `--rules-from` if that was given. Each thread calls
 * this for itself, because rules hold functions, which cannot pass between threads.
 */
export const loadUno = (rulesFrom: string | undefined): Uno<string> | Promise<Uno<string>> =>
  rulesFrom === undefined ? createUno() : loadUnoRules(rulesFrom, (url) => import(url));
