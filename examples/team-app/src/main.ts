import { ChatReferee } from './chat-referee.js';
import { createContainer } from './container.js';

const chat = ['2 players', 'Alice', 'Bob', '7 red', 'draw Alice', '5 red Alice', '2 blue Bob'];

await createContainer(chat).get(ChatReferee).run();
