// All that only grading needs. The build makes it a file of its own, read when first used.
export { ProcessProgram } from '@arbitro/adapters/grading';
export { feedbackFiles, feedbackNames } from './feedback.js';
export { FORMATS } from './formats.js';
export { gradeClass } from './grade-class.js';
export { filesToSave } from './saved-cases.js';
