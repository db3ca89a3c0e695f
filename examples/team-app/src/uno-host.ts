import { UseCases } from '@arbitro/adapters/inversify';
import type { News, Result, Rooms, RoomView } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import { Chat, type Message } from './chat.js';
import { inItalian } from './italian.js';
import { Leaderboard } from './leaderboard.js';
import { rules } from './our-uno.js';

const ROOM_OPTIONS = { rules, rounds: 3, clock: 30 };

/**
 * Hosts one live match in each channel. A user's name serves as their seat's token, because the chat
 * service has authenticated it.
 */
@injectable()
export class UnoHost {
  private readonly roomIdByChannel = new Map<string, string>();
  private readonly unsubscribeByChannel = new Map<string, () => void>();

  constructor(
    @inject(UseCases.Rooms) private readonly rooms: Rooms<string>,
    @inject(Chat) private readonly chat: Chat,
    @inject(Leaderboard) private readonly leaderboard: Leaderboard,
  ) {}

  /** The message is `join`, `bot`, `deal`, `leave`, `end`, or an action that the user was offered. */
  async handle(message: Message): Promise<void> {
    const result = await this.runCommand(message);
    if (!result.ok) this.chat.whisper(message.user, `Non si può (${result.refusal.code})`);
  }

  close(): void {
    for (const unsubscribe of this.unsubscribeByChannel.values()) unsubscribe();
  }

  private runCommand({ channel, user, text }: Message): Promise<Result<unknown>> {
    // If the channel has no room, Rooms refuses the empty id as `table-not-found`.
    const id = this.roomIdByChannel.get(channel) ?? '';
    if (text === 'join') return id ? this.rooms.join(id, user, user) : this.openRoom(channel, user);
    if (text === 'bot') return this.rooms.addBot(id, user, { name: 'Nonna', level: 'nonna' });
    if (text === 'deal') return this.rooms.deal(id, user);
    if (text === 'leave') return this.rooms.leave(id, user);
    if (text === 'end') return this.rooms.end(id, user);
    return this.rooms.act(id, user, text);
  }

  private async openRoom(channel: string, user: string): Promise<Result<unknown>> {
    const seated = await this.rooms.open(user, ROOM_OPTIONS, user);
    if (!seated.ok) return seated;
    // Someone else's "join" may have opened a room in the meantime.
    if (this.roomIdByChannel.has(channel)) return this.runCommand({ channel, user, text: 'join' });
    const { id } = seated.value.room;
    this.roomIdByChannel.set(channel, id);
    // With no token, the host follows as a spectator, and so sees no hand.
    const following = await this.rooms.follow(id, undefined, (news, room) =>
      this.announce(channel, news, room),
    );
    if (following.ok) this.unsubscribeByChannel.set(channel, following.value);
    return following;
  }

  private async announce(channel: string, news: readonly News[], room: RoomView): Promise<void> {
    for (const { event } of news) {
      const text = event && inItalian(event);
      if (text) this.chat.say(channel, text);
    }
    if (room.status !== 'over') return this.offerActions(room);
    this.roomIdByChannel.delete(channel);
    if (room.winner) this.leaderboard.addWin(room.winner);
    this.chat.say(channel, this.leaderboard.inItalian());
  }

  private async offerActions({ id, players }: RoomView): Promise<void> {
    for (const { name } of players.filter(({ bot }) => !bot)) {
      const view = await this.rooms.find(id, name);
      const you = view.ok ? view.value.you : null;
      if (you?.actions.length)
        this.chat.whisper(name, `Hai ${you.hand.join(', ')}. Puoi: ${you.actions.join(' | ')}`);
    }
  }
}
