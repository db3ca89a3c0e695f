import { pointsOf, type HeldCard, type RoomView } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CardImage } from '../card.js';
import { ErrorNotice } from '../notice.js';
import { setInitialLog } from '../referee/saved-logs.js';
import { goTo, hrefOf } from '../route.js';
import { asSentence } from '../text.js';
import { dealAfter, fetchLog, rematch } from './api.js';
import { Avatar } from './avatar.js';
import { Clock } from './clock.js';
import { EndMatch } from './menu.js';
import { tell } from './news.js';
import { isAway } from './prompt.js';
import { Player, Standings } from './standings.js';
import { goalOf } from './terms.js';
import type { Sitting } from './use-table.js';

const worthOf = (hand: readonly HeldCard[] = []): number =>
  hand.reduce((sum, card) => sum + pointsOf(card), 0);

/** The sum that makes the round's score, card by card. A round that was cut short has none. */
function Tally({ table }: { table: RoomView }): VNode | null {
  const { players, you } = table;
  const out = players.find(({ cards }) => cards === 0);
  if (!out) return null;
  const total = worthOf(players.flatMap(({ hand = [] }) => hand));
  return (
    <section class="tally">
      <h2>
        {out.name === you?.name ? (
          'You score'
        ) : (
          <>
            <bdi>{out.name}</bdi> scores
          </>
        )}{' '}
        {total}
      </h2>
      <p class="muted">The first out scores the cards that the others still hold.</p>
      <ul>
        {players
          .filter((player) => player !== out)
          .map(({ name, hand = [] }) => (
            <li key={name}>
              <Player table={table} name={name} />
              <b>gives {worthOf(hand)}</b>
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

function aboutNewRound(table: RoomView): string {
  const begun = `Round ${table.round} has begun`;
  if (isAway(table)) return `${begun}, and a bot is playing for you.`;
  return table.turn === table.you?.name ? `${begun}, and it is your turn.` : `${begun}.`;
}

function AfterRound({ sitting, ended, onLeave }: Props): VNode {
  const { table, run } = sitting;
  const { you, round, turn } = table;
  const hasBegun = round > ended.round;
  const next = async (): Promise<unknown> =>
    (hasBegun || (await run(() => dealAfter(ended)))) && onLeave();
  return (
    <>
      <p role="status">{hasBegun ? aboutNewRound(table) : !you && 'Waiting for the next round.'}</p>
      {turn === you?.name && <Clock {...sitting} />}
      {(you || hasBegun) && (
        <button type="button" class="primary" onClick={next}>
          {hasBegun ? `Go to round ${round}` : 'Next round'}
        </button>
      )}
    </>
  );
}

function AfterMatch({ table, run }: Sitting): VNode | null {
  if (!table.you)
    return table.rematch ? (
      <a class="button primary" href={hrefOf({ screen: 'table', id: table.rematch })}>
        Go to the rematch
      </a>
    ) : null;
  return (
    <>
      <button type="button" class="primary" onClick={() => run(() => rematch(table, true))}>
        {table.rematch ? 'Join the rematch' : 'Rematch'}
      </button>
      {!table.rematch && (
        <button type="button" onClick={() => run(() => rematch(table, false))}>
          Change players
        </button>
      )}
    </>
  );
}

interface Props {
  sitting: Sitting;
  /** The table as the round left it. Others may have gone on since. */
  ended: RoomView;
  onLeave(): void;
}

/** The end of a round, or of the match. */
export function Scores(props: Props): VNode {
  const { sitting, ended } = props;
  const { id, status, players, winner, you, round, rounds, news } = ended;
  const isOver = status === 'over';
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current!.focus(), [status, round]);
  const seat = players.findIndex(({ name }) => name === winner);
  const why = news.findLast(({ event }) => event?.kind === 'ended' && event.by !== null);

  async function referee(): Promise<void> {
    setInitialLog('match', await fetchLog(id));
    goTo({ screen: 'uno' });
  }

  return (
    <section class="panel scores">
      <header data-over={isOver}>
        {winner !== null && <Avatar seat={seat} bot={players[seat]!.bot} />}
        <h1 ref={heading} tabIndex={-1}>
          {winner === null ? (
            'Nobody wins'
          ) : winner === you?.name ? (
            'You win'
          ) : (
            <>
              <bdi>{winner}</bdi> wins
            </>
          )}{' '}
          {isOver ? 'the match' : `round ${round}`}
        </h1>
        {why && <p>{asSentence(tell(why, you?.name))}</p>}
      </header>
      {!isOver && <Tally table={ended} />}
      {rounds !== 1 && (
        <section>
          <h2>
            Totals <small>{rounds ? `after round ${round} of ${rounds}` : goalOf(ended)}</small>
          </h2>
          <Standings table={ended} />
        </section>
      )}
      {isOver && <Tally table={ended} />}
      <div class="actions">
        <button type="button" onClick={() => sitting.run(referee)}>
          Open in the referee
        </button>
        {!isOver && <EndMatch {...sitting} />}
      </div>
      <div class="actions onward">
        <ErrorNotice text={sitting.error} />
        {isOver ? <AfterMatch {...sitting} /> : <AfterRound {...props} />}
      </div>
    </section>
  );
}
