import { Type, type Static, type TSchema } from 'typebox';
import type { App } from './app.js';

const schemas: object[] = [];

/** Gives a reference to the schema, which OpenAPI then holds once, under this name. */
export function named<Schema extends TSchema>(
  name: string,
  schema: Schema,
): Type.TUnsafe<Static<Schema>> {
  schemas.push({ ...schema, $id: name });
  return Type.Unsafe<Static<Schema>>({ $ref: `${name}#` });
}

export function addNamedSchemas(app: App, more: readonly object[]): void {
  for (const schema of [...more, ...schemas]) app.addSchema(schema);
}
