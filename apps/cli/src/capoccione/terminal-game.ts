import { Ports, UseCases } from '@arbitro/adapters/inversify';
import { secureRandom } from '@arbitro/adapters/random';
import { formatResult, MODES, playGame } from '@arbitro/domain-capoccione';
import type {
  Capoccione,
  GameView,
  Mode,
  MoveSource,
  Result,
  SequenceSource,
} from '@arbitro/domain-capoccione';
import type { ReviewedBet } from '@arbitro/domain-capoccione/coach';
import { inject, injectable } from 'inversify';
import { Host } from '../host/identifiers.js';
import type { Choice, Prompts } from '../host/prompts.js';
import type { Terminal } from '../host/terminal.js';
import { Messages, ExitStatus } from '../messages.js';
import { Coaches } from './coaches.js';
import type { MastroOf, PlayOptions } from './play-options.js';
import { askWhatNext } from './what-next.js';
import { drawBoard, drawEnding, drawLegend } from './views/board.js';
import { drawReview } from './views/review.js';

const MODE_CHOICES = Object.entries(MODES).map(([mode, { length, maxBets }]) => ({
  value: mode as Mode,
  label: mode,
  hint: `${length} colours, ${maxBets ?? 'unlimited'} bets`,
}));

const MASTRO_CHOICES: Choice<'computer' | 'person'>[] = [
  { value: 'computer', label: 'The computer' },
  { value: 'person', label: 'A friend, here', hint: 'types it unseen' },
];

const NEW_SECRET = 'The secret is new: it is drawn again from all that fit the replies kept.';

/** Game after game, for people at a terminal. */
@injectable()
export class TerminalGame {
  constructor(
    @inject(UseCases.Capoccione) private readonly capoccione: Capoccione,
    @inject(Ports.SequenceSource) private readonly mastro: SequenceSource,
    @inject(Ports.MoveSource) private readonly ignaro: MoveSource,
    @inject(Host.MastroOf) private readonly mastroOf: MastroOf,
    @inject(Host.LoadPrompts) private readonly loadPrompts: () => Promise<Prompts>,
    @inject(Host.Terminal) private readonly terminal: Terminal,
    @inject(Coaches) private readonly coaches: Coaches,
    @inject(Messages) private readonly messages: Messages,
  ) {}

  async run(given: PlayOptions): Promise<number> {
    const prompts = await this.loadPrompts();
    const { style } = this.terminal;
    prompts.begin(style.inverse(style.bold(' Capoccione ')));
    prompts.show(drawLegend(style));

    let options = given;
    let named = this.mastroOf(options);
    let started = await this.start(named, options, prompts);
    while (started) {
      if (!started.ok)
        return this.messages.fail(`capoccione: bad secret: ${started.refusal.message}`);
      if (started.value.retriedFrom) prompts.show(NEW_SECRET);
      const game = await this.play(started.value, prompts);
      if (game.status === 'playing') break;
      const next = await askWhatNext(await this.showEnding(game, prompts), prompts);
      if (next === undefined) break;
      // A secret or a date from the command line is good for one game.
      if (options.secret !== undefined || options.daily) named = undefined;
      if (options.daily) options = { ...options, daily: undefined, hints: true };
      started = await (next === 'new'
        ? this.start(named, options, prompts)
        : this.capoccione.retry(game.id, next, secureRandom));
    }

    prompts.end('Alla prossima!');
    return ExitStatus.ok;
  }

  /** Undefined if the players leave first. */
  private async start(
    named: SequenceSource | undefined,
    options: PlayOptions,
    prompts: Prompts,
  ): Promise<Result<GameView> | undefined> {
    const mastro = named ?? (await this.askMastro(prompts));
    const mode =
      mastro &&
      (options.mode ?? (named ? 'partita' : await prompts.choose('Which game?', MODE_CHOICES)));
    const started = mode && (await this.capoccione.start(mastro, { ...options, mode }));
    return started && !started.ok && started.refusal.code === 'no-secret' ? undefined : started;
  }

  private async askMastro(prompts: Prompts): Promise<SequenceSource | undefined> {
    const who = await prompts.choose('Who is Mastro, and sets the secret?', MASTRO_CHOICES);
    return who && (who === 'computer' ? this.mastroOf({ random: true }) : this.mastro);
  }

  private play(game: GameView, prompts: Prompts): Promise<GameView> {
    const { style } = this.terminal;
    return playGame(this.capoccione, game, {
      ignaro: this.ignaro,
      // The board shows the replies.
      output: { write: () => Promise.resolve() },
      onRefusal: ({ message }) => prompts.warn(message),
      onHint: async (position) => prompts.show(await this.coaches.hintFor(position, style)),
    });
  }

  /** The ending comes last, where a long review cannot push it off the screen. */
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
    const review = (await this.coaches.of(game.mode)).review(game.secret!, bets);
    if (!review.ok) return [];
    const average = await this.coaches.averageOf(game.mode);
    prompts.show(drawReview(review.value, average, this.terminal.style, game));
    return review.value.bets;
  }
}
