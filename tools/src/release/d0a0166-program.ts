// A team's program, written against release d0a0166. It must go on compiling unchanged.
import 'reflect-metadata';
import { FunctionBot, type AsyncBot, type BotOptions } from '@arbitro/adapters/arena';
import * as capoccioneAdapters from '@arbitro/adapters/capoccione';
import { gradeProgram, highestStep, MemoryProgram } from '@arbitro/adapters/grading';
import type { Example, Grade, MarkedGrade, TopicGrade } from '@arbitro/adapters/grading';
import * as identifiers from '@arbitro/adapters/identifiers';
import { capoccioneModule, memoryModule, roomsModule } from '@arbitro/adapters/inversify';
import { Ports, unoModule, UseCases, type RefereeLog } from '@arbitro/adapters/inversify';
import * as unoAdapters from '@arbitro/adapters/uno';
import { newStepGame, playLine } from '@arbitro/domain-capoccione';
import type { Capoccione, Game, GameStore, SequenceSource } from '@arbitro/domain-capoccione';
import { capoccioneExam } from '@arbitro/domain-capoccione/grading';
import { checkAction, createBot, createUno, defineRule, heldAs } from '@arbitro/domain-uno';
import { playAction, Playout, Rooms, waysToLay, whoIsToAct } from '@arbitro/domain-uno';
import type { Action, Attempt, BotKinds, CardEffect, Choice, Fault } from '@arbitro/domain-uno';
import type { ExcusableCode, GameEvent, HouseRule, Level, Match } from '@arbitro/domain-uno';
import type { MatchStep, News, OutputSink, PlayoutRecord, Position } from '@arbitro/domain-uno';
import type { Random, Referee, Result, Room, RoomEvent, RoomOptions } from '@arbitro/domain-uno';
import type { RoomServices, RoomsOptions, RoomStore, RoomView } from '@arbitro/domain-uno';
import type { RuleSet, Situation, Table, Uno } from '@arbitro/domain-uno';
import { runArena } from '@arbitro/domain-uno/arena';
import type { ArenaOptions, ArenaReport, BotScore, Contestant } from '@arbitro/domain-uno/arena';
import { unoExam, type Case, type ProgramUnderTest, type Topic } from '@arbitro/domain-uno/grading';
import { Container, type ServiceIdentifier } from 'inversify';

const { MemoryLogReader, MemoryOutputSink, MemoryRoomServices, seededRandom } = unoAdapters;

function valueOf<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new Error(result.refusal.message);
}

// The team's own rules. Between them they use every hook, `needs` and `isLegal`.

const noWildFinish = defineRule({
  name: 'no-wild-finish',
  summary: 'Nobody goes out on a wild.',
  forbids: ({ table, seat, action }) =>
    action.kind === 'play' &&
    table.hands[seat] === 1 &&
    ['joker', '+4'].includes(action.card.face) &&
    'a wild may not be the last card',
});

const sleepyEights: HouseRule<'sleepy-eights'> = {
  name: 'sleepy-eights',
  summary: 'An 8 skips the next player.',
  effect: ({ action }: Attempt): CardEffect | false =>
    action.kind === 'play' && action.card.face === '8' && 'skip',
};

const sixOnNine = defineRule({
  name: 'six-on-nine',
  summary: 'A 6 may be played on a 9.',
  excuses: ({ table, action }: Attempt, code: ExcusableCode) =>
    code === 'no-match' &&
    table.top.face === '9' &&
    action.kind === 'play' &&
    action.card.face === '6',
});

const mustAttack = defineRule({
  name: 'must-attack',
  summary: 'A player who holds a +2 that fits may not draw.',
  needs: ['stacking'],
  forbids({ table, seat, action, hand, isLegal }) {
    if (action.kind !== 'draw') return false;
    const player = table.players[seat]!;
    const canPlay = hand
      .filter((held) => held.startsWith('+2'))
      .flatMap(waysToLay)
      .some((card) => isLegal({ kind: 'play', player, card }));
    return canPlay && `${player} holds a +2 that fits`;
  },
});

