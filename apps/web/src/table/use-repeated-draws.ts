import type { RoomView } from '@arbitro/domain-uno';
import { useRef } from 'preact/hooks';
import { mustDrawAgain } from './table-queries.js';

/** Draws one card, and resolves to the table after the draw. */
type Draw = (table: RoomView) => Promise<RoomView>;

interface RepeatedDraws {
  /** If a draw is on its way, this keeps the tap for later and returns true. */
  keepTap(): boolean;
  /** Draws once, and once more for each kept tap. It stops as soon as the user has another move. */
  start(table: RoomView, draw: Draw): Promise<void>;
}

/** Under `draw-to-match`, a user often taps Draw faster than the server answers. */
export function useRepeatedDraws(): RepeatedDraws {
  const state = useRef({ isDrawing: false, keptTaps: 0 }).current;
  return {
    keepTap() {
      if (state.isDrawing) state.keptTaps++;
      return state.isDrawing;
    },
    async start(table, draw) {
      state.isDrawing = true;
      try {
        let latest = await draw(table);
        for (; state.keptTaps > 0 && mustDrawAgain(latest); state.keptTaps--)
          latest = await draw(latest);
      } finally {
        state.isDrawing = false;
        state.keptTaps = 0;
      }
    },
  };
}
