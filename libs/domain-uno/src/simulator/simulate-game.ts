// Simulates one game. It has its own deck and players, and does not use the dealer and the bots,
// because released seeds depend on exactly how it uses random numbers.
import { deadEndError } from '../dealer/dead-end.js';
import { MAX_ROUND_LINES } from '../dealer/next-bot-action.js';
import type { Random } from '../dealer/random.js';
import { DEFAULT_NAMES } from '../dealer/seating.js';
import { formatAction, isMove, type Action } from '../game/action.js';
import { formatCard, HAND_SIZE, type Card } from '../game/card.js';
import { Core } from '../game/core.js';
import { BUILT_IN_CATALOGUE, type Catalogue } from '../game/rules/catalogue.js';
import { contradictionError } from '../game/rules/impure-rules.js';
import { DECK_RULES, type RuleSet } from '../game/rules/rule-set.js';
import { undealtPosition } from '../game/undealt-position.js';
import { Deck } from './deck.js';
import { chooseAction, chooseMistake } from './player-choices.js';
import { assertPlayerCount } from './player-count.js';
import { SimulatedGame } from './simulated-game.js';

/**
 * How many deals are tried before giving up. The built-in rules need far fewer. The number is
 * still small enough to fail quickly if a team's rules let no game finish.
 */
const MAX_DEALS = 2000;

/** Which game to simulate. The same options and the same random numbers give the same game. */
export interface SimulationOptions {
  readonly random: Random;
  /** The number of players, from 2 to 10. The default is 4. */
  readonly players?: number;
  readonly rules?: RuleSet;
  /** The probability, from 0 to 1, of an illegal move before each legal one. The default is 0. */
  readonly mistakes?: number;
  /** @internal */
  readonly catalogue?: Catalogue;
}

/** A simulated game, which was played until somebody won. */
export interface Simulation {
  readonly log: string;
  /** The line numbers of the illegal moves in the log, counted from 1. */
  readonly mistakeLines: readonly number[];
  /** The cards that each player holds at the end. The colour of a wild has no meaning here. */
  readonly hands: readonly (readonly Card[])[];
}

/**
 * Shuffles a 108-card deck and plays one game with it. If the cards run out, it starts again with a
 * new deal. Throws a RangeError if `players` or `mistakes` is out of range. Throws a RuleError if a
 * rule fails, or if the rules let no game finish.
 */
export function simulateGame(options: SimulationOptions): Simulation {
  const { random, players = 4, rules = [], mistakes = 0, catalogue = BUILT_IN_CATALOGUE } = options;
  assertPlayerCount(players);
  const isProbability = mistakes >= 0 && mistakes <= 1;
  if (!isProbability) throw new RangeError('mistakes must be from 0 to 1');
  catalogue.assertKnown(rules);

  for (let deals = 0; deals < MAX_DEALS; deals++) {
    const simulation = tryOneDeal({ random, players, rules, mistakes, catalogue });
    if (simulation) return simulation;
  }
  throw deadEndError({ rules }, 'let no game be played to its end');
}

/** Returns undefined if the opening card is illegal, the cards run out, or a player cannot act. */
function tryOneDeal(options: Required<SimulationOptions>): Simulation | undefined {
  const { random, rules, mistakes } = options;
  const game = dealHands(options);
  const { players } = game.table;
  const openingCard = game.deck.draw(1)[0]!;
  game.deck.discard(openingCard);
  const opening: Action = { kind: 'round', player: players[0]!, card: openingCard };
  if (!game.isLegal(opening) || !game.tryApply(opening)) return undefined;

  const lines = [`${players.length} players`, ...players, formatCard(openingCard)];
  const mistakeLines: number[] = [];
  while (game.table.winner === null) {
    const mistake = random() < mistakes ? chooseMistake(game, random) : undefined;
    if (mistake) {
      lines.push(formatAction(mistake));
      mistakeLines.push(lines.length);
    }
    if (lines.length > MAX_ROUND_LINES) throw deadEndError({ rules }, 'keep a game from ending');

    const { action, handCard } = chooseAction(game, random);
    if (!game.isLegal(action)) {
      // A card or a draw is chosen only after the rules have allowed it, so a rule has changed
      // its answer.
      if (isMove(action)) throw contradictionError(game.core.rules);
      return undefined;
    }
    if (handCard) game.discardFromHand(action.player, handCard);
    if (!game.tryApply(action)) return undefined;
    lines.push(formatAction(action));
  }
  return { log: `${lines.join('\n')}\n`, mistakeLines, hands: game.hands };
}

function dealHands(options: Required<SimulationOptions>): SimulatedGame {
  const { random, players, rules, catalogue } = options;
  const names = DEFAULT_NAMES.slice(0, players);
  const deck = new Deck(random);
  const hands = names.map(() => deck.draw(HAND_SIZE));
  // A real deck needs no rule that counts its cards. Because such rules are off here, the logs are
  // an independent test of them.
  const activeRules = rules.filter((rule) => !DECK_RULES.includes(rule));
  const core = new Core(undealtPosition(names, activeRules), catalogue.rulebookOf(activeRules));
  return new SimulatedGame(core, deck, hands);
}
