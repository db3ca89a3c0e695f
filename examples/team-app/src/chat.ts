import type { ServiceIdentifier } from 'inversify';

export interface Message {
  readonly channel: string;
  /** The chat service has authenticated this name. */
  readonly user: string;
  readonly text: string;
}

/** The team's own port: its chat service. */
export interface Chat {
  say(channel: string, text: string): void;
  /** Sends a private message. */
  whisper(user: string, text: string): void;
}

/** The port's identifier in the container. */
export const Chat = Symbol('Chat') as ServiceIdentifier<Chat>;
