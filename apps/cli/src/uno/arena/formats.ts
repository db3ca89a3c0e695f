import type { ArenaReport, BotScore } from '@arbitro/domain-uno/arena';
import { printable, type TextStyle } from '../../host/terminal.js';
import { plural } from '../../messages.js';

const LINE_WIDTH = 80;
const NAME_WIDTH = 20;
const CHART_WIDTH = 21;

/** What was asked for. */
export interface Setting {
  readonly rounds: number;
  readonly rules: readonly string[];
  readonly calls: boolean;
  readonly challenges: boolean;
}

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

/** The end of a path or a command line tells it from its like. */
function shortened(name: string): string {
  const characters = [...printable(name)];
  return characters.length > NAME_WIDTH
    ? `…${characters.slice(1 - NAME_WIDTH).join('')}`
    : printable(name);
}

/** The parts on as few lines as will hold them, each part whole. */
function filled(parts: readonly string[]): string[] {
  const lines: string[] = [];
  for (const part of parts) {
    const joined = `${lines.at(-1)} ${part}`;
    if (lines.length > 0 && joined.length <= LINE_WIDTH) lines[lines.length - 1] = joined;
    else lines.push(part);
  }
  return lines;
}

/** Each interval on one scale, from the lowest bound to the highest. */
function drawInterval({ low, share, high }: BotScore, bots: readonly BotScore[]): string {
  const from = Math.min(...bots.map((bot) => bot.low));
  const span = Math.max(...bots.map((bot) => bot.high)) - from;
  const column = (value: number): number => Math.round(((value - from) / span) * (CHART_WIDTH - 1));
  return Array.from({ length: CHART_WIDTH }, (_, at) => {
    if (at === column(share)) return '●';
    return at >= column(low) && at <= column(high) ? '━' : '·';
  }).join('');
}

function table({ bots }: ArenaReport, style: TextStyle): string[] {
  const rows = [
    ['Bot', 'Wins', 'Share', 'Points', '95% interval'],
    ...bots.map(({ bot, wins, share, points, low, high }) => [
      shortened(bot),
      `${wins}`,
      percent(share),
      points.toFixed(1),
      `${percent(low)}-${percent(high)}`,
    ]),
  ];
  const widths = rows[0]!.map((_, i) => Math.max(...rows.map((row) => row[i]!.length)));
  const [head, ...lines] = rows.map((row) =>
    row
      .map((cell, i) => (i === 0 ? cell.padEnd(widths[i]!) : cell.padStart(widths[i]!)))
      .join('  '),
  );
  return [
    style.bold(head!),
    ...lines.map((line, i) => `${line}  ${style.cyan(drawInterval(bots[i]!, bots))}`),
  ];
}

function verdict({ bots, couldBeLuck }: ArenaReport): string[] {
  const [first, second] = bots.toSorted((a, b) => b.wins - a.wins) as [BotScore, BotScore];
  const [leader, next] = [first, second].map(({ bot, player }) =>
    printable(bots.filter((other) => other.bot === bot).length > 1 ? `${bot} (${player})` : bot),
  );
  if (first.wins === 0) return ['Nobody won a round.'];
  if (first.wins === second.wins)
    return [`${leader} and ${next} are level;`, 'more rounds may tell luck from skill.'];
  return couldBeLuck
    ? [`${leader} leads ${next},`, 'but that could be luck;', 'more rounds would tell.']
    : [`${leader} leads ${next}`, 'by more than luck would give.'];
}

function forfeitsOf({ bot, forfeits, firstForfeit }: BotScore, style: TextStyle): string[] {
  if (!firstForfeit) return [];
  const { round, message, view } = firstForfeit;
  const lines = [
    `In round ${round}, as ${view.you.name}, it ${message}`,
    `Its actions: ${view.you.actions.join(', ')}`,
    `Its view: ${JSON.stringify(view)}`,
  ];
  const heading = style.red(`${printable(bot)} forfeited ${plural(forfeits, 'round')}.`);
  return ['', heading, ...lines.map((line) => `  ${printable(line)}`)];
}

function text(report: ArenaReport, setting: Setting, style: TextStyle): string {
  const { rounds, seed, unfinished, bots } = report;
  const off = (['calls', 'challenges'] as const).filter((each) => !setting[each]);
  const rules = [...setting.rules, ...off.map((each) => `no ${each}`)].join(', ') || 'kata';
  const lines = [
    `${plural(rounds, 'round')}. To repeat them, add --seed ${seed}`,
    ...filled(`Rules: ${rules}`.split(/(?<=,) /)),
    '',
    ...table(report, style),
    '',
    ...filled(verdict(report)),
    ...(unfinished > 0
      ? [`${plural(unfinished, 'round')} went on too long, and stayed unfinished.`]
      : []),
    ...(rounds < setting.rounds ? ['Ten forfeits running ended the run.'] : []),
    ...bots.flatMap((bot) => forfeitsOf(bot, style)),
  ];
  return `${lines.join('\n')}\n`;
}

const json = (report: ArenaReport): string => `${JSON.stringify(report, null, 2)}\n`;

export const FORMATS = { text, json };
