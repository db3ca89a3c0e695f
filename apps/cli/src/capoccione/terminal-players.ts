// The two players' ports, for people at a terminal.
import { COLOURS, parseMove, parseSequence } from '@arbitro/domain-capoccione';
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
import { drawBoard, drawLegend } from './views/board.js';

export const ASKS_FOR_HELP = /^\s*(help|h|\?|--help)\s*$/i;
export const ASKS_TO_LEAVE = /^\s*(quit|exit|q|esci)\s*$/i;

const NAMES = COLOURS.map(({ initial, name, english }) => `${initial} ${name} (${english})`);
export const HOW_TO_TYPE = `Use names or Italian initials:\n${NAMES.join(', ')}.`;

/** Takes the secret without showing it, and asks again until it is a good one. */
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
      if (ASKS_FOR_HELP.test(typed)) prompts.show(`Type ${length} colours. ${HOW_TO_TYPE}`);
      // The refusal quotes what was typed, which is nearly the secret.
      else if (code === 'unknown-colour')
        prompts.warn(`One of those is not a colour. ${HOW_TO_TYPE}`);
      else prompts.warn(message);
    }
  }
}

/** Draws the board whenever it has changed, and asks for a move. */
@injectable()
export class TerminalIgnaro implements MoveSource {
  private drawn: GameView | undefined;

  constructor(
    @inject(Host.LoadPrompts) private readonly loadPrompts: () => Promise<Prompts>,
    @inject(Host.Terminal) private readonly terminal: Terminal,
  ) {}

  async next(game: GameView): Promise<Move | undefined> {
    const prompts = await this.loadPrompts();
    const { style } = this.terminal;
    if (game.id !== this.drawn?.id || game.bets.length !== this.drawn.bets.length)
      prompts.show(drawBoard(game, style));
    this.drawn = game;
    const others = `${game.hints ? '"aiuto" for a hint, ' : ''}"arrenditi" to give up`;
    const typed = await prompts.ask(
      `Bet ${game.bets.length + 1}`,
      `${game.length} of R N V G, ${others}`,
    );
    if (typed === undefined || ASKS_TO_LEAVE.test(typed)) return undefined;
    if (!ASKS_FOR_HELP.test(typed)) return parseMove(typed);
    const example = 'GVNRR'.slice(0, game.length);
    prompts.show(
      `${drawLegend(style)}\n\nType a bet such as ${example}, ${others}, or "quit" to leave.`,
    );
    return this.next(game);
  }
}
