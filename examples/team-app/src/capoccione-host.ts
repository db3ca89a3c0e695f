import { Ports, UseCases } from '@arbitro/adapters/inversify';
import { displayReply, parseMove } from '@arbitro/domain-capoccione';
import type { Answer, Capoccione, Result, SequenceSource } from '@arbitro/domain-capoccione';
import { inject, injectable } from 'inversify';
import { Chat, type Message } from './chat.js';

/** A game for each channel, in which everyone bets together. The first bet starts it. */
@injectable()
export class CapoccioneHost {
  private readonly gameOf = new Map<string, ReturnType<Capoccione['start']>>();

  constructor(
    @inject(UseCases.Capoccione) private readonly capoccione: Capoccione,
    @inject(Ports.SequenceSource) private readonly mastro: SequenceSource,
    @inject(Chat) private readonly chat: Chat,
  ) {}

  /** A bet, or `arrenditi`. */
  async hear({ channel, user, text }: Message): Promise<void> {
    const answer = await this.play(channel, text);
    if (!answer.ok) return this.chat.whisper(user, answer.refusal.message);
    this.chat.say(channel, displayReply(answer.value.reply) || 'No marks');
    if (answer.value.game.status !== 'playing') this.gameOf.delete(channel);
  }

  private async play(channel: string, text: string): Promise<Result<Answer>> {
    if (!this.gameOf.has(channel)) this.gameOf.set(channel, this.capoccione.start(this.mastro));
    const game = await this.gameOf.get(channel)!;
    if (!game.ok) return game;
    const { id } = game.value;
    return parseMove(text).kind === 'surrender'
      ? this.capoccione.arrenditi(id)
      : this.capoccione.scommetti(id, text);
  }
}
