import { UseCases } from '@arbitro/adapters/inversify';
import type { Result, Rooms, RoomView } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import { Chat, type Message } from './chat.js';

/** A live match for each channel. A user's name is their token, since the chat vouches for it. */
@injectable()
export class UnoHost {
  private readonly roomOf = new Map<string, string>();
  private readonly stops = new Map<string, () => void>();

  constructor(
    @inject(UseCases.Rooms) private readonly rooms: Rooms,
    @inject(Chat) private readonly chat: Chat,
  ) {}

  /** `join`, `bot`, `deal`, `leave`, or one of the actions that the user was offered. */
  async hear(message: Message): Promise<void> {
    const result = await this.ask(message);
    if (!result.ok) this.chat.whisper(message.user, result.refusal.message);
  }

  close(): void {
    for (const stop of this.stops.values()) stop();
  }

  private ask({ channel, user, text }: Message): Promise<Result<unknown>> {
    const id = this.roomOf.get(channel) ?? '';
    if (text === 'join') return id ? this.rooms.join(id, user, user) : this.open(channel, user);
    if (text === 'bot') return this.rooms.addBot(id, user);
    if (text === 'deal') return this.rooms.deal(id, user);
    if (text === 'leave') return this.rooms.leave(id, user);
    return this.rooms.act(id, user, text);
  }

  private async open(channel: string, user: string): Promise<Result<unknown>> {
    const seated = await this.rooms.open(user, {}, user);
    if (!seated.ok) return seated;
    // Someone else's "join" may have opened one meanwhile.
    if (this.roomOf.has(channel)) return this.ask({ channel, user, text: 'join' });
    const { id } = seated.value.room;
    this.roomOf.set(channel, id);
    let told = 0;
    const watching = await this.rooms.watch(id, undefined, (room) => {
      for (const news of room?.news.filter((each) => each.id > told) ?? []) {
        this.chat.say(channel, news.text);
        told = news.id;
      }
      if (room && room.status !== 'over') return void this.offerActions(room);
      this.stops.get(channel)?.();
      this.roomOf.delete(channel);
    });
    if (watching.ok) this.stops.set(channel, watching.value);
    return watching;
  }

  private async offerActions({ id, players }: RoomView): Promise<void> {
    for (const { name } of players.filter(({ bot }) => !bot)) {
      const seen = await this.rooms.find(id, name);
      const you = seen.ok ? seen.value.you : null;
      if (you?.actions.length)
        this.chat.whisper(
          name,
          `You hold ${you.hand.join(', ')}. You may: ${you.actions.join(' | ')}`,
        );
    }
  }
}
