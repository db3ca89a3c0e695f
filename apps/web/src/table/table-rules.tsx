import { DECK_RULES, RULE_SUMMARIES, type RoomView, type RuleName } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { asTitle, plural } from '../text.js';
import { isCustomRule, useCustomRules } from './use-custom-rules.js';

/** Returns the words that follow "Round 2", such as "of 5" or "to 500 points". */
export function describeMatchLength({ points, rounds }: RoomView): string {
  return rounds ? `of ${rounds}` : `to ${plural(points, 'point')}`;
}

function describeWhoWins({ points, rounds }: RoomView): string {
  if (rounds === 1) return 'One round: the first out wins.';
  const byPoints = `The first to ${plural(points, 'point')} wins`;
  return rounds ? `${byPoints}, or the leader after ${rounds} rounds.` : `${byPoints}.`;
}

/** Lists the rules and the options of a table, in plain words. */
export function TableRules({ table }: { table: RoomView }): VNode {
  const { rules, clock, challenges, calls, latecomers } = table;
  const { customRules } = useCustomRules({ isNeeded: rules.some(isCustomRule) });
  // Every table has the deck's rules, so they are not listed.
  const listedRules = rules.filter((name) => !DECK_RULES.includes(name));
  function summaryOf(name: RuleName): string {
    if (!isCustomRule(name)) return RULE_SUMMARIES[name];
    return customRules?.find((rule) => rule.name === name)?.summary ?? asTitle(name);
  }
  return (
    <ul class="bullet-list">
      <li>{describeWhoWins(table)}</li>
      {clock && (
        <li>
          You have {clock.seconds} seconds a move. Miss two running, and a bot plays until you are
          back.
        </li>
      )}
      {challenges === false && <li>A +4 cannot be challenged.</li>}
      {calls === false && <li>Nobody has to call UNO.</li>}
      {latecomers && <li>A friend who comes late may join at the next round, with 0 points.</li>}
      {listedRules.map((name) => (
        <li key={name}>{summaryOf(name)}</li>
      ))}
    </ul>
  );
}
