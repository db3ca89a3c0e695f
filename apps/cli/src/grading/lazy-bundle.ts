// The entry point of the code that only `grade` needs. The build bundles it into a separate file,
// which is loaded on first use, so that the other commands start faster.
export { ProcessProgram } from '@arbitro/adapters/grading';
export { feedbackFiles, feedbackNames } from './feedback.js';
export { gradeClass } from './grade-class.js';
export { FORMATS } from './report-formats.js';
export { filesToSave } from './saved-cases.js';
