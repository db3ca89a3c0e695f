import { seatOf } from '../game/names.js';
import { nameAt } from '../game/position-queries.js';
import { BUILT_IN_CATALOGUE, type Catalogue } from '../game/rules/catalogue.js';
import { confirmAnswer } from '../game/rules/impure-rules.js';
import { assertCard } from '../game/validation.js';
import { quote } from '../log/log-error.js';
import { refuseOnDeadEnd, type Refusal, type Result } from '../result.js';
import { awaitedSeat } from './awaited-seat.js';
import { refusalOfChoice } from './choice-refusal.js';
import { chooserOf, type Choice } from './choice.js';
import { findDeadEnd } from './dead-end.js';
import { legalChoices, NO_CHOICES } from './legal-choices.js';
import type { MatchView } from './match-view.js';
import { refusalToDeal, type Match, type MatchOptions } from './match.js';
import { MutableMatch, type PlayoutRecord } from './mutable-match.js';
import type { Random } from './random.js';
import { seatPlayers } from './seating.js';
import { viewForPlayer } from './view.js';

const CHOICE_KINDS: readonly Choice['kind'][] = [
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
 * A match with real cards that is played in place, which is fast enough for searches and
 * simulations.
 * It makes views, log lines and events only on request. It knows every hand, so give a player's bot
 * only that player's `view`.
 */
export class Playout {
  private readonly match: MutableMatch;
  private readonly catalogue: Catalogue;
  /**
   * The choices that `legalActions` has returned for this position. `apply` does not check them
   * again.
   */
  private knownLegal: readonly Choice[] = NO_CHOICES;

  /** Continues from a copy of a match. */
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
    this.match = new MutableMatch(match, catalogue.rulebookOf(match.table.rules), random, record);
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

  /** The player whom the dealer waits for. It is null once the round is won. */
  get turn(): string | null {
    const { match } = this;
    const seat = awaitedSeat(match, match.rules);
    return seat === null ? null : nameAt(match.table, seat);
  }

  /** The winner of the round. It is null while the round is being played. */
  get winner(): string | null {
    const { table } = this.match;
    return table.winner === null ? null : nameAt(table, table.winner);
  }

  /**
   * Everything that a player may do now, with the cards first. The default player is the one whose
   * turn it is. For that player, it throws a RuleError if the house rules make it impossible to go
   * on.
   */
  legalActions(player?: string): readonly Choice[] {
    const { match } = this;
    const { rules, table } = match;
    const awaited = awaitedSeat(match, rules);
    const seat = player === undefined ? awaited : seatOf(table.players, player);
    if (seat === null || seat < 0) return NO_CHOICES;
    const choices = legalChoices(match, seat, rules);
    const deadEnd = seat === awaited && findDeadEnd(match, rules, choices);
    if (deadEnd) throw deadEnd;
    this.knownLegal = choices;
    return choices;
  }

  /** Says why a choice would be refused, without making it. Undefined means that it is legal. */
  check(choice: Choice): Refusal | undefined {
    const { match } = this;
    if (choice.kind === 'play') assertCard(choice.card);
    else if (!CHOICE_KINDS.includes(choice.kind))
      throw new RangeError(
        `found ${JSON.stringify(choice.kind)}, expected ${CHOICE_KINDS.join(', ')}`,
      );
    const chooser = chooserOf(choice);
    const seat = match.table.players.indexOf(chooser);
    if (seat < 0)
      return { code: 'unknown-player', message: `${quote(`${chooser}`)} is not at this table` };
    const deadEnd = findDeadEnd(match, match.rules);
    if (deadEnd) return { code: deadEnd.code, message: deadEnd.message };
    return refusalOfChoice(match, seat, choice, match.rules);
  }

  /** Makes a choice. Throws a RangeError, and changes nothing, if `check` refuses it. */
  apply(choice: Choice): void {
    const refusal = this.knownLegal.includes(choice) ? undefined : this.check(choice);
    if (refusal) {
      confirmAnswer(this.match.rules, () => this.check(choice)?.code === refusal.code);
      throw new RangeError(refusal.message);
    }
    this.knownLegal = NO_CHOICES;
    this.match.apply(choice);
  }

  /** Deals the next round. Throws a RangeError during a round, and after the end of the match. */
  dealRound(): void {
    const refusal = refusalToDeal(this.match);
    if (refusal) throw new RangeError(refusal.message);
    this.match.openRound();
  }

  /** An independent copy, with the same pile. It records nothing unless you pass it a `record`. */
  clone(random: Random = this.match.random, record?: PlayoutRecord): Playout {
    return new Playout(this.match, random, record, this.catalogue);
  }

  /** What a player may see. Without the name of a player at the table, it is a spectator's view. */
  view(player?: string): MatchView {
    return viewForPlayer(this.match, player, this.match.rules);
  }

  /** The match as plain data, which later play does not change. */
  snapshot(): Match {
    return this.match.snapshot();
  }

  /** @internal */
  finish(): Match {
    return this.match.finish();
  }
}
