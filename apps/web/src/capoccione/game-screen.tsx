import { boardOf, type GameView } from '@arbitro/domain-capoccione';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { isPlayedHere, markAsPlayedHere, updateHistory } from './game-history.js';
import { GameLoading } from './game-loading.js';
import { HowToPlayCapoccione } from './how-to-play-capoccione.js';
import { areMovesTracked, takeOverMoves, trackMoves } from './own-moves.js';
import { PlayerPanel } from './player-panel.js';
import { ReviewPanel } from './review-panel.js';
import { ScreenLayout } from './screen-layout.js';
import { SpectatorPanel, SpoilerWarning } from './spectator-panel.js';
import { useRemoteGame } from './use-remote-game.js';

/**
 * Until the first bet, anyone who has the link may play a game. A daily puzzle is the exception.
 */
const isOpenToAnyone = ({ status, bets, daily }: GameView): boolean =>
  status === 'playing' && bets.length === 0 && !daily;

/**
 * A visitor who came before the first bet stays a player, even if someone else bets first. The
 * browser knows this after a reload too, because it tracks the moves from that first visit on.
 */
const isPlayerOf = (game: GameView): boolean =>
  isOpenToAnyone(game) || areMovesTracked(game) || isPlayedHere(game);

export function GameScreen({ id, initialGame }: { id: string; initialGame?: GameView }): VNode {
  const remote = useRemoteGame(id, initialGame);
  const { game } = remote;
  // What the user chose to do with someone else's game.
  const [visitorChoice, setVisitorChoice] = useState<'look' | 'play'>();
  const isOwn = !!game && isPlayerOf(game);
  // This stores the game during the render. An effect would run too late, because the result of a
  // puzzle reads the stored history in this same render.
  useMemo(() => {
    if (!game) return;
    if (isOwn) trackMoves(game);
    updateHistory(game);
  }, [game]);

  if (!game)
    return (
      <ScreenLayout>
        <GameLoading error={remote.error} onRetry={remote.reload} />
      </ScreenLayout>
    );

  const needsSpoilerWarning = !isOwn && !!game.daily && visitorChoice === undefined;
  const isWatching = !isOwn && !needsSpoilerWarning;
  const hasReview = !!game.secret && game.bets.length > 0 && !needsSpoilerWarning;
  const playHere = (): void => {
    markAsPlayedHere(game);
    takeOverMoves(game);
    setVisitorChoice('play');
  };
  return (
    <ScreenLayout board={boardOf(game)}>
      {isOwn && <PlayerPanel game={game} remote={remote} />}
      {needsSpoilerWarning && (
        <SpoilerWarning game={game} onLook={() => setVisitorChoice('look')} />
      )}
      {isWatching && <SpectatorPanel game={game} remote={remote} onPlay={playHere} />}
      {hasReview ? <ReviewPanel game={game} isOwn={isOwn} /> : <HowToPlayCapoccione />}
    </ScreenLayout>
  );
}
