import type { VNode } from 'preact';
import { Pegs } from '../pegs.js';
import { useBoard } from './board-context.js';
import { englishNameOf, hasFullName } from './colours.js';

/** The colours of the screen's board, each with its initial and its name. */
export function Legend(): VNode {
  const { colours, repeats } = useBoard();
  return (
    <ul class="colour-legend" aria-label="The colours of this board">
      {colours.map((colour) => {
        const english = englishNameOf(colour);
        return (
          <li>
            <Pegs sequence={colour.initial} label={colour.initial} />
            {hasFullName(colour) && (
              <span class="colour-name">
                <bdi lang={english && 'it'}>{colour.name}</bdi>
                {english && ` (${english})`}
              </span>
            )}
          </li>
        );
      })}
      {!repeats && <li>No repeats</li>}
    </ul>
  );
}
