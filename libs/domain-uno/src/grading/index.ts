export { unoExam } from './exam.js';
export type { Case, ExamOptions, ProgramUnderTest, Run, Topic } from './ports.js';
