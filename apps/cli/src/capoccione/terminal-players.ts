// Adapters for the two players' ports, which ask people at a terminal.
import {
  boardOf,
  BOARDS,
  displayReply,
  parseMove,
  parseSequence,
} from '@arbitro/domain-capoccione';
import type {
  Board,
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
  exampleBet,
  explainHiddenSecret,
  howToType,
  isHelpRequest,
  isQuitRequest,
} from './typing-help.js';
import { drawBoard } from './views/board.js';
import { drawLegend, drawRules } from './views/legend.js';

const MASTRO_LEFT: Result<never> = {
  ok: false,
  refusal: { code: 'no-secret', message: 'Mastro left' },
};

/** Asks for the secret without showing it, and asks again until it is valid. */
@injectable()
export class TerminalMastro implements SequenceSource {
  constructor(
    @inject(Host.LoadPrompts) private readonly loadPrompts: () => Promise<Prompts>,
    @inject(Host.Terminal) private readonly terminal: Terminal,
  ) {}

  secret(length: number): Promise<Result<Sequence>> {
    return this.secretFor({ ...BOARDS.partita, pegs: length });
  }

  async secretFor(board: Board): Promise<Result<Sequence>> {
    const prompts = await this.loadPrompts();
    prompts.show(drawLegend(board, this.terminal.style));
    for (;;) {
      const typed = await prompts.askHidden(`Mastro, type a secret of ${board.pegs} pegs`);
      if (typed === undefined) return MASTRO_LEFT;
      const secret = parseSequence(typed, board);
      if (secret.ok) return secret;
      if (isQuitRequest(typed)) return MASTRO_LEFT;
      if (isHelpRequest(typed)) prompts.show(`Type ${board.pegs} pegs. ${howToType(board)}`);
      else prompts.warn(explainHiddenSecret(secret.refusal, board));
    }
  }
}

const describeOtherMoves = ({ hints }: GameView): string =>
  `${hints ? '"aiuto" for a hint, ' : ''}"arrenditi" to give up`;

/** Returns a warning if this bet has been made before, since it would tell the player nothing. */
function warningAboutRepeat({ bets }: GameView, sequence: Sequence): string | undefined {
  const index = bets.findIndex((bet) => bet.sequence === sequence);
  if (index < 0) return undefined;
  const reply = displayReply(bets[index]!.reply) || 'no marks';
  return `${sequence} was bet ${index + 1}, and got ${reply}. No bet was used.\nType it again if you want to spend a bet on it.`;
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
    const isUnchanged =
      game.id === this.lastDrawn?.id && game.bets.length === this.lastDrawn.bets.length;
    if (!isUnchanged) prompts.show(drawBoard(game, this.terminal.style));
    this.lastDrawn = game;

    // A repeated bet is made only if the player types it again after the warning.
    let warnedAbout: Sequence | undefined;
    for (;;) {
      const move = await this.askMove(game, prompts);
      if (move?.kind !== 'bet') return move;
      const bet = parseSequence(move.sequence, boardOf(game));
      if (!bet.ok || bet.value === warnedAbout) return move;
      const warning = warningAboutRepeat(game, bet.value);
      if (!warning) return move;
      prompts.warn(warning);
      warnedAbout = bet.value;
    }
  }

  /** Asks for a move, and answers requests for help. Returns undefined if the player leaves. */
  private async askMove(game: GameView, prompts: Prompts): Promise<Move | undefined> {
    const board = boardOf(game);
    const example = `such as ${exampleBet(board)}, ${describeOtherMoves(game)}`;
    const typed = await prompts.ask(`Bet ${game.bets.length + 1}`, `${example}, "help"`);
    if (typed === undefined) return undefined;
    // On a board of letters, a word such as "quit" can be a valid bet.
    if (parseSequence(typed, board).ok) return { kind: 'bet', sequence: typed };
    if (isQuitRequest(typed)) return undefined;
    if (!isHelpRequest(typed)) return parseMove(typed);
    const legend = drawLegend(board, this.terminal.style);
    prompts.show(`${drawRules(board)}\n\n${legend}\n\nType a bet ${example}, or "quit" to leave.`);
    return this.askMove(game, prompts);
  }
}
