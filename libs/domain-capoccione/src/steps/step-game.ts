import { gameOver, type Status } from '../game/game.js';
import { MODES, type Mode } from '../game/mode.js';
import { parseMove } from '../game/move.js';
import { checkOptions, type GameChoice } from '../game/options.js';
import { LOST, WON } from '../game/replies.js';
import { parseSequence, type Sequence } from '../game/sequence.js';
import { ok, refuse, type Result } from '../result.js';
import { LAST_STEP, rulesAt, type Rules } from './requirements.js';

/** A game of the kata as it stands after one requirement. It holds the secret. */
export interface StepGame {
  /** The number of the last requirement that applies. */
  readonly upTo: number;
  readonly mode: Mode;
  readonly status: Status;
  /**
   * Who types the next line. It is `either` while Mastro may still replace the factory sequence: a
   * bare sequence is then Mastro's secret, and a command is Ignaro's move.
   */
  readonly turn: 'mastro' | 'ignaro' | 'either';
  /** It is empty until there is a secret. */
  readonly secret: Sequence;
  readonly wrongBets: number;
}

/** The game after a line, and the reply to that line. A line from Mastro gets no reply. */
export interface StepAnswer {
  readonly game: StepGame;
  readonly reply?: string;
}

const notYet = (what: string, upTo: number): Result<never> =>
  refuse('not-yet', `there is no ${what} yet at requirement ${upTo}`);

function firstTurn({ hasMastro, factory }: Rules): StepGame['turn'] {
  if (!hasMastro) return 'ignaro';
  return factory ? 'either' : 'mastro';
}

/**
 * Starts the game as it stands after a requirement, from 1 to 13. If `choice` has a secret, it is
 * the first one that Mastro sets.
 */
export function newStepGame(upTo: number, choice: GameChoice = {}): Result<StepGame> {
  if (!Number.isInteger(upTo) || upTo < 1 || upTo > LAST_STEP)
    return refuse('no-such-step', `there is no requirement ${upTo}; expected 1 to ${LAST_STEP}`);
  const boardFields = checkOptions({ mode: choice.mode, board: choice.board });
  if (!boardFields.ok) return boardFields;
  const { mode, board } = boardFields.value;
  if (board)
    return refuse('conflicting-options', "the kata's requirements apply only to its own boards");
  const rules = rulesAt(upTo);
  if (!rules.modes.includes(mode)) return notYet(mode, upTo);
  if (choice.daily !== undefined || choice.dodging)
    return refuse('conflicting-options', "only the final game has the day's puzzle and dodging");
  const game: StepGame = {
    upTo,
    mode,
    status: 'playing',
    turn: firstTurn(rules),
    secret: rules.factory ?? '',
    wrongBets: 0,
  };
  if (choice.secret === undefined) return ok(game);
  return rules.hasMastro ? setSecret(game, choice.secret) : notYet('Mastro', upTo);
}

function setSecret(game: StepGame, typed: string): Result<StepGame> {
  const secret = parseSequence(typed, MODES[game.mode].length);
  if (!secret.ok) return secret;
  if (secret.value === rulesAt(game.upTo).forbidden)
    return refuse('factory-sequence', 'Mastro may not set the factory sequence');
  return ok({ ...game, secret: secret.value, turn: 'ignaro' });
}

function playIgnaroLine(game: StepGame, line: string): Result<StepAnswer> {
  const { upTo, mode, secret } = game;
  const { surrender, wrongBet, hasLimit, restarts } = rulesAt(upTo);
  const move = parseMove(line);
  if (move.kind === 'surrender')
    return ok({ game: { ...game, status: 'surrendered' }, reply: surrender(secret) });
  if (move.kind !== 'bet') return refuse('hints-off', 'only the final game has a coach');
  if (!wrongBet) return notYet('move but "arrenditi"', upTo);

  const bet = parseSequence(move.sequence, MODES[mode].length);
  if (!bet.ok) return bet;
  if (bet.value === secret) return ok({ game: { ...game, status: 'won' }, reply: WON });
  const wrongBets = game.wrongBets + 1;
  if (hasLimit && wrongBets === MODES[mode].maxBets)
    return ok({ game: { ...game, wrongBets, status: 'lost' }, reply: LOST });
  const turn = restarts ? 'mastro' : 'ignaro';
  return ok({ game: { ...game, wrongBets, turn }, reply: wrongBet(secret, bet.value) });
}

/** Whether the line starts with one of Ignaro's words, so that it cannot be a secret. */
const isCommand = (line: string): boolean =>
  parseMove(line).kind !== 'bet' || /^\W*scommetti/i.test(line);

/**
 * Plays a line typed by either player. When the turn is `either`, an empty line keeps the factory
 * sequence. The game passed in is never changed, so it can be played on after a refusal.
 */
export function playLine(game: StepGame, line: string): Result<StepAnswer> {
  const { status, turn } = game;
  if (status !== 'playing') return gameOver();
  if (turn === 'ignaro' || (turn === 'either' && isCommand(line)))
    return playIgnaroLine(game, line);
  if (turn === 'either' && line.trim() === '') return ok({ game: { ...game, turn: 'ignaro' } });
  if (isCommand(line)) return refuse('no-secret', "found Ignaro's move, expected Mastro's secret");
  const withSecret = setSecret(game, line);
  return withSecret.ok ? ok({ game: withSecret.value }) : withSecret;
}
