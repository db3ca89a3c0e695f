import { Ports, UseCases } from '@arbitro/adapters/inversify';
import { secureRandom } from '@arbitro/adapters/random';
import { boardOf, BOARDS, formatResult } from '@arbitro/domain-capoccione';
import type {
  Board,
  BoardName,
  Capoccione,
  GameView,
  MoveSource,
  Result,
  SequenceSource,
} from '@arbitro/domain-capoccione';
import type { ReviewedBet } from '@arbitro/domain-capoccione/coach';
import { inject, injectable } from 'inversify';
import { Host } from '../host/identifiers.js';
import type { Choice, Prompts } from '../host/prompts.js';
import type { Terminal } from '../host/terminal.js';
import { ExitStatus, Messages, plural } from '../messages.js';
import { playWithAdvice, withFittingBoards } from './advice.js';
import { asGameOptions, kataModeOf } from './board-options.js';
import { CoachLoader } from './coach-loader.js';
import type { MastroFactory, GameArguments } from './game-arguments.js';
import { askPlayAgain } from './play-again.js';
import { drawBoard, drawEnding } from './views/board.js';
import { colourNoun, drawRules } from './views/legend.js';

const BOARD_CHOICES = Object.entries(BOARDS).map(([name, board]) => ({
  value: name as BoardName,
  label: name,
  hint: `${board.pegs} pegs, ${plural(board.colours.length, colourNoun(board))}, ${board.maxBets ?? 'unlimited'} bets`,
}));

const MASTRO_CHOICES: Choice<'computer' | 'person'>[] = [
  { value: 'computer', label: 'The computer' },
  { value: 'person', label: 'A friend, here', hint: 'the typing is hidden' },
];

const RETRY_NOTICE = 'Mastro has chosen a new secret that fits the earlier replies.';

interface Setup {
  readonly options: GameArguments;
  /** The Mastro that the command line chose. If there is none, the players are asked. */
  readonly chosenMastro?: SequenceSource;
}

/** A secret or a date from the command line is used only for the first game. */
function setupForNextGame(setup: Setup): Setup {
  const { options } = setup;
  if (options.daily) return { options: { ...options, daily: undefined, hints: true } };
  return options.secret === undefined ? setup : { options };
}

/** Plays one game after another with people at a terminal, until they want to stop. */
@injectable()
export class TerminalGame {
  constructor(
    @inject(UseCases.Capoccione) private readonly capoccione: Capoccione,
    @inject(Ports.SequenceSource) private readonly mastro: SequenceSource,
    @inject(Ports.MoveSource) private readonly ignaro: MoveSource,
    @inject(Host.MastroFactory) private readonly createMastro: MastroFactory,
    @inject(Host.LoadPrompts) private readonly loadPrompts: () => Promise<Prompts>,
    @inject(Host.Terminal) private readonly terminal: Terminal,
    @inject(CoachLoader) private readonly coachLoader: CoachLoader,
    @inject(Messages) private readonly messages: Messages,
  ) {}

  async run(options: GameArguments): Promise<number> {
    const prompts = await this.loadPrompts();
    const { style } = this.terminal;
    prompts.begin(style.inverse(style.bold(' Capoccione ')));

    let setup: Setup = { options, chosenMastro: this.createMastro(options) };
    let started = await this.start(setup, prompts);
    while (started) {
      if (!started.ok) {
        const message = withFittingBoards(started.refusal, options.secret);
        return this.messages.fail(`capoccione: bad secret: ${message}`);
      }
      if (started.value.retriedFrom) prompts.show(RETRY_NOTICE);
      const game = await this.play(started.value, prompts);
      const hasIgnaroLeft = game.status === 'playing';
      if (hasIgnaroLeft) break;

      const reviewedBets = await this.showEnding(game, prompts);
      const next = await askPlayAgain(reviewedBets, prompts);
      if (!next) break;
      setup = setupForNextGame(setup);
      started =
        next.kind === 'new'
          ? await this.start(setup, prompts)
          : await this.capoccione.retry(game.id, next.fromBet, secureRandom);
    }

    prompts.end('Alla prossima!');
    return ExitStatus.ok;
  }

  /**
   * Asks for whatever the setup leaves open, and starts a game. Returns undefined if the players
   * leave.
   */
  private async start(setup: Setup, prompts: Prompts): Promise<Result<GameView> | undefined> {
    const { options, chosenMastro } = setup;
    const mastro = chosenMastro ?? (await this.askMastro(prompts));
    if (!mastro) return undefined;
    // If the command line chose Mastro but no board, the game starts at once as a partita.
    const shouldAskBoard = !chosenMastro && !options.mode && !options.board;
    const board = shouldAskBoard ? await this.askBoard(prompts) : boardOf(options);
    if (!board) return undefined;
    prompts.show(drawRules(board));
    const started = await this.capoccione.start(mastro, { ...options, ...asGameOptions(board) });
    // `no-secret` usually means that Mastro has left. But it is also the refusal for a source
    // that does not support boards, and that one must be shown to the players.
    const supportsBoard = mastro.secretFor !== undefined || kataModeOf(board) !== undefined;
    const hasMastroLeft = supportsBoard && !started.ok && started.refusal.code === 'no-secret';
    return hasMastroLeft ? undefined : started;
  }

  private async askMastro(prompts: Prompts): Promise<SequenceSource | undefined> {
    const who = await prompts.choose('Who is Mastro, and sets the secret?', MASTRO_CHOICES);
    if (who === undefined) return undefined;
    return who === 'computer' ? this.createMastro({ random: true }) : this.mastro;
  }

  private async askBoard(prompts: Prompts): Promise<Board | undefined> {
    const name = await prompts.choose('Which game?', BOARD_CHOICES);
    return name && BOARDS[name];
  }

  private play(game: GameView, prompts: Prompts): Promise<GameView> {
    const { style } = this.terminal;
    return playWithAdvice(this.capoccione, game, {
      ignaro: this.ignaro,
      otherCommands: ['help', 'quit'],
      // The board already shows the replies, so they are not written again.
      output: { write: () => Promise.resolve() },
      onRefusal: ({ message }) => prompts.warn(message),
      onHint: async (position) => prompts.show(await this.coachLoader.hintText(position, style)),
    });
  }

  /** The win or loss is shown last, so that a long review cannot push it off the screen. */
  private async showEnding(game: GameView, prompts: Prompts): Promise<readonly ReviewedBet[]> {
    const { style } = this.terminal;
    prompts.show(drawBoard(game, style));
    const reviewed = await this.showReview(game, prompts);
    if (game.daily) prompts.show(formatResult(game));
    prompts.show(drawEnding(game, style));
    return reviewed;
  }

  private async showReview(game: GameView, prompts: Prompts): Promise<readonly ReviewedBet[]> {
    if (game.bets.length === 0) return [];
    const bets = game.bets.map(({ sequence }) => sequence);
    const board = boardOf(game);
    // A review of a large board can take a few seconds.
    if (game.board) prompts.show(this.terminal.style.dim('The coach is reviewing the game...'));
    const coach = await this.coachLoader.coachFor(board);
    const review = coach.review(game.secret!, bets);
    if (!review.ok) return [];
    prompts.show(await this.coachLoader.reviewText(review.value, board, this.terminal.style, game));
    return review.value.bets;
  }
}
