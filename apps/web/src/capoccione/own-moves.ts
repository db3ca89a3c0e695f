// Anyone who has a game's link can move in it, and the server does not know who they are. So the
// browser stores the moves that it has sent, to tell them from the moves of other people.
import type { GameView } from '@arbitro/domain-capoccione';
import { storedValue } from '../storage.js';
import type { PendingBet } from './pending-bets.js';

const MAX_GAMES = 100;

interface OwnMoves {
  /** The id of the game. */
  readonly id: string;
  /** How many bets the game had when it became this player's. They count as the player's own. */
  readonly inheritedBets: number;
  readonly sentBets: readonly PendingBet[];
  readonly hasSurrendered?: boolean;
  /** The game was started here against the computer, so its link was not made to be shared. */
  readonly isSolo?: boolean;
}

/** What other people have done in the player's game. */
export interface MovesOfOthers {
  /** The rows of their bets, counted from 0. */
  readonly rows: ReadonlySet<number>;
  readonly hasEndedGame: boolean;
}

const storedGames = storedValue<OwnMoves[]>({
  key: 'arbitro.moves.1',
  fallback: [],
  validate: (games) => games.filter(({ sentBets }) => Array.isArray(sentBets)),
});

const movesIn = (game: GameView): OwnMoves | undefined =>
  storedGames.get().find(({ id }) => id === game.id);

function save(moves: OwnMoves): void {
  const otherGames = storedGames.get().filter(({ id }) => id !== moves.id);
  storedGames.set([moves, ...otherGames].slice(0, MAX_GAMES));
}

function change(game: GameView, changesTo: (moves: OwnMoves) => Partial<OwnMoves>): void {
  const moves = movesIn(game);
  if (moves) save({ ...moves, ...changesTo(moves) });
}

/** Counts every bet so far as the player's own, and tracks who makes the later ones. */
export function takeOverMoves(game: GameView, { isSolo = false } = {}): void {
  save({ id: game.id, inheritedBets: game.bets.length, sentBets: [], isSolo });
}

export const areMovesTracked = (game: GameView): boolean => movesIn(game) !== undefined;

/** Starts to track the moves of a running game, unless they are tracked already. */
export function trackMoves(game: GameView): void {
  if (game.status === 'playing' && !areMovesTracked(game)) takeOverMoves(game);
}

export const isSoloGame = (game: GameView): boolean => !!game.daily || !!movesIn(game)?.isSolo;

const without = (bets: readonly PendingBet[], bet: PendingBet): PendingBet[] =>
  bets.filter(({ key }) => key !== bet.key);

/** Call this before the bet is sent, because the server may take it even if no answer arrives. */
export function recordOwnBet(game: GameView, bet: PendingBet): void {
  change(game, ({ sentBets }) => ({ sentBets: [...without(sentBets, bet), bet] }));
}

export function forgetRefusedBet(game: GameView, bet: PendingBet): void {
  change(game, ({ sentBets }) => ({ sentBets: without(sentBets, bet) }));
}

/** Like a bet, a surrender is recorded before it is sent. */
export function recordOwnSurrender(game: GameView): void {
  change(game, () => ({ hasSurrendered: true }));
}

export function forgetRefusedSurrender(game: GameView): void {
  change(game, () => ({ hasSurrendered: false }));
}

/** If the moves were never tracked, as in a game of an earlier release, they are all the player's. */
export function movesOfOthers(game: GameView): MovesOfOthers {
  const moves = movesIn(game);
  if (!moves) return { rows: new Set(), hasEndedGame: false };
  // Start with every row since the game became the player's, and remove the player's own bets.
  const rows = new Set([...game.bets.keys()].slice(moves.inheritedBets));
  for (const { sequence, index } of moves.sentBets) {
    // A bet lands in a later row than it was meant for if someone else was quicker.
    const ownRow = [...rows].find((row) => row >= index && game.bets[row]!.sequence === sequence);
    if (ownRow !== undefined) rows.delete(ownRow);
  }
  if (game.status === 'playing') return { rows, hasEndedGame: false };
  if (game.status === 'surrendered') return { rows, hasEndedGame: !moves.hasSurrendered };
  return { rows, hasEndedGame: rows.has(game.bets.length - 1) };
}
