// The benchmark's inputs.
import { seededRandom } from '@arbitro/adapters/random';
import {
  checkAction,
  formatAction,
  openTable,
  playAction,
  simulateGame,
} from '@arbitro/domain-uno';
import { createBot, dealMatch, dealRound, nextBotAction, takeAction } from '@arbitro/domain-uno';
import type { Colour, Face, Move, RuleSet, Table } from '@arbitro/domain-uno';
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PLAYERS = ['Alice', 'Bob', 'Carol', 'Dave'];
const COLOURS: Colour[] = ['red', 'green', 'blue', 'yellow'];
const FACES = '0 1 2 3 4 5 6 7 8 9 1 2 3 4 5 6 7 8 9 +2 skip reverse joker +4'.split(' ') as Face[];

/** Legal moves of every kind, without end: whoever is about to win draws instead. */
function legalMove(table: Table, random: () => number): Move {
  const pick = <T>(items: T[]): T => items[Math.floor(random() * items.length)]!;
  const player = table.players[table.turn]!;
  if (table.hands[table.turn] === 1 || random() < 0.2) return { kind: 'draw', player };
  const face = pick(FACES);
  const move = { kind: 'play', player, card: { face, colour: pick(COLOURS) } } as const;
  return checkAction(table, move) ? { ...move, card: { face, colour: table.top.colour } } : move;
}

function writeLog(path: string, moves: number, next: (index: number) => string): string {
  writeFileSync(path, `${PLAYERS.length} players\n${PLAYERS.join('\n')}\n7 red\n`);
  for (let done = 0; done < moves; done += 100_000) {
    const lines = Array.from({ length: Math.min(100_000, moves - done) }, (_, i) => next(done + i));
    appendFileSync(path, `${lines.join('\n')}\n`);
  }
  return path;
}

export function legalLog(folder: string, moves: number): string {
  const random = seededRandom(1);
  let table = openTable(PLAYERS, { face: '7', colour: 'red' });
  return writeLog(join(folder, `legal-${moves}.uno`), moves, () => {
    const move = legalMove(table, random);
    table = playAction(table, move).table;
    return formatAction(move);
  });
}

/** Every move is a fault, and every tenth line is one never seen before. */
export function faultyLog(folder: string, moves: number): string {
  return writeLog(join(folder, `faulty-${moves}.uno`), moves, (i) =>
    i % 10 === 0 ? `5 red Stranger${i}` : `${1 + (i % 6)} blue ${PLAYERS[i % PLAYERS.length]}`,
  );
}

/** One match with every hand. Small hands keep the scores under the highest target for longer. */
export function matchLog(folder: string, lines: number, rules?: RuleSet): string {
  const path = join(folder, `${['match', lines, ...(rules ?? [])].join('-')}.uno`);
  const random = seededRandom(3);
  const bot = createBot(random);
  const log: string[] = [];
  let update = dealMatch([...PLAYERS, 'Erin', 'Frank'], random, {
    points: 100_000,
    cards: 4,
    rules,
  });
  while (log.length < lines) {
    if (!update.ok) throw new Error(`the match ended after ${log.length} lines`);
    const { match } = update.value;
    log.push(...update.value.lines);
    // Each round that is put off makes the match longer, so a player who could win often draws.
    const next = nextBotAction(
      match,
      () => (view) =>
        view.you.hand.length === 1 && random() < 0.85
          ? view.you.actions.find((it) => it.startsWith('draw '))
          : bot(view),
    );
    update = next ? takeAction(match, next.player, next.action, random) : dealRound(match, random);
  }
  writeFileSync(path, `${log.join('\n')}\n`);
  return path;
}

export function ordinaryLogs(folder: string, count: number): string {
  const logs = join(folder, 'ordinary');
  const random = seededRandom(2);
  mkdirSync(logs);
  for (let i = 0; i < count; i++) {
    writeFileSync(
      join(logs, `${i}.uno`),
      simulateGame({ random, players: 2 + (i % 5), mistakes: 0.01 }).log,
    );
  }
  return logs;
}
