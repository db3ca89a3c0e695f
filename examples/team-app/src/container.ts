import 'reflect-metadata';
import { capoccioneModule, Ports, roomsModule, UseCases } from '@arbitro/adapters/inversify';
import { RandomSequenceSource } from '@arbitro/adapters/random';
import { Container } from 'inversify';
import { Chat } from './chat.js';
import { JsonGameStore } from './json-game-store.js';
import { nonna, uno } from './our-uno.js';

export function createContainer(chat: Chat): Container {
  const container = new Container({ autobind: true, defaultScope: 'Singleton' });
  container.load(capoccioneModule(), roomsModule());
  container.bind(Ports.GameStore).toConstantValue(new JsonGameStore());
  container.bind(Ports.SequenceSource).toConstantValue(new RandomSequenceSource());
  container.bind(UseCases.Uno).toConstantValue(uno);
  container.bind(Ports.BotKinds).toConstantValue({ nonna });
  container.bind(Chat).toConstantValue(chat);
  return container;
}
