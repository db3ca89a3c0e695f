import { pointsOf, type HeldCard, type RoomView } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { CardImage } from '../card.js';
import { PlayerLabel } from './player-label.js';

const pointsInHand = (hand: readonly HeldCard[]): number =>
  hand.reduce((sum, card) => sum + pointsOf(card), 0);

/** Adds up a round's score, card by card. If the host ended the round early, it has no score. */
export function RoundScore({ table }: { table: RoomView }): VNode | null {
  const { players, you } = table;
  const winner = players.find(({ cards }) => cards === 0);
  if (!winner) return null;
  const losers = players.filter((player) => player !== winner);
  const total = pointsInHand(losers.flatMap(({ hand = [] }) => hand));
  return (
    <section class="round-score">
      <h2>
        {winner.name === you?.name ? (
          'You score'
        ) : (
          <>
            <bdi>{winner.name}</bdi> scores
          </>
        )}{' '}
        {total}
      </h2>
      <p class="muted">The first out scores the cards that the others still hold.</p>
      <ul>
        {losers.map(({ name, hand = [] }) => (
          <li key={name}>
            <PlayerLabel table={table} name={name} />
            <b>gives {pointsInHand(hand)}</b>
            <span class="cards">
              {hand.map((card) => (
                <span>
                  <CardImage card={card} />
                  <small>{pointsOf(card)}</small>
                </span>
              ))}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
