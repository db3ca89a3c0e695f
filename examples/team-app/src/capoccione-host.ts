import { Ports, UseCases } from '@arbitro/adapters/inversify';
import { parseMove } from '@arbitro/domain-capoccione';
import type { Answer, Capoccione, Result, SequenceSource } from '@arbitro/domain-capoccione';
import { inject, injectable } from 'inversify';
import { Chat, type Message } from './chat.js';
import { board, describeRefusal, describeReply } from './our-capoccione.js';

/** Hosts one game in each channel, in which everyone bets together. The first bet starts it. */
@injectable()
export class CapoccioneHost {
  /** It holds promises, so that two first bets at the same moment start only one game. */
  private readonly gameByChannel = new Map<string, ReturnType<Capoccione['start']>>();

  constructor(
    @inject(UseCases.Capoccione) private readonly capoccione: Capoccione,
    @inject(Ports.SequenceSource) private readonly mastro: SequenceSource,
    @inject(Chat) private readonly chat: Chat,
  ) {}

  /** The message is a bet, or `arrenditi`. */
  async handle({ channel, user, text }: Message): Promise<void> {
    const answer = await this.play(channel, text);
    if (!answer.ok) return this.chat.whisper(user, describeRefusal(answer.refusal));
    this.chat.say(channel, describeReply(answer.value.game));
    if (answer.value.game.status !== 'playing') this.gameByChannel.delete(channel);
  }

  private async play(channel: string, text: string): Promise<Result<Answer>> {
    if (!this.gameByChannel.has(channel))
      this.gameByChannel.set(channel, this.capoccione.start(this.mastro, { board }));
    const game = await this.gameByChannel.get(channel)!;
    if (!game.ok) return game;
    const { id } = game.value;
    return parseMove(text).kind === 'surrender'
      ? this.capoccione.arrenditi(id)
      : this.capoccione.scommetti(id, text);
  }
}
