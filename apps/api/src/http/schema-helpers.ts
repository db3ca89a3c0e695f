import { Type } from 'typebox';

/** The options for an object that may have no fields but the listed ones. */
export const NO_OTHER_FIELDS = { additionalProperties: false };

export const StringOrNull = Type.Unsafe<string | null>({ type: ['string', 'null'] });

export const integer = (description: string): Type.TInteger => Type.Integer({ description });

export const integerOrNull = (description: string): Type.TUnsafe<number | null> =>
  Type.Unsafe<number | null>({ type: ['integer', 'null'], description });

/** Describes a response that is text and not JSON. */
export const textResponse = (contentType: string, description: string): object => ({
  description,
  content: { [contentType]: { schema: Type.String() } },
});