export const TEAM_RULES = [noWildFinish, sleepyEights, sixOnNine, mustAttack] as const;
type TeamRule = (typeof TEAM_RULES)[number]['name'];
export const teamUno: Uno<TeamRule> = createUno({ rules: TEAM_RULES });

// Teams build these records by hand, to test a rule or a screen, so none may gain a required field.

export const POSITION: Position = {
  rules: ['stacking', 'two-on-four'],
  players: ['Ada', 'Ben'],
  hands: [1, 2],
  top: { face: '9', colour: 'red' },
  direction: 1,
  turn: 0,
  winner: null,
  penalty: 0,
  drawPile: 93,
  discards: [],
  last: { seat: 1, kind: 'play', passedOver: null, drawn: 0 },
  after: { kind: 'play', seat: 1 },
  known: [['joker'], []],
  called: [0],
  catchable: [],
  challenge: null,
  swapper: null,
  match: { handSize: 7, target: 500, round: 1, scores: [0, 0], winner: null },
};
export const SITUATION: Situation = {
  ...POSITION,
  rules: ['a-name-of-the-team'],
  after: { kind: 'draw', seat: 0, card: 'joker' },
  challenge: {
    accused: 1,
    challenger: 0,
    dealt: 4,
    colour: 'red',
    isBluff: null,
    isSameHand: true,
  },
};
export const ATTEMPT: Attempt = {
  table: SITUATION,
  seat: 0,
  action: { kind: 'play', player: 'Ada', card: { face: 'joker', colour: 'red' } },
  hand: ['joker'],
  isLegal: () => true,
};
export const MATCH: Match = {
  table: POSITION,
  pile: ['1 red'],
  discards: ['9 red'],
  answering: null,
  challenges: true,
  calls: true,
  clues: [],
};
export const ROOM: Room = {
  id: 'id',
  options: {
    rules: ['must-play'],
    cards: 7,
    points: 500,
    challenges: true,
    calls: true,
    level: 'expert',
    clock: 30,
    rounds: 3,
  },
  pace: 900,
  seats: [{ name: 'Ada', tokenHash: null, bot: true, level: 'random', misses: 1 }],
  match: MATCH,
  news: [{ id: 1, text: 'Ada sits down', event: { kind: 'sat-down', player: 'Ada' } }],
  due: { player: 'Ada', action: 'draw Ada', at: 0, isFallback: true },
  waitingSince: 0,
  lines: 0,
  linesBeforeRound: 0,
  rematch: null,
  ended: { winner: null },
};
export const SCORE: BotScore = {
  bot: 'house',
  player: 'Ada',
  wins: 1,
  share: 1,
  low: 0,
  high: 1,
  points: 20,
  forfeits: 0,
};
export const ARENA_REPORT: ArenaReport = {
  seed: 1,
  rounds: 1,
  unfinished: 0,
  couldBeLuck: true,
  bots: [SCORE],
};
export const EXAMPLE: Example = {
  input: 'ping',
  args: [],
  line: 1,
  expected: 'pong',
  got: null,
  rule: 'Answer a ping.',
  expectedOutput: 'pong\n',
};
const TOPIC_GRADE: TopicGrade = { name: 'a', counted: true, passed: 0, failed: 1 };
export const GRADE: Grade = {
  passed: 0,
  failed: 1,
  topics: [{ ...TOPIC_GRADE, example: EXAMPLE }],
};
export const MARKED_GRADE: MarkedGrade = {
  ...GRADE,
  mark: 0,
  slips: [],
  topics: [{ ...TOPIC_GRADE, charged: 1 }],
};
export const DAILY_GAME: Game = {
  id: 'id',
  mode: 'partita',
  secret: 'RVGGN',
  hints: true,
  bets: [],
  surrendered: false,
  daily: '2026-01-01',
  dodging: false,
  retriedFrom: 1,
};

