export { averageBets } from './average.js';
export { Coach, type Hint } from './coach.js';
export type { Grade } from './grade.js';
export { Guesser } from './guesser.js';
export type { Review, ReviewedBet } from './review.js';
export { solveBoard, type BoardSolution } from './solver/solve-board.js';
