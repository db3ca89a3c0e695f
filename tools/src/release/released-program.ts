// A team's program, written against release f2c5371. It must go on compiling unchanged.
import { MemorySequenceSource } from '@arbitro/adapters/memory';
import type { SqlGameStore } from '@arbitro/adapters/sql';
import { Capoccione, parseMove } from '@arbitro/domain-capoccione';
import type { Game, GameView, Move as Turn, StoredGame } from '@arbitro/domain-capoccione';
import { formatCard, replayLog } from '@arbitro/domain-uno';
import type { Change, LastMove, Move, Replay, Report, Table } from '@arbitro/domain-uno';

function unreachable(value: never): never {
  throw new Error(`the release had no ${JSON.stringify(value)}`);
}

function describeMove(move: Move): string {
  switch (move.kind) {
    case 'play':
      return `${move.player} lays ${formatCard(move.card)}`;
    case 'draw':
      return `${move.player} draws`;
    default:
      return unreachable(move);
  }
}

function describeChange(change: Change): string {
  switch (change.kind) {
    case 'played':
    case 'drew':
      return `${change.player} has ${change.cards}`;
    case 'reversed':
      return 'the order turns';
    case 'passed-over':
      return `${change.player} is passed over`;
    case 'penalty-waiting':
      return `${change.count} cards wait`;
    case 'turn':
      return `${change.player} is next`;
    case 'won':
      return `${change.player} wins`;
    default:
      return unreachable(change);
  }
}

export const describeUno = (log: string): string[] =>
  replayLog(log).steps.flatMap(({ move, changes }) => [
    ...(move ? [describeMove(move)] : []),
    ...changes.map(describeChange),
  ]);

export async function describeCapoccione(lines: readonly string[]): Promise<string[]> {
  const games = new Map<string, StoredGame>();
  const store: SqlGameStore = {
    load: async (id) => games.get(id),
    save: async (game, buildsOn) => Boolean(games.set(game.id, { game, version: buildsOn + 1 })),
    ping: async () => {},
    close: async () => {},
  };
  const capoccione = new Capoccione(store, () => 'id');
  await capoccione.start(new MemorySequenceSource('RVGGN'));

  async function answer(turn: Turn): Promise<string> {
    switch (turn.kind) {
      case 'bet':
      case 'surrender': {
        const result = await (turn.kind === 'bet'
          ? capoccione.scommetti('id', turn.sequence)
          : capoccione.arrenditi('id'));
        return result.ok ? result.value.reply : result.refusal.message;
      }
      case 'hint':
        return 'no hints here';
      case 'unreadable':
        return turn.message;
      default:
        return unreachable(turn);
    }
  }
  const answers: string[] = [];
  for (const line of lines) answers.push(await answer(parseMove(line)));
  return answers;
}

// Teams build these records by hand, so none may gain a required field.
export const LAST_KINDS: Record<LastMove['kind'], 0> = { play: 0, double: 0, draw: 0, penalty: 0 };
export const TABLE: Table = {
  rules: ['stacking'],
  players: ['Ada', 'Ben'],
  hands: [7, 7],
  top: { face: '7', colour: 'red' },
  direction: 1,
  turn: 0,
  winner: null,
  penalty: 0,
  drawPile: 93,
  discards: [],
  last: { seat: null, kind: 'play', passedOver: null, drawn: 0 },
};
export const REPLAY: Replay = {
  steps: [{ line: 4, move: null, table: TABLE, changes: [], fault: null }],
  warnings: [],
  error: null,
};
export const REPORT: Report = {
  status: 'clean',
  moves: 0,
  winner: null,
  next: 'Ada',
  hands: [],
  faults: [],
  faultCount: 0,
};
const STARTED = { id: 'id', mode: 'partita', hints: true, bets: [] } as const;
export const GAME: Game = { ...STARTED, secret: 'RVGGN', surrendered: false };
export const VIEW: GameView = { ...STARTED, length: 5, status: 'playing', betsLeft: 12 };
