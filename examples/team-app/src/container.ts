import 'reflect-metadata';
import { consoleModule, Ports, unoModule } from '@arbitro/adapters/inversify';
import { Container } from 'inversify';
import { ChatLogReader } from './chat-log-reader.js';
import { ChatReferee } from './chat-referee.js';

export function createContainer(messages: Iterable<string>): Container {
  const container = new Container();
  container.load(unoModule(), consoleModule());
  container.rebind(Ports.LogReader).toConstantValue(new ChatLogReader(messages));
  container.bind(ChatReferee).toSelf();
  return container;
}
