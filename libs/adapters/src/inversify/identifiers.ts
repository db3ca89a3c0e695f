import type { ServiceIdentifier } from 'inversify';
import * as plain from '../identifiers/index.js';

type ForInversify<All> = {
  readonly [Name in keyof All]: All[Name] extends plain.Identifier<infer T>
    ? ServiceIdentifier<T>
    : never;
};

/** A typed identifier for each port. Rebind one to swap its adapter. */
export const Ports: ForInversify<typeof plain.Ports> = plain.Ports;

/** A typed identifier for the use cases of each domain. */
export const UseCases: ForInversify<typeof plain.UseCases> = plain.UseCases;
