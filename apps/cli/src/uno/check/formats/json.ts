import type { Format } from './format.js';

const JSON_START = '{"logs":[\n';

/** Leaves out the text of each faulty line, which only the text format shows. */
const withoutLineText = (key: string, value: unknown): unknown =>
  key === 'text' ? undefined : value;

/**
 * Writes one JSON object in pieces, with one log on each line, so that the report can be streamed.
 */
export function jsonFormat(): Format {
  let hasStarted = false;
  return {
    formatLog(log) {
      const prefix = hasStarted ? ',\n' : JSON_START;
      hasStarted = true;
      return prefix + JSON.stringify(log, withoutLineText);
    },
    formatEnd(summary, transcriptsWithoutLog) {
      const prefix = hasStarted ? '\n' : JSON_START;
      const withoutLog = transcriptsWithoutLog > 0 ? `,"withoutLog":${transcriptsWithoutLog}` : '';
      return `${prefix}],"summary":${JSON.stringify(summary)}${withoutLog}}\n`;
    },
  };
}
