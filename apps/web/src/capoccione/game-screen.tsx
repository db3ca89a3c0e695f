import type { GameView } from '@arbitro/domain-capoccione';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { HowToPlay } from './how-to-play.js';
import { Opening } from './opening.js';
import { Playing } from './playing.js';
import { claim, isPlayedHere, remember } from './record.js';
import { ReviewPanel } from './review.js';
import { useGame } from './use-game.js';
import { OthersPuzzle, Watching } from './watching.js';

/** A secret that nobody has bet on is for whoever has its link. */
const isFree = ({ status, bets, daily }: GameView): boolean =>
  status === 'playing' && bets.length === 0 && !daily;

export function GameScreen({ id, fetched }: { id: string; fetched?: GameView }): VNode {
  const followed = useGame(id, fetched);
  const { game, error, refresh } = followed;
  const [choice, setChoice] = useState<'look' | 'play'>();
  // Before the ending is drawn, since that shows the record.
  useMemo(() => game && remember(game), [game]);
  if (!game)
    return (
      <div class="capoccione">
        <Opening error={error} onRetry={refresh} />
        <HowToPlay />
      </div>
    );

  const isOwn = isPlayedHere(game) || isFree(game);
  const isCovered = !isOwn && game.daily && !choice;
  function playHere(): void {
    claim(game!);
    setChoice('play');
  }
  return (
    <div class="capoccione">
      {isOwn ? (
        <Playing game={game} followed={followed} />
      ) : isCovered ? (
        <OthersPuzzle game={game} onLook={() => setChoice('look')} />
      ) : (
        <Watching game={game} followed={followed} onPlay={playHere} />
      )}
      {game.secret && game.bets.length > 0 && !isCovered ? (
        <ReviewPanel game={game} isOwn={isOwn} />
      ) : (
        <HowToPlay />
      )}
    </div>
  );
}
