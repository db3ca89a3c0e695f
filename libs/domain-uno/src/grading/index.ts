export type { Case, ExamOptions, Suspect, Topic } from './exam-types.js';
export { unoExam } from './exam.js';
export type { ProgramUnderTest, Run } from './program-under-test.js';
