import { displayReply, type Bet, type GameView } from '@arbitro/domain-capoccione';
import type { VNode } from 'preact';
import { useBoard } from './boards/board-context.js';
import { colourNamesOf } from './boards/colours.js';
import { Pegs, Pins } from './pegs.js';

interface Props {
  game: GameView;
  /** The secret of a running game, for the Mastro who hid it. */
  knownSecret?: string;
  /** What only the player sees. It is left out for a spectator. */
  player?: {
    /** The bets that the server has not answered yet. */
    pendingBets: readonly string[];
    /** The bet that is being typed. It is undefined when pending bets fill the last rows. */
    draft: string | undefined;
    /** The rows in which other people have bet, counted from 0. */
    rowsOfOthers: ReadonlySet<number>;
    onReuse(sequence: string): void;
  };
}

export function Reply({ bet }: { bet: Bet }): VNode {
  const { pegs } = useBoard();
  // A long reply may break after any comma, and not inside a word.
  const words = displayReply(bet.reply)
    .split(/(?<=,)/)
    .map((word) => [word, <wbr />]);
  return (
    <span class="reply">
      <Pins marks={bet} length={pegs} />
      <span class="reply-text">{bet.reply ? words : <i>no marks</i>}</span>
    </span>
  );
}

/** The secret, and below it one row for each bet. */
export function BetRows({ game, knownSecret, player }: Props): VNode {
  const board = useBoard();
  const secret = game.secret ?? knownSecret;
  const canBet = player !== undefined && game.status === 'playing';
  return (
    <div class="board">
      <div class="row secret">
        <span />
        <Pegs
          sequence={secret ?? ''}
          length={game.length}
          holeText="?"
          label={`The secret: ${secret ? colourNamesOf(secret, board) : 'hidden'}`}
        />
        <span>The secret</span>
      </div>
      <ol aria-label="Bets">
        {game.bets.map((bet, i) => (
          <li class="row">
            <span class="number">{i + 1}</span>
            <Pegs sequence={bet.sequence} />
            <Reply bet={bet} />
            {canBet && (
              <button
                type="button"
                class="reuse"
                aria-label={`Reuse bet ${i + 1}`}
                title="Reuse this row"
                onClick={() => player.onReuse(bet.sequence)}
              >
                ↓
              </button>
            )}
            {player?.rowsOfOthers.has(i) && <small class="row-note">Someone else's bet</small>}
          </li>
        ))}
        {player?.pendingBets.map((sequence, i) => (
          <li class="row pending">
            <span class="number">{game.bets.length + i + 1}</span>
            <Pegs sequence={sequence} />
            <small>no reply yet</small>
          </li>
        ))}
      </ol>
      {canBet && player.draft !== undefined && (
        <div class="row draft" aria-live="polite">
          <span class="number">{game.bets.length + player.pendingBets.length + 1}</span>
          <Pegs
            sequence={player.draft}
            length={game.length}
            label={`Your bet: ${colourNamesOf(player.draft, board) || 'empty'}`}
          />
        </div>
      )}
    </div>
  );
}
