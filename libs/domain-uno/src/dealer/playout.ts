import { seatOf } from '../game/names.js';
import { nameAt } from '../game/position-queries.js';
import { BUILT_IN_CATALOGUE, type Catalogue } from '../game/rules/catalogue.js';
import { assertCard } from '../game/validation.js';
import { quote } from '../log/log-error.js';
import { refuseOnDeadEnd, type Refusal, type Result } from '../result.js';
import { awaitedSeat } from './awaited-seat.js';
import { refusalOfChoice } from './choice-refusal.js';
import { chooserOf, type Choice } from './choice.js';
import { findDeadEnd } from './dead-end.js';
import { legalChoices, NO_CHOICES } from './legal-choices.js';
import { refusalToDeal, type Match, type MatchOptions } from './match.js';
import { MutableMatch, type PlayoutRecord } from './mutable-match.js';
import type { Random } from './random.js';
import { seatPlayers } from './seating.js';
import { viewForPlayer, type MatchView } from './view.js';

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
  private readonly dealing: MutableMatch;
  private readonly catalogue: Catalogue;
  /** What was last found legal in this position, and so need not be judged again. */
  private listed: readonly Choice[] = NO_CHOICES;

  /** Plays on from a copy of a match. */
  constructor(match: Match, random: Random, record?: PlayoutRecord);
  /** @internal */
  constructor(
    match: Match,
    random: Random,
    record: PlayoutRecord | undefined,
    catalogue: Catalogue,
  );
  constructor(
    match: Match,
    random: Random,
    record: PlayoutRecord = {},
    catalogue = BUILT_IN_CATALOGUE,
  ) {
    this.catalogue = catalogue;
    this.dealing = new MutableMatch(match, catalogue.rulebookOf(match.table.rules), random, record);
  }

  /** Seats 2 to 10 players and deals the first round. */
  static deal(
    names: readonly string[],
    random: Random,
    options: MatchOptions = {},
    record?: PlayoutRecord,
  ): Result<Playout> {
    return Playout.dealWith(BUILT_IN_CATALOGUE, names, random, options, record);
  }

  /** @internal */
  static dealWith(
    catalogue: Catalogue,
    names: readonly string[],
    random: Random,
    options: MatchOptions = {},
    record?: PlayoutRecord,
  ): Result<Playout> {
    const seated = seatPlayers(names, options, catalogue);
    if (!seated.ok) return seated;
    const playout = new Playout(seated.value, random, record, catalogue);
    return refuseOnDeadEnd(() => {
      playout.dealRound();
      return playout;
    });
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

  /**
   * All that a player may do now; with no name, the one whose turn it is. Cards come first.
   * Throws a RuleError for that player if house rules leave no way on.
   */
  legalActions(player?: string): readonly Choice[] {
    const { dealing } = this;
    const { rules, table } = dealing;
    const awaited = awaitedSeat(dealing, rules);
    const seat = player === undefined ? awaited : seatOf(table.players, player);
    if (seat === null || seat < 0) return NO_CHOICES;
    const choices = legalChoices(dealing, seat, rules);
    const deadEnd = seat === awaited && findDeadEnd(dealing, rules, choices);
    if (deadEnd) throw deadEnd;
    return (this.listed = choices);
  }

  /** Says why a choice would be refused, without making it. Undefined means that it is legal. */
  check(choice: Choice): Refusal | undefined {
    const { dealing } = this;
    if (choice.kind === 'play') assertCard(choice.card);
    else if (!KINDS.includes(choice.kind))
      throw new RangeError(`found ${JSON.stringify(choice.kind)}, expected ${KINDS.join(', ')}`);
    const chooser = chooserOf(choice);
    const seat = dealing.table.players.indexOf(chooser);
    if (seat < 0)
      return { code: 'unknown-player', message: `${quote(`${chooser}`)} is not at this table` };
    const deadEnd = findDeadEnd(dealing, dealing.rules);
    if (deadEnd) return { code: deadEnd.code, message: deadEnd.message };
    return refusalOfChoice(dealing, seat, choice, dealing.rules);
  }

  /** Makes a choice. Throws a RangeError, and changes nothing, if `check` refuses it. */
  apply(choice: Choice): void {
    const refusal = this.listed.includes(choice) ? undefined : this.check(choice);
    if (refusal) throw new RangeError(refusal.message);
    this.listed = NO_CHOICES;
    this.dealing.apply(choice);
  }

  /** Deals the next round. Throws a RangeError while one is under way, and after the match. */
  dealRound(): void {
    const refusal = refusalToDeal(this.dealing);
    if (refusal) throw new RangeError(refusal.message);
    this.dealing.openRound();
  }

  /** A playout that goes its own way from here, with the same pile. It records only if told to. */
  clone(random: Random = this.dealing.random, record?: PlayoutRecord): Playout {
    return new Playout(this.dealing, random, record, this.catalogue);
  }

  /** A player's view; or a spectator's, for no name or one that is not at the table. */
  view(player?: string): MatchView {
    return viewForPlayer(this.dealing, player, this.dealing.rules);
  }

  /** The match as it stands, as plain data that later play leaves alone. */
  snapshot(): Match {
    return this.dealing.snapshot();
  }

  /** @internal */
  finish(): Match {
    return this.dealing.finish();
  }
}
