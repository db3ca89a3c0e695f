// Writes the Uno logs that the benchmark reads. Each function returns the path of what it wrote.
import { seededRandom } from '@arbitro/adapters/random';
import { checkAction, formatAction, openTable, playAction } from '@arbitro/domain-uno';
import { createBot, dealMatch, dealRound, nextBotAction, takeAction } from '@arbitro/domain-uno';
import { COLOURS, simulateGame } from '@arbitro/domain-uno';
import type { Bot, Face, Move, RuleSet, Table } from '@arbitro/domain-uno';
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PLAYERS = ['Alice', 'Bob', 'Carol', 'Dave'];
/** The numbers from 1 to 9 appear twice, so that they are picked more often than the other faces. */
const FACES = '0 1 2 3 4 5 6 7 8 9 1 2 3 4 5 6 7 8 9 +2 skip reverse joker +4'.split(' ') as Face[];
const LINES_PER_WRITE = 100_000;

/** Picks a legal move of any kind. A player with one card draws, so that the game never ends. */
function pickLegalMove(table: Table, random: () => number): Move {
  const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)]!;
  const player = table.players[table.turn]!;
  if (table.hands[table.turn] === 1 || random() < 0.2) return { kind: 'draw', player };
  const face = pick(FACES);
  const move = { kind: 'play', player, card: { face, colour: pick(COLOURS) } } as const;
  const isLegal = checkAction(table, move) === undefined;
  return isLegal ? move : { ...move, card: { face, colour: table.top.colour } };
}

function writeLog(path: string, moves: number, lineAt: (index: number) => string): string {
  writeFileSync(path, `${PLAYERS.length} players\n${PLAYERS.join('\n')}\n7 red\n`);
  for (let written = 0; written < moves; written += LINES_PER_WRITE) {
    const length = Math.min(LINES_PER_WRITE, moves - written);
    const lines = Array.from({ length }, (_, i) => lineAt(written + i));
    appendFileSync(path, `${lines.join('\n')}\n`);
  }
  return path;
}

export function writeLegalLog(folder: string, moves: number): string {
  const random = seededRandom(1);
  let table = openTable(PLAYERS, { face: '7', colour: 'red' });
  return writeLog(join(folder, `legal-${moves}.uno`), moves, () => {
    const move = pickLegalMove(table, random);
    table = playAction(table, move).table;
    return formatAction(move);
  });
}

/** Every move is a fault, and every tenth line differs from all the lines before it. */
export function writeFaultyLog(folder: string, moves: number): string {
  return writeLog(join(folder, `faulty-${moves}.uno`), moves, (i) =>
    i % 10 === 0 ? `5 red Stranger${i}` : `${1 + (i % 6)} blue ${PLAYERS[i % PLAYERS.length]}`,
  );
}

/**
 * Writes one match that shows every hand. A match ends at 100,000 points at the latest, so the hands
 * are small to keep the scores low, and a player who could win usually draws instead.
 */
export function writeMatchLog(folder: string, lineCount: number, rules?: RuleSet): string {
  const random = seededRandom(3);
  const bot = createBot(random);
  const reluctantBot: Bot = (view) => {
    const putsOffWinning = view.you.hand.length === 1 && random() < 0.85;
    if (!putsOffWinning) return bot(view);
    return view.you.actions.find((action) => action.startsWith('draw '));
  };

  const lines: string[] = [];
  const options = { points: 100_000, cards: 4, rules };
  let update = dealMatch([...PLAYERS, 'Erin', 'Frank'], random, options);
  while (lines.length < lineCount) {
    if (!update.ok) throw new Error(`the match ended after ${lines.length} lines`);
    const { match } = update.value;
    lines.push(...update.value.lines);
    const next = nextBotAction(match, () => reluctantBot);
    update = next ? takeAction(match, next.player, next.action, random) : dealRound(match, random);
  }
  const path = join(folder, `${['match', lineCount, ...(rules ?? [])].join('-')}.uno`);
  writeFileSync(path, `${lines.join('\n')}\n`);
  return path;
}

/** Fills a new folder with games of the usual length, which have a few mistakes. */
export function writeOrdinaryLogs(folder: string, count: number): string {
  const logsFolder = join(folder, 'ordinary');
  const random = seededRandom(2);
  mkdirSync(logsFolder);
  for (let i = 0; i < count; i++) {
    const { log } = simulateGame({ random, players: 2 + (i % 5), mistakes: 0.01 });
    writeFileSync(join(logsFolder, `${i}.uno`), log);
  }
  return logsFolder;
}
