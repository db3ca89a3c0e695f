import type { Format } from './format.js';

/** One log a line, so that the report streams and still reads well. */
export function jsonFormat(): Format {
  const head = '{"logs":[\n';
  let isFirst = true;
  return {
    log(log) {
      const before = isFirst ? head : ',\n';
      isFirst = false;
      return (
        before + JSON.stringify(log, (key, value: unknown) => (key === 'text' ? undefined : value))
      );
    },
    end: (summary, withoutLog) =>
      `${isFirst ? head : '\n'}],"summary":${JSON.stringify(summary)}${withoutLog > 0 ? `,"withoutLog":${withoutLog}` : ''}}\n`,
  };
}
