// A table's options, in plain words.
import { DECK_RULES, LEVELS, RULE_SUMMARIES } from '@arbitro/domain-uno';
import type { Level, OfferedRule, RoomView } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { asTitle, plural } from '../text.js';
import { fetchRules } from './api.js';

const LEVEL_TITLES: Partial<Record<string, string>> = {
  random: 'Easy',
  house: 'Normal',
} satisfies Partial<Record<Level, string>>;

export const levelTitle = (level: string): string => LEVEL_TITLES[level] ?? asTitle(level);

export const LEVEL_CHOICES = LEVELS.map((level) => [level, levelTitle(level)] as const);

export function goalOf({ points, rounds }: RoomView): string {
  return rounds ? `of ${rounds}` : `to ${plural(points, 'point')}`;
}

/** The rules that the server knows and this page does not; null if it did not say. */
export function useOwnRules(isWanted = true): OfferedRule[] | null | undefined {
  const [rules, setRules] = useState<OfferedRule[] | null>();
  useEffect(() => {
    if (!isWanted) return;
    fetchRules().then(
      (all) => setRules(all.filter(({ name }) => !Object.hasOwn(RULE_SUMMARIES, name))),
      () => setRules(null),
    );
  }, [isWanted]);
  return rules;
}

export function Terms({ table }: { table: RoomView }): VNode {
  const { rules, points, rounds, clock, challenges } = table;
  const own = useOwnRules(rules.some((name) => !Object.hasOwn(RULE_SUMMARIES, name)));
  const target = `The first to ${plural(points, 'point')} wins`;
  return (
    <ul class="terms">
      <li>
        {rounds === 1
          ? 'One round: the first out wins.'
          : `${target}${rounds ? `, or the leader after ${rounds} rounds` : ''}.`}
      </li>
      {clock && (
        <li>
          You have {clock.seconds} seconds a move. Miss two running, and a bot plays until you are
          back.
        </li>
      )}
      {challenges === false && <li>A +4 cannot be challenged.</li>}
      {rules
        .filter((name) => !DECK_RULES.includes(name))
        .map((name) => (
          <li key={name}>
            {(own?.find((rule) => rule.name === name) ?? { summary: RULE_SUMMARIES[name] })
              .summary ?? asTitle(name)}
          </li>
        ))}
    </ul>
  );
}

export function HowToPlay({ challenges = true }: Pick<RoomView, 'challenges'>): VNode {
  return (
    <ul class="terms">
      <li>Be the first with no cards. Match the top card's colour or sign, or draw.</li>
      <li>⊘ skips the next player, ⇄ turns the order round, and +2 makes the next one draw.</li>
      <li>★ and +4 are wild: they go on any card, and you call the colour.</li>
      {challenges && (
        <li>
          A +4 is a bluff if its player held the colour that it was laid on. Challenge a bluff, and
          the bluffer draws the cards. Challenge wrongly, and you draw them and 2 more.
        </li>
      )}
      <li>Tap UNO! with two cards or one. Whoever is caught with one card and no call draws 2.</li>
      <li>The first out scores the cards that the others still hold.</li>
    </ul>
  );
}
