import { seatOf } from '../game/names.js';
import { rulebookOf } from '../game/rules/rulebook.js';
import { checkCard } from '../game/shape.js';
import { nameAt } from '../game/situation.js';
import { quote } from '../log/log-error.js';
import { ok, type Refusal, type Result } from '../result.js';
import { chooserOf, type Choice } from './choice.js';
import { Dealing, type PlayoutRecord } from './dealing.js';
import { legalChoices, whyRefused } from './legal-choices.js';
import { whyNoDeal, type Match, type MatchOptions } from './match.js';
import type { Random } from './random.js';
import { seatPlayers } from './seating.js';
import { viewSeat, type MatchView } from './view.js';
import { awaitedSeat } from './waits.js';

const NONE: readonly Choice[] = [];

const KINDS: readonly Choice['kind'][] = [
  'play',
  'draw',
  'pass',
  'uno',
  'caught',
  'accept',
  'challenge',
  'swap',
];

/**
 * A match of real cards that is played in place, for searching and simulating. It makes views, log
 * lines and events only when asked. It knows every hand: give a player's bot only its `view`.
 */
export class Playout {
  private readonly dealing: Dealing;
  /** What was last found legal in this position, and so need not be judged again. */
  private listed: readonly Choice[] = NONE;

  /** Plays on from a copy of a match. */
  constructor(match: Match, random: Random, record: PlayoutRecord = {}) {
    this.dealing = new Dealing(match, rulebookOf(match.table.rules), random, record);
  }

  /** Seats 2 to 10 players and deals the first round. */
  static deal(
    names: readonly string[],
    random: Random,
    options: MatchOptions = {},
    record?: PlayoutRecord,
  ): Result<Playout> {
    const seated = seatPlayers(names, options);
    if (!seated.ok) return seated;
    const playout = new Playout(seated.value, random, record);
    playout.dealRound();
    return ok(playout);
  }

  /** Whoever the dealer waits for; null once the round is won. */
  get turn(): string | null {
    const { dealing } = this;
    const seat = awaitedSeat(dealing, dealing.rules);
    return seat === null ? null : nameAt(dealing.table, seat);
  }

  /** Of the round; null while it is being played. */
  get winner(): string | null {
    const { table } = this.dealing;
    return table.winner === null ? null : nameAt(table, table.winner);
  }

  /** All that a player may do now; with no name, the one whose turn it is. Cards come first. */
  legalActions(player?: string): readonly Choice[] {
    const { dealing } = this;
    const { rules, table } = dealing;
    const seat = player === undefined ? awaitedSeat(dealing, rules) : seatOf(table.players, player);
    if (seat === null || seat < 0) return NONE;
    return (this.listed = legalChoices(dealing, seat, rules));
  }

  /** Says why a choice would be refused, without making it. Undefined means that it is legal. */
  check(choice: Choice): Refusal | undefined {
    const { dealing } = this;
    if (choice.kind === 'play') checkCard(choice.card);
    else if (!KINDS.includes(choice.kind))
      throw new RangeError(`found ${JSON.stringify(choice.kind)}, expected ${KINDS.join(', ')}`);
    const chooser = chooserOf(choice);
    const seat = dealing.table.players.indexOf(chooser);
    if (seat >= 0) return whyRefused(dealing, seat, choice, dealing.rules);
    return { code: 'unknown-player', message: `${quote(`${chooser}`)} is not at this table` };
  }

  /** Makes a choice. Throws a RangeError, and changes nothing, if `check` refuses it. */
  apply(choice: Choice): void {
    const refusal = this.listed.includes(choice) ? undefined : this.check(choice);
    if (refusal) throw new RangeError(refusal.message);
    this.listed = NONE;
    this.dealing.apply(this.dealing.table.players.indexOf(choice.player), choice);
  }

  /** Deals the next round. Throws a RangeError while one is under way, and after the match. */
  dealRound(): void {
    const refusal = whyNoDeal(this.dealing);
    if (refusal) throw new RangeError(refusal.message);
    this.dealing.openRound();
  }

  /** A playout that goes its own way from here, with the same pile. It records only if told to. */
  clone(random: Random = this.dealing.random, record?: PlayoutRecord): Playout {
    return new Playout(this.dealing, random, record);
  }

  /** A player's view; or a spectator's, for no name or one that is not at the table. */
  view(player?: string): MatchView {
    const { dealing } = this;
    const seat = player === undefined ? -1 : seatOf(dealing.table.players, player);
    return viewSeat(dealing, seat, dealing.rules);
  }

  /** The match as it stands, as plain data that later play leaves alone. */
  snapshot(): Match {
    return this.dealing.snapshot();
  }
}
