import { Type, type Static, type TSchema } from 'typebox';
import type { App } from './app.js';

/** This fills up as the modules load, and the OpenAPI document lists the schemas in that order. */
const namedSchemas: object[] = [];

/**
 * Registers a schema under a name, and returns a reference to it. OpenAPI then lists it only once.
 */
export function named<Schema extends TSchema>(
  name: string,
  schema: Schema,
): Type.TUnsafe<Static<Schema>> {
  namedSchemas.push({ ...schema, $id: name });
  return Type.Unsafe<Static<Schema>>({ $ref: `${name}#` });
}

/** Adds the schemas that were made at start-up, and then all those that `named` has registered. */
export function addNamedSchemas(app: App, startUpSchemas: readonly object[]): void {
  for (const schema of [...startUpSchemas, ...namedSchemas]) app.addSchema(schema);
}
