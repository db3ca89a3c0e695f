// npm runs this after `npm test`, to say what that run left out.
import { describeLeftOut } from './left-out.js';

console.log(
  process.env['SWEEP'] ? 'This was the full run of the tests.' : describeLeftOut(process.cwd()),
);
