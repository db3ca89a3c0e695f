// The two players' ports, for people at a terminal.
import { parseMove, parseSequence } from '@arbitro/domain-capoccione';
import type {
  GameView,
  Move,
  MoveSource,
  Result,
  Sequence,
  SequenceSource,
} from '@arbitro/domain-capoccione';
import type { Prompts } from '../host/prompts.js';
import type { Paint } from '../host/terminal.js';
import { drawBoard } from './views/board.js';

/** Takes the secret without showing it, and asks again until it is a good one. */
export class TerminalMastro implements SequenceSource {
  constructor(private readonly prompts: Prompts) {}

  async secret(length: number): Promise<Result<Sequence>> {
    for (;;) {
      const typed = await this.prompts.askHidden(
        `Mastro, type a secret of ${length} colours (R N V G)`,
      );
      if (typed === undefined)
        return { ok: false, refusal: { code: 'no-secret', message: 'Mastro left' } };
      const secret = parseSequence(typed, length);
      if (secret.ok) return secret;
      // The full message quotes what was typed, which is nearly the secret.
      const { code, message } = secret.refusal;
      this.prompts.warn(
        code === 'unknown-colour'
          ? `One of those is not a colour;${message.split(';').at(-1)}`
          : message,
      );
    }
  }
}

/** Draws the board whenever it has changed, and asks for a move. */
export class TerminalIgnaro implements MoveSource {
  private betsDrawn = -1;

  constructor(
    private readonly prompts: Prompts,
    private readonly paint: Paint,
  ) {}

  async next(game: GameView): Promise<Move | undefined> {
    if (game.bets.length !== this.betsDrawn) this.prompts.show(drawBoard(game, this.paint));
    this.betsDrawn = game.bets.length;
    const others = `${game.hints ? '"aiuto" for a hint, ' : ''}"arrenditi" to give up`;
    const typed = await this.prompts.ask(
      `Bet ${game.bets.length + 1}`,
      `${game.length} of R N V G, ${others}`,
    );
    return typed === undefined ? undefined : parseMove(typed);
  }
}
