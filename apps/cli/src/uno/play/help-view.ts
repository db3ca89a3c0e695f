import type { OfferedRule, RoomView } from '@arbitro/domain-uno';
import { printable, type TextStyle } from '../../host/terminal.js';
import { plural } from '../../messages.js';
import { drawTopCard } from './table-view.js';

const KEYS = 'The arrows choose, Enter plays, ? shows help, and Ctrl-C leaves.';

const HOW_TO_PLAY = [
  'Play a card of the same colour or face as the top card, or a wild card (joker or +4). The menu lists only your legal moves.',
  'Call UNO when you are down to two cards or one, or a bot may catch you.',
  'Whoever plays their last card scores the cards in the other hands.',
].join(' ');

/** Explains each rule of the match in words, beside the name that `--rule` and `--without` take. */
function drawRules(view: RoomView, knownRules: readonly OfferedRule[], style: TextStyle): string {
  const width = Math.max(...view.rules.map((name) => name.length));
  const rows = knownRules
    .filter(({ name }) => view.rules.includes(name))
    .map(({ name, summary }) => `${style.dim(name.padEnd(width))}  ${printable(summary)}`);
  return [`First to ${plural(view.points, 'point')}, with these rules:`, ...rows].join('\n');
}

export const drawWelcome = (
  view: RoomView,
  knownRules: readonly OfferedRule[],
  style: TextStyle,
): string => `${drawRules(view, knownRules, style)}\n${KEYS}`;

/** The help pushes the table off a small screen, so it ends with the top card. */
export const drawHelp = (
  view: RoomView,
  knownRules: readonly OfferedRule[],
  style: TextStyle,
): string =>
  [HOW_TO_PLAY, drawWelcome(view, knownRules, style), '', drawTopCard(view, style)].join('\n');
