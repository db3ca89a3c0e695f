// Every fault code, with its verdict and its message. A rule's own fault is declared in that rule.
import type { LogAction } from '../action.js';
import { BUILT_IN_RULES, type RuleFaultCode } from '../rules/built-in-rules.js';
import type { Ban } from '../rules/house-rule-runner.js';
import type { Rule } from '../rules/rule.js';
import type { FaultKind, Verdict } from './fault-kind.js';
import * as messages from './fault-messages.js';

const CORE_FAULTS = {
  'game-over': { verdict: 'wrong player', describe: messages.gameOver },
  'unknown-player': { verdict: 'wrong player', describe: messages.unknownPlayer },
  'swap-pending': { verdict: 'wrong player', describe: messages.swapPending },
  'not-your-turn': { verdict: 'wrong player', describe: messages.notYourTurn },
  'hand-size': { verdict: 'wrong hand', describe: messages.handSize },
  'hand-differs': { verdict: 'wrong hand', describe: messages.handDiffers },
  'nothing-to-draw': { verdict: 'wrong card', describe: messages.nothingToDraw },
  'penalty-pending': { verdict: 'wrong card', describe: messages.penaltyPending },
  'no-match': { verdict: 'wrong card', describe: messages.noMatch },
  'not-held': { verdict: 'wrong card', describe: messages.notHeld },
  'not-the-drawn-card': { verdict: 'wrong card', describe: messages.notTheDrawnCard },
  'house-rule': { verdict: 'wrong card', describe: () => 'a house rule forbids it' },
  'cannot-call': { verdict: 'wrong call', describe: messages.cannotCall },
  'cannot-catch': { verdict: 'wrong call', describe: messages.cannotCatch },
  'cannot-challenge': { verdict: 'wrong call', describe: messages.cannotChallenge },
  'wrong-outcome': { verdict: 'wrong call', describe: messages.wrongOutcome },
  'cannot-pass': { verdict: 'wrong call', describe: messages.cannotPass },
  'cannot-swap': { verdict: 'wrong call', describe: messages.cannotSwap },
  'cannot-join': { verdict: 'wrong call', describe: messages.cannotJoin },
  'round-not-over': { verdict: 'wrong call', describe: messages.roundNotOver },
} satisfies Record<string, FaultKind>;

/** Why a line is illegal. Later releases may add codes. */
export type FaultCode = keyof typeof CORE_FAULTS | RuleFaultCode;

const RULE_FAULTS = BUILT_IN_RULES.flatMap((rule: Rule) => rule.fault ?? []);

export const FAULT_KINDS = Object.fromEntries([
  ...Object.entries(CORE_FAULTS),
  ...RULE_FAULTS.map((fault) => [fault.code, fault]),
]) as Readonly<Record<FaultCode, FaultKind>>;

/** The verdict on an illegal action. If a house rule has forbidden it, pass that rule's `ban`. */
export function verdictOf(code: FaultCode, seat: number, action: LogAction, ban?: Ban): Verdict {
  if (code !== 'house-rule') return FAULT_KINDS[code].verdict;
  const waitsForAnother = ban?.waitsFor !== undefined && ban.waitsFor !== seat;
  if (waitsForAnother) return 'wrong player';
  return action.kind === 'pass' ? 'wrong call' : 'wrong card';
}
