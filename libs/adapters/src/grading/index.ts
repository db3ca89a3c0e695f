export {
  gradeProgram,
  type Example,
  type Grade,
  type GradeOptions,
  type TopicGrade,
} from './grade.js';
export { MemoryProgram } from './memory-program.js';
export { ProcessProgram, type ProcessOptions } from './process-program.js';
