// Adapters for the two players' ports, which ask people at a terminal.
import { parseMove, parseSequence } from '@arbitro/domain-capoccione';
import type {
  GameView,
  Move,
  MoveSource,
  Result,
  Sequence,
  SequenceSource,
} from '@arbitro/domain-capoccione';
import { inject, injectable } from 'inversify';
import { Host } from '../host/identifiers.js';
import type { Prompts } from '../host/prompts.js';
import type { Terminal } from '../host/terminal.js';
import {
  HOW_TO_TYPE,
  isHelpRequest,
  isQuitRequest,
  UNKNOWN_COLOUR_IN_SECRET,
} from './typing-help.js';
import { drawBoard, drawLegend } from './views/board.js';

/** Asks for the secret without showing it, and asks again until it is valid. */
@injectable()
export class TerminalMastro implements SequenceSource {
  constructor(@inject(Host.LoadPrompts) private readonly loadPrompts: () => Promise<Prompts>) {}

  async secret(length: number): Promise<Result<Sequence>> {
    const prompts = await this.loadPrompts();
    for (;;) {
      const typed = await prompts.askHidden(`Mastro, type a secret of ${length} colours (R N V G)`);
      if (typed === undefined)
        return { ok: false, refusal: { code: 'no-secret', message: 'Mastro left' } };
      const secret = parseSequence(typed, length);
      if (secret.ok) return secret;
      const { code, message } = secret.refusal;
      if (isHelpRequest(typed)) prompts.show(`Type ${length} colours. ${HOW_TO_TYPE}`);
      else prompts.warn(code === 'unknown-colour' ? UNKNOWN_COLOUR_IN_SECRET : message);
    }
  }
}

/** Draws the board whenever it has changed, and asks for a move. */
@injectable()
export class TerminalIgnaro implements MoveSource {
  private lastDrawn: GameView | undefined;

  constructor(
    @inject(Host.LoadPrompts) private readonly loadPrompts: () => Promise<Prompts>,
    @inject(Host.Terminal) private readonly terminal: Terminal,
  ) {}

  async next(game: GameView): Promise<Move | undefined> {
    const prompts = await this.loadPrompts();
    const { style } = this.terminal;
    const isUnchanged =
      game.id === this.lastDrawn?.id && game.bets.length === this.lastDrawn.bets.length;
    if (!isUnchanged) prompts.show(drawBoard(game, style));
    this.lastDrawn = game;
    const otherMoves = `${game.hints ? '"aiuto" for a hint, ' : ''}"arrenditi" to give up`;
    const typed = await prompts.ask(
      `Bet ${game.bets.length + 1}`,
      `${game.length} of R N V G, ${otherMoves}`,
    );
    if (typed === undefined || isQuitRequest(typed)) return undefined;
    if (!isHelpRequest(typed)) return parseMove(typed);
    const example = 'GVNRR'.slice(0, game.length);
    prompts.show(
      `${drawLegend(style)}\n\nType a bet such as ${example}, ${otherMoves}, or "quit" to leave.`,
    );
    return this.next(game);
  }
}
