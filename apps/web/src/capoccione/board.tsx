import { displayReply, type Bet, type GameView } from '@arbitro/domain-capoccione';
import type { VNode } from 'preact';
import { Pegs, Pins, spoken } from './pegs.js';

interface Props {
  game: GameView;
  /** Left out for someone who only watches. */
  own?: {
    /** The bets on their way to the server. */
    waiting: readonly string[];
    /** None while the waiting bets are the game's last. */
    draft: string | undefined;
    onReuse(sequence: string): void;
  };
}

function Reply({ bet }: { bet: Bet }): VNode {
  return (
    <span class="reply">
      <Pins marks={bet} length={bet.sequence.length} />
      <span class="words">{displayReply(bet.reply) || <i>no marks</i>}</span>
    </span>
  );
}

export function Board({ game, own }: Props): VNode {
  const isPlaying = own && game.status === 'playing';
  return (
    <div class="board">
      <div class="row secret">
        <span />
        <Pegs
          sequence={game.secret ?? ''}
          length={game.length}
          hole="?"
          label={`The secret: ${game.secret ? spoken(game.secret) : 'hidden'}`}
        />
        <span>The secret</span>
      </div>
      <ol aria-label="Bets">
        {game.bets.map((bet, i) => (
          <li class="row">
            <span class="number">{i + 1}</span>
            <Pegs sequence={bet.sequence} />
            <Reply bet={bet} />
            {isPlaying && (
              <button
                type="button"
                class="reuse"
                aria-label={`Reuse bet ${i + 1}`}
                title="Reuse this row"
                onClick={() => own.onReuse(bet.sequence)}
              >
                ↓
              </button>
            )}
          </li>
        ))}
        {own?.waiting.map((sequence, i) => (
          <li class="row sent">
            <span class="number">{game.bets.length + i + 1}</span>
            <Pegs sequence={sequence} />
            <small>no reply yet</small>
          </li>
        ))}
      </ol>
      {isPlaying && own.draft !== undefined && (
        <div class="row draft" aria-live="polite">
          <span class="number">{game.bets.length + own.waiting.length + 1}</span>
          <Pegs
            sequence={own.draft}
            length={game.length}
            label={`Your bet: ${spoken(own.draft) || 'empty'}`}
          />
        </div>
      )}
    </div>
  );
}