// Teams pass one type of table where another is expected, and extend each of them.

export const asTable = (position: Position): Table => position;
export const asSituation = (position: Position): Situation => position;
export const asRequiredTable = (position: Position): Required<Table> => position;
export const asPosition = (table: Required<Table>): Position => table;
export const withRules = (situation: Situation, rules: RuleSet): Position => ({
  ...situation,
  rules,
});
export const positionsOf = (match: Match, step: MatchStep, referee: Referee): Position[] => [
  match.table,
  step.table,
  referee.table ?? POSITION,
];
export const playerToAct = ({ table }: Attempt): string | undefined => whoIsToAct(table)?.player;
export const roundOf = (table: Table): number => table.match?.round ?? 1;
export interface NamedTable extends Table {
  readonly name: string;
}
export interface NamedPosition extends Position {
  readonly name: string;
}
export interface NamedSituation extends Situation {
  readonly name: string;
}

// `Action` does not grow, so a team may list all of its kinds.
export const ACTION_KINDS: Record<Action['kind'], 0> = {
  play: 0,
  draw: 0,
  hand: 0,
  uno: 0,
  caught: 0,
  challenge: 0,
  pass: 0,
  swap: 0,
  round: 0,
};

export function judgeByHand(): unknown[] {
  const { action } = ATTEMPT;
  const table: Table = { ...POSITION, rules: teamUno.chooseRules({ rule: ['no-wild-finish'] }) };
  const fault: Fault | undefined = teamUno.checkAction(table, action);
  const events: readonly GameEvent[] = playAction(POSITION, action).events;
  return [
    noWildFinish.forbids?.(ATTEMPT),
    [fault?.code, fault?.rule],
    checkAction(POSITION, action),
    events.flatMap((event) => (event.kind === 'played' ? heldAs(event.card) : [])),
  ];
}

export function playOut(random: Random): (string | null)[] {
  const record: PlayoutRecord = { lines: [], events: [] };
  const dealt: Playout = valueOf(Playout.deal(['Ada', 'Ben'], random, { cards: 3 }, record));
  const playouts: Playout[] = [
    dealt.clone(random),
    new Playout(dealt.snapshot(), random),
    valueOf(teamUno.dealPlayout(['Ada', 'Ben'], random, { rules: ['sleepy-eights'], cards: 3 })),
  ];
  return playouts.map((playout) => {
    while (playout.turn !== null) {
      const choice: Choice = playout.legalActions(playout.turn)[0]!;
      if (playout.check(choice) === undefined) playout.apply(choice);
    }
    return playout.view().winner;
  });
}

const BOT_KINDS: BotKinds = { hasty: ({ you }) => you.choices?.[0]?.action };

/** Plays one round between two bots, and returns the last event of the room's news. */
export async function followBots(): Promise<RoomEvent | undefined> {
  const services = new MemoryRoomServices({ seed: 1 });
  const options: RoomsOptions<TeamRule> = { uno: teamUno, bots: BOT_KINDS };
  const store: RoomStore = new unoAdapters.MemoryRoomStore();
  const rooms = new Rooms(store, new unoAdapters.MemoryRoomNotifier(), services, options);
  const bots = [{ name: 'Lepre', level: 'hasty' }, { level: 'expert' }];
  const room = await rooms.openForBots(bots, { rules: ['six-on-nine'], cards: 3, rounds: 1 });

  const news: News[] = [];
  const stop: () => void = valueOf(
    await rooms.follow(valueOf(room).id, undefined, (items) => news.push(...items)),
  );
  await services.advance(3_600_000);
  stop();
  return news.at(-1)?.event;
}

