const isObject = (value) => typeof value === 'object' && value !== null;

/** The path of every field at every depth, such as `seats.misses`. A list's items share one path. */
export function fieldPathsOf(value) {
  if (Array.isArray(value)) return [...new Set(value.flatMap(fieldPathsOf))];
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([key, field]) => [
    key,
    ...fieldPathsOf(field).map((path) => `${key}.${path}`),
  ]);
}

/** A copy of a value without the field at this path. */
export function withoutField(value, path) {
  if (Array.isArray(value)) return value.map((item) => withoutField(item, path));
  if (!isObject(value)) return value;
  const [key, ...deeperKeys] = path.split('.');
  const { [key]: field, ...others } = value;
  if (deeperKeys.length === 0) return others;
  return { ...others, [key]: withoutField(field, deeperKeys.join('.')) };
}
