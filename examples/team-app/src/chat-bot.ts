import { inject, injectable } from 'inversify';
import { CapoccioneHost } from './capoccione-host.js';
import type { Message } from './chat.js';
import { UnoHost } from './uno-host.js';

/** Receives every message, and passes on those that begin with `/uno` or `/capoccione`. */
@injectable()
export class ChatBot {
  constructor(
    @inject(UnoHost) private readonly uno: UnoHost,
    @inject(CapoccioneHost) private readonly capoccione: CapoccioneHost,
  ) {}

  async handle(message: Message): Promise<void> {
    const [, game, text] = /^\/(uno|capoccione) (.+)/.exec(message.text) ?? [];
    if (!text) return;
    const host = game === 'uno' ? this.uno : this.capoccione;
    await host.handle({ ...message, text });
  }

  close(): void {
    this.uno.close();
  }
}
