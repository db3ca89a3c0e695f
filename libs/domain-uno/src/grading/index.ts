export { unoExam } from './exam.js';
export type { Case, ExamOptions, ProgramUnderTest, Run, Suspect, Topic } from './ports.js';
