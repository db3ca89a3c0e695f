import { githubFormat } from './github.js';
import { jsonFormat } from './json.js';
import { junitFormat } from './junit.js';
import { textFormat } from './text.js';

export const CHECK_FORMATS = {
  text: textFormat,
  json: jsonFormat,
  github: githubFormat,
  junit: junitFormat,
};
