import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { ErrorNotice } from '../../notice.js';
import { asSentence } from '../../text.js';
import { ScreenLayout } from '../screen-layout.js';
import { DamagedAddress, parsePosition, type Position } from './position.js';
import { Solver } from './solver.js';

function readAddress(query: string): Position | DamagedAddress {
  try {
    return parsePosition(query);
  } catch (error) {
    if (error instanceof DamagedAddress) return error;
    throw error;
  }
}

/** The solver, for a real board or a printed puzzle. The address is its only store. */
export function SolverScreen({ query }: { query: string }): VNode {
  const position = useMemo(() => readAddress(query), [query]);
  if (!(position instanceof DamagedAddress)) return <Solver position={position} />;
  return (
    <ScreenLayout>
      <section class="panel">
        <h1>This address is damaged</h1>
        <ErrorNotice text={asSentence(position.message)} />
        <p class="muted">It may have been cut short when it was copied. Check that it is whole.</p>
        <a class="button primary" href="#/solver">
          Open an empty solver
        </a>
      </section>
    </ScreenLayout>
  );
}
