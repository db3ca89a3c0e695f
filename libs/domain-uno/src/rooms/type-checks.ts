// Small checks from which `isRoom` is built. The domain may not import a validation library.

export type TypeCheck = (value: unknown) => boolean;

export const isString: TypeCheck = (value) => typeof value === 'string';

export const isBoolean: TypeCheck = (value) => typeof value === 'boolean';

export const isFiniteNumber: TypeCheck = Number.isFinite;

export function oneOf(...allowed: readonly unknown[]): TypeCheck {
  return (value) => allowed.includes(value);
}

export function nullable(check: TypeCheck): TypeCheck {
  return (value) => value === null || check(value);
}

export function optional(check: TypeCheck): TypeCheck {
  return (value) => value === undefined || check(value);
}

/** Without `length`, the array may have any length. */
export function arrayOf(check: TypeCheck, length?: number): TypeCheck {
  return (value) => {
    if (!Array.isArray(value)) return false;
    return value.every(check) && (length === undefined || value.length === length);
  };
}

/** Fields that are not listed are allowed. */
export function objectWith(fields: Record<string, TypeCheck>): TypeCheck {
  return (value) => {
    if (typeof value !== 'object' || value === null) return false;
    const object = value as Record<string, unknown>;
    return Object.entries(fields).every(([key, check]) => check(object[key]));
  };
}
