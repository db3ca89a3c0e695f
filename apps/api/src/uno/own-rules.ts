import { loadUnoRules } from '@arbitro/adapters/file';
import { createUno, type Uno } from '@arbitro/domain-uno';

/** Functions cannot pass between threads, so each thread loads the module for itself. */
export const unoWith = (rulesFrom: string | undefined): Uno<string> | Promise<Uno<string>> =>
  rulesFrom === undefined ? createUno() : loadUnoRules(rulesFrom, (url) => import(url));
