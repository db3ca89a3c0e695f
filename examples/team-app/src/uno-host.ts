import { UseCases } from '@arbitro/adapters/inversify';
import type { News, Result, Rooms, RoomView } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import { Chat, type Message } from './chat.js';
import { inItalian } from './italian.js';
import { Leaderboard } from './leaderboard.js';
import { rules } from './our-uno.js';

const TABLE = { rules, rounds: 3, clock: 30 };

/** A live match for each channel. A user's name is their token, since the chat vouches for it. */
@injectable()
export class UnoHost {
  private readonly roomOf = new Map<string, string>();
  private readonly stops = new Map<string, () => void>();

  constructor(
    @inject(UseCases.Rooms) private readonly rooms: Rooms<string>,
    @inject(Chat) private readonly chat: Chat,
    @inject(Leaderboard) private readonly leaderboard: Leaderboard,
  ) {}

  /** `join`, `bot`, `deal`, `leave`, `end`, or one of the actions that the user was offered. */
  async hear(message: Message): Promise<void> {
    const result = await this.ask(message);
    if (!result.ok) this.chat.whisper(message.user, `Non si può (${result.refusal.code})`);
  }

  close(): void {
    for (const stop of this.stops.values()) stop();
  }

  private ask({ channel, user, text }: Message): Promise<Result<unknown>> {
    const id = this.roomOf.get(channel) ?? '';
    if (text === 'join') return id ? this.rooms.join(id, user, user) : this.open(channel, user);
    if (text === 'bot') return this.rooms.addBot(id, user, { name: 'Nonna', level: 'nonna' });
    if (text === 'deal' || text === 'leave' || text === 'end') return this.rooms[text](id, user);
    return this.rooms.act(id, user, text);
  }

  private async open(channel: string, user: string): Promise<Result<unknown>> {
    const seated = await this.rooms.open(user, TABLE, user);
    if (!seated.ok) return seated;
    // Someone else's "join" may have opened one meanwhile.
    if (this.roomOf.has(channel)) return this.ask({ channel, user, text: 'join' });
    const { id } = seated.value.room;
    this.roomOf.set(channel, id);
    const following = await this.rooms.follow(id, undefined, (news, room) =>
      this.tell(channel, news, room),
    );
    if (following.ok) this.stops.set(channel, following.value);
    return following;
  }

  private async tell(channel: string, news: readonly News[], room: RoomView): Promise<void> {
    for (const { event } of news) {
      const text = event && inItalian(event);
      if (text) this.chat.say(channel, text);
    }
    if (room.status !== 'over') return this.offerActions(room);
    this.roomOf.delete(channel);
    if (room.winner) this.leaderboard.add(room.winner);
    this.chat.say(channel, this.leaderboard.inItalian());
  }

  private async offerActions({ id, players }: RoomView): Promise<void> {
    for (const { name } of players.filter(({ bot }) => !bot)) {
      const seen = await this.rooms.find(id, name);
      const you = seen.ok ? seen.value.you : null;
      if (you?.actions.length)
        this.chat.whisper(name, `Hai ${you.hand.join(', ')}. Puoi: ${you.actions.join(' | ')}`);
    }
  }
}
