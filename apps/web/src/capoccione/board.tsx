import { displayReply, type Bet, type GameView } from '@arbitro/domain-capoccione';
import type { VNode } from 'preact';
import { Pegs, Pins, spoken } from './pegs.js';

interface Props {
  game: GameView;
  /** The bet being composed, or on its way to the server. */
  draft: string;
  onReuse(sequence: string): void;
}

function Reply({ bet }: { bet: Bet }): VNode {
  return (
    <span class="reply">
      <Pins marks={bet} length={bet.sequence.length} />
      <span class="words">{displayReply(bet.reply) || <i>no marks</i>}</span>
    </span>
  );
}

export function Board({ game, draft, onReuse }: Props): VNode {
  const isPlaying = game.status === 'playing';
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
                onClick={() => onReuse(bet.sequence)}
              >
                ↓
              </button>
            )}
          </li>
        ))}
      </ol>
      {isPlaying && (
        <div class="row draft" aria-live="polite">
          <span class="number">{game.bets.length + 1}</span>
          <Pegs
            sequence={draft}
            length={game.length}
            label={`Your bet: ${spoken(draft) || 'empty'}`}
          />
        </div>
      )}
    </div>
  );
}
