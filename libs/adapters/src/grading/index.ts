export { gradeProgram } from './grade.js';
export { highestStep } from './highest-step.js';
export { MemoryProgram } from './memory-program.js';
export { ProcessProgram, type ProcessOptions } from './process-program.js';
export type { Example, Grade, MarkedGrade, MarkedTopic, TopicGrade } from './results.js';
export type { GradeOptions } from './run-topic.js';
export type { SlipKind } from './slips.js';
