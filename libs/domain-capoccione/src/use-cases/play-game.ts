import type { Move } from '../game/move.js';
import { parseSequence } from '../game/sequence.js';
import type { GameView } from '../game/view.js';
import type { MoveSource, OutputSink } from '../ports.js';
import { ok, refuse, type Refusal, type Result } from '../result.js';
import type { Capoccione } from './capoccione.js';

/** Who plays a game, and who hears of it. */
export interface PlayOptions {
  readonly ignaro: MoveSource;
  /** Gets one reply a line, and nothing else. */
  readonly output: OutputSink;
  /** Told of a move that was refused. It used no bet, and the game goes on. */
  readonly onRefusal?: (refusal: Refusal) => void | Promise<void>;
  /** Told that Ignaro asked for a hint and may have one. */
  readonly onHint?: (game: GameView) => void | Promise<void>;
  /**
   * False answers a repeated bet of an allenamento without adding it to the game, which then stays
   * small however long it lasts: for a host that shows only the replies.
   */
  readonly keepRepeats?: boolean;
}

function earlierReply({ betsLeft, bets, length }: GameView, typed: string): string | undefined {
  const parsed = parseSequence(typed, length);
  if (betsLeft !== null || !parsed.ok) return undefined;
  return bets.find(({ sequence }) => sequence === parsed.value)?.reply;
}

async function playMove(
  capoccione: Capoccione,
  game: GameView,
  move: Move,
  { output, onHint, keepRepeats = true }: PlayOptions,
): Promise<Result<GameView>> {
  if (move.kind === 'unreadable') return refuse('unreadable-line', move.message);
  if (move.kind === 'hint') {
    const position = await capoccione.findForHint(game.id);
    if (position.ok) await onHint?.(position.value);
    return position;
  }
  const repeated =
    move.kind === 'bet' && !keepRepeats ? earlierReply(game, move.sequence) : undefined;
  if (repeated !== undefined) {
    await output.write(`${repeated}\n`);
    return ok(game);
  }
  const answer = await (move.kind === 'bet'
    ? capoccione.scommetti(game.id, move.sequence)
    : capoccione.arrenditi(game.id));
  if (!answer.ok) return answer;
  await output.write(`${answer.value.reply}\n`);
  return ok(answer.value.game);
}

/** Plays a started game until it ends or Ignaro's moves do, and gives it as it then stands. */
export async function playGame(
  capoccione: Capoccione,
  started: GameView,
  options: PlayOptions,
): Promise<GameView> {
  let game = started;
  while (game.status === 'playing') {
    const move = await options.ignaro.next(game);
    if (!move) break;
    const after = await playMove(capoccione, game, move, options);
    if (after.ok) game = after.value;
    else await options.onRefusal?.({ ...after.refusal, line: move.line });
  }
  return game;
}
