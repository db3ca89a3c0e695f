import type { ArenaReport, BotScore } from '@arbitro/domain-uno/arena';
import { printable, type TextStyle } from '../../host/terminal.js';
import { padToWidth, widthOf } from '../../host/wrap-text.js';
import { plural } from '../../messages.js';

const LINE_WIDTH = 80;
const NAME_WIDTH = 20;
const CHART_WIDTH = 21;
const SPACE_AFTER_COMMA = /(?<=,) /;

/** The settings that the run was started with. */
export interface ArenaSettings {
  readonly rounds: number;
  readonly rules: readonly string[];
  readonly calls: boolean;
  readonly challenges: boolean;
}

/** Some lines of a report. JSON is never wrapped, so that it can be copied from a terminal. */
export interface ReportPart {
  readonly text: string;
  readonly isJson?: true;
}

const formatPercent = (share: number): string => `${(share * 100).toFixed(1)}%`;

/** Keeps the end of a long name, because paths and command lines usually differ at the end. */
function shortenName(name: string): string {
  const characters = [...printable(name)];
  return characters.length > NAME_WIDTH
    ? `…${characters.slice(1 - NAME_WIDTH).join('')}`
    : printable(name);
}

/** Puts the phrases on as few lines as possible, and never breaks a line inside a phrase. */
function wrapPhrases(phrases: readonly string[]): string[] {
  const lines: string[] = [];
  for (const phrase of phrases) {
    const joined = `${lines.at(-1)} ${phrase}`;
    if (lines.length > 0 && widthOf(joined) <= LINE_WIDTH) lines[lines.length - 1] = joined;
    else lines.push(phrase);
  }
  return lines;
}

/**
 * Draws a bot's confidence interval. All bots share one scale, from the lowest bound to the
 * highest.
 */
function drawInterval({ low, share, high }: BotScore, bots: readonly BotScore[]): string {
  const lowest = Math.min(...bots.map((bot) => bot.low));
  const span = Math.max(...bots.map((bot) => bot.high)) - lowest;
  const columnOf = (value: number): number =>
    Math.round(((value - lowest) / span) * (CHART_WIDTH - 1));
  return Array.from({ length: CHART_WIDTH }, (_, column) => {
    if (column === columnOf(share)) return '●';
    return column >= columnOf(low) && column <= columnOf(high) ? '━' : '·';
  }).join('');
}

function drawScoreTable({ bots }: ArenaReport, style: TextStyle): string[] {
  const rows = [
    ['Bot', 'Wins', 'Share', 'Points', '95% interval'],
    ...bots.map(({ bot, wins, share, points, low, high }) => [
      shortenName(bot),
      `${wins}`,
      formatPercent(share),
      points.toFixed(1),
      `${formatPercent(low)}-${formatPercent(high)}`,
    ]),
  ];
  const widths = rows[0]!.map((_, i) => Math.max(...rows.map((row) => widthOf(row[i]!))));
  // The names are aligned to the left, and the numbers to the right.
  const [heading, ...lines] = rows.map((row) =>
    row
      .map((cell, i) => (i === 0 ? padToWidth(cell, widths[i]!) : cell.padStart(widths[i]!)))
      .join('  '),
  );
  return [
    style.bold(heading!),
    ...lines.map((line, i) => `${line}  ${style.cyan(drawInterval(bots[i]!, bots))}`),
  ];
}

/** Phrases that say which bot leads, and whether the lead could be luck. */
function describeLead({ bots, couldBeLuck }: ArenaReport): string[] {
  const [first, second] = bots.toSorted((a, b) => b.wins - a.wins) as [BotScore, BotScore];
  const [leader, runnerUp] = [first, second].map(({ bot, player }) => {
    const hasSeveralSeats = bots.filter((other) => other.bot === bot).length > 1;
    return printable(hasSeveralSeats ? `${bot} (${player})` : bot);
  });
  if (first.wins === 0) return ['Nobody won a round.'];
  if (first.wins === second.wins)
    return [`${leader} and ${runnerUp} are tied;`, 'more rounds may show which is better.'];
  return couldBeLuck
    ? [`${leader} leads ${runnerUp},`, 'but that could be luck;', 'more rounds would tell.']
    : [`${leader} leads ${runnerUp}`, 'by more than luck would give.'];
}

function describeForfeits(
  { bot, forfeits, firstForfeit }: BotScore,
  style: TextStyle,
): ReportPart[] {
  if (!firstForfeit) return [];
  const { round, message, view } = firstForfeit;
  const lines = [
    `In round ${round}, as ${view.you.name}, it ${message}`,
    `Its actions: ${view.you.actions.join(', ')}`,
  ];
  const heading = style.red(`${printable(bot)} forfeited ${plural(forfeits, 'round')}.`);
  return [
    { text: ['', heading, ...lines.map((line) => `  ${printable(line)}`)].join('\n') },
    { text: `  Its view: ${printable(JSON.stringify(view))}`, isJson: true },
  ];
}

function describeEarlyEnd({ rounds, interrupted }: ArenaReport, settings: ArenaSettings): string[] {
  if (interrupted)
    return [`The run was interrupted before it had played ${plural(settings.rounds, 'round')}.`];
  return rounds < settings.rounds ? ['Ten forfeits in a row ended the run.'] : [];
}

function formatText(report: ArenaReport, settings: ArenaSettings, style: TextStyle): ReportPart[] {
  const { rounds, seed, unfinished, bots } = report;
  const rules = [...settings.rules];
  if (!settings.calls) rules.push('no calls');
  if (!settings.challenges) rules.push('no challenges');
  const rulesLine = `Rules: ${rules.length === 0 ? 'kata' : rules.join(', ')}`;
  const lines = [
    `${plural(rounds, 'round')}. To repeat them, add --seed ${seed}`,
    ...wrapPhrases(rulesLine.split(SPACE_AFTER_COMMA)),
    '',
    ...drawScoreTable(report, style),
    '',
    ...wrapPhrases(describeLead(report)),
    ...(unfinished > 0
      ? [`${plural(unfinished, 'round')} went on too long, and stayed unfinished.`]
      : []),
    ...describeEarlyEnd(report, settings),
  ];
  return [{ text: lines.join('\n') }, ...bots.flatMap((bot) => describeForfeits(bot, style))];
}

const formatJson = (report: ArenaReport): ReportPart[] => [
  { text: JSON.stringify(report, null, 2), isJson: true },
];

export const ARENA_FORMATS = { text: formatText, json: formatJson };