export async function wireBothKatas(): Promise<unknown[]> {
  const output = new MemoryOutputSink();
  const container = new Container();
  container.load(memoryModule({ secret: 'RVGGN', output }));
  container.load(capoccioneModule(), unoModule(), roomsModule());
  container.bind(UseCases.Uno).toConstantValue(teamUno);
  container.bind(Ports.BotKinds).toConstantValue(BOT_KINDS);

  // Every entry point names a port by the same identifier.
  const capoccione: Capoccione = container.get(capoccioneAdapters.UseCases.Capoccione);
  const mastro: SequenceSource = container.get(capoccioneAdapters.Ports.SequenceSource);
  const refereeLog: RefereeLog = container.get(unoAdapters.UseCases.RefereeLog);
  const rooms: Rooms = container.get(UseCases.Rooms);
  const sink: OutputSink = container.get(identifiers.Ports.OutputSink);

  const game = await capoccione.start(mastro);
  await refereeLog(new MemoryLogReader('2 players\nAda\nBen\n7 red\n'));
  const options: RoomOptions = { bots: 1, level: 'hasty', clock: 30, rounds: 2 };
  const { room, token } = valueOf(await rooms.open('Ada', options));
  await rooms.addBot(room.id, token, { level: 'random' }, 'a key');
  await rooms.deal(room.id, token);
  const view: RoomView = valueOf(await rooms.end(room.id, token));
  return [
    game.ok && game.value.status,
    sink === output && output.text.split('\n').at(-2),
    [view.status, view.rounds, view.players.map(({ level }) => level)],
  ];
}

export const GAME_STORE: ServiceIdentifier<GameStore> = Ports.GameStore;
export const ROOM_SERVICES: ServiceIdentifier<RoomServices> = unoAdapters.Ports.RoomServices;
export const ROOM_STORE: identifiers.Identifier<RoomStore> = identifiers.Ports.RoomStore;
export const SYMBOLS: symbol[] = [
  ...Object.values(identifiers.Ports),
  ...Object.values(identifiers.UseCases),
];

export function holdArena(seed: number, level: Level): Promise<ArenaReport> {
  const houseBot = createBot(seededRandom(seed), { level: 'house' });
  const ask: AsyncBot = async (view) => houseBot(view);
  const botOptions: BotOptions = { name: 'borrowed', timeoutMs: 60_000 };
  const hasty: Contestant = { name: 'hasty', ask: async ({ you }) => ({ action: you.actions[0] }) };
  const options: ArenaOptions<TeamRule> = {
    seed,
    rounds: 12,
    uno: teamUno,
    rules: ['play-drawn', 'sleepy-eights', 'must-attack'],
  };
  return runArena([level, new FunctionBot(ask, botOptions), hasty], options);
}

const PING: Case = {
  args: [],
  input: 'ping\n',
  expected: 'pong\n',
  ruleAt: () => 'Answer a ping.',
  smaller: () => [],
};

/** Plays Capoccione as it stands after the first requirement. */
function firstStepOnly(input: string): string {
  const started = newStepGame(1);
  if (!started.ok) return '';
  let game = started.value;
  let output = '';
  for (const line of input.trim().split('\n')) {
    const answer = playLine(game, line);
    if (!answer.ok) continue;
    game = answer.value.game;
    if (answer.value.reply !== undefined) output += `${answer.value.reply}\n`;
  }
  return output;
}

export async function gradeByHand(random: Random): Promise<number[]> {
  const ownExam: Topic[] = [{ name: 'ping', isSettled: true, cases: [PING] }];
  const ponger: ProgramUnderTest = { run: async () => ({ output: 'pong\n' }) };
  const silent = new MemoryProgram(() => '');
  const grades: MarkedGrade[] = [
    await gradeProgram(ownExam, ponger, { strict: true }),
    await gradeProgram(unoExam({ random, games: 1 }).slice(0, 1), silent),
  ];
  const examAt = (upTo: number): Topic[] => capoccioneExam({ random, games: 1, upTo });
  const reached = await highestStep(new MemoryProgram(firstStepOnly), 2, examAt);
  return [...grades.map(({ mark }) => mark), reached];
}
