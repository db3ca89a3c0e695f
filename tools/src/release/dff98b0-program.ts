// A team's program, written against release dff98b0. It must go on compiling unchanged.
import type { SqlDatabase } from '@arbitro/adapters/sql';
import { systemServices } from '@arbitro/adapters/system';
import { chooseRules, dealMatch, describeEvent, nextBotAction } from '@arbitro/domain-uno';
import { Referee, Rooms, RULE_SUMMARIES, takeAction, viewMatch } from '@arbitro/domain-uno';
import type { Bot, Fault, Match, MatchOptions, MatchView, Result } from '@arbitro/domain-uno';
import type { Inference, LineOutcome, LogRules, MatchStep, RuleSet } from '@arbitro/domain-uno';
import type { Room, RoomNotifier, RoomServices, RoomStore, RoomView } from '@arbitro/domain-uno';
import type { RuleChoice, RuleName, StoredRoom, Table } from '@arbitro/domain-uno';

function valueOf<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new Error(result.refusal.message);
}

const firstAction: Bot = ({ turn, you }) => (turn === you.name ? you.actions[0] : undefined);

export function refereeByHand(lines: readonly string[], rules: LogRules = {}): string[] {
  const referee = new Referee(rules);
  return lines.flatMap((line) => {
    const { step }: LineOutcome = referee.read(line);
    return step?.fault?.code ?? step?.events.flatMap((event) => describeEvent(event) ?? []) ?? [];
  });
}

export function playWithoutStore(random: () => number): string | null {
  const choice: RuleChoice = { preset: 'official', rule: ['stacking'] };
  const options: MatchOptions = { rules: chooseRules(choice), cards: 3 };
  let match: Match = valueOf(dealMatch(['Ada', 'Ben', 'Cleo'], random, options)).match;
  for (let next; (next = nextBotAction(match, () => firstAction));)
    ({ match } = valueOf(takeAction(match, next.player, next.action, random)));
  return viewMatch(match).winner;
}

/** With the team's own adapters, which have only what the release's ports asked for. */
export async function hostMatch(random: () => number): Promise<string | null> {
  const saved = new Map<string, StoredRoom>();
  const store: RoomStore = {
    load: async (id) => saved.get(id),
    save: async (room, buildsOn) => Boolean(saved.set(room.id, { room, version: buildsOn + 1 })),
    findRequest: async () => undefined,
    async *readLog() {},
  };
  const notifier: RoomNotifier = { publish() {}, subscribe: () => () => {} };
  const { newId, hash, now, after } = systemServices;
  const services: RoomServices = { newId, hash, now, after, random, bot: firstAction };
  const rooms = new Rooms(store, notifier, services);

  const { token, room } = valueOf(await rooms.open('Ada', { bots: 2, pace: 0 }));
  let view: RoomView = valueOf(await rooms.deal(room.id, token));
  while (view.status === 'playing')
    view = valueOf(await rooms.act(room.id, token, view.you!.actions[0]!));
  return view.winner;
}

// Teams read the names of rules out of these, and hand them back.
export const summariesOf = (rules: RuleSet): string[] =>
  rules.map((rule: RuleName) => RULE_SUMMARIES[rule]);
export const rulesOf = (
  source: Table | MatchView | RoomView | MatchStep['table'] | Room['options'],
): RuleSet => source.rules;
export const cureFor = (fault: Fault): RuleSet => fault.allowedBy;

export function rulesFound(inference: Inference): RuleSet {
  switch (inference.status) {
    case 'found':
    case 'none':
      return inference.rules;
    case 'unreadable':
      return [];
  }
}

// Teams build these records by hand, to test a bot or a screen, so none may gain a required field.
export const VIEW: MatchView = {
  status: 'playing',
  rules: ['single-deck'],
  round: 1,
  points: 500,
  top: '7 red',
  direction: 1,
  turn: 'Ada',
  penalty: 0,
  winner: null,
  players: [{ name: 'Ada', cards: 1, points: 0, called: false }],
  you: { name: 'Ada', hand: ['5 red'], actions: ['5 red Ada', 'draw Ada'] },
};
export const askBot = (bot: Bot): string | undefined => bot({ ...VIEW, you: VIEW.you! });
export const ROOM_VIEW: RoomView = {
  ...VIEW,
  id: 'id',
  version: 1,
  players: [{ name: 'Ada', cards: 1, points: 0, called: false, bot: false }],
  host: 'Ada',
  seats: 10,
  pace: 900,
  news: [{ id: 1, text: 'Ada sits down' }],
  handOver: null,
  rematch: null,
};
export const ROOM: Room = {
  id: 'id',
  options: { rules: ['single-deck'], cards: 7, points: 500, challenges: true, calls: true },
  pace: 900,
  seats: [{ name: 'Ada', tokenHash: null, bot: true }],
  match: null,
  news: [{ id: 1, text: 'Ada sits down' }],
  due: { player: 'Ada', action: 'draw Ada', at: 0 },
  waitingSince: 0,
  lines: 0,
  linesBeforeRound: 0,
  rematch: null,
};
export const matchOn = (table: Required<Table>): Match => ({
  table,
  pile: [],
  discards: ['7 red'],
  answering: null,
  challenges: true,
  calls: true,
});
export const databaseOf = (
  parts: Pick<SqlDatabase, 'games' | 'rooms' | 'roomNotifier'>,
): SqlDatabase => ({
  ...parts,
  inTime: (work) => work(),
  check: async () => {},
  deleteBefore: async () => 0,
  close: async () => {},
});
