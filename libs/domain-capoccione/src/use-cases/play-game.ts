import { boardOf } from '../game/boards/named-boards.js';
import type { Move } from '../game/move.js';
import { parseSequence } from '../game/sequence.js';
import type { GameView } from '../game/view.js';
import type { MoveSource, OutputSink } from '../ports.js';
import { ok, refuse, type Refusal, type Result } from '../result.js';
import type { Capoccione } from './capoccione.js';

/** Where the moves of a game come from, and where the replies go. */
export interface PlayOptions {
  readonly ignaro: MoveSource;
  /** Receives one line for each reply, and nothing else. */
  readonly output: OutputSink;
  /** Called when a move is refused. The move does not count as a bet, and the game goes on. */
  readonly onRefusal?: (refusal: Refusal) => void | Promise<void>;
  /** Called when Ignaro asks for a hint and the game allows hints. */
  readonly onHint?: (game: GameView) => void | Promise<void>;
  /**
   * If false, a repeated bet in an allenamento gets its reply but is not added to the game, so the
   * game stays small however long it lasts. Use this when you show only the replies. The default is
   * true.
   */
  readonly keepRepeats?: boolean;
}

/** The reply that the same bet got earlier in this game, if it has been made before. */
function earlierReply(game: GameView, typed: string): string | undefined {
  const parsed = parseSequence(typed, boardOf(game));
  if (!parsed.ok) return undefined;
  return game.bets.find(({ sequence }) => sequence === parsed.value)?.reply;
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
  // When bets are limited, a repeated bet uses one of them, so it is always kept.
  const skipsRepeats = !keepRepeats && game.betsLeft === null;
  if (move.kind === 'bet' && skipsRepeats) {
    const reply = earlierReply(game, move.sequence);
    if (reply !== undefined) {
      await output.write(`${reply}\n`);
      return ok(game);
    }
  }
  const answer = await (move.kind === 'bet'
    ? capoccione.scommetti(game.id, move.sequence)
    : capoccione.arrenditi(game.id));
  if (!answer.ok) return answer;
  await output.write(`${answer.value.reply}\n`);
  return ok(answer.value.game);
}

/** Plays a started game until it ends or Ignaro has no more moves. Returns its last state. */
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
