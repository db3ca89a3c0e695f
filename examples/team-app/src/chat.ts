import type { ServiceIdentifier } from 'inversify';

export interface Message {
  readonly channel: string;
  /** The chat vouches for this name. */
  readonly user: string;
  readonly text: string;
}

/** The team's own port: its chat service. */
export interface Chat {
  say(channel: string, text: string): void;
  whisper(user: string, text: string): void;
}

export const Chat = Symbol('Chat') as ServiceIdentifier<Chat>;
