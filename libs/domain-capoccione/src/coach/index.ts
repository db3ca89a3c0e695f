export { averageBets } from './average.js';
export { Coach, type Hint, type Review, type ReviewedBet } from './coach.js';
export type { Grade } from './grade.js';
export { Guesser } from './guesser.js';
export { solveBoard, type BoardSolution } from './solver/solver.js';
