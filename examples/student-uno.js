// A solution of the Uno kata with one typical bug, for trying "uno grade" on.
import { readFileSync } from 'node:fs';
import { argv, stdout } from 'node:process';

const say = (line) => stdout.write(`${line}\n`);
const lines = readFileSync(argv[2], 'utf8').trim().split('\n');
const count = parseInt(lines[0]);
const players = lines.slice(1, count + 1).map((name) => ({ name, cards: 7 }));
let [topFace, topColour] = lines[count + 1].split(' ');
let [turn, direction] = [0, 1];

const next = () => (turn = (turn + direction + count) % count);
const isOver = () => players.some(({ cards }) => cards === 0);

function give(player, cards) {
  player.cards += cards;
  say(`# ${player.name} ${player.cards} ${player.cards > 1 ? 'cards' : 'card'} left`);
}

function move(face, colour) {
  const player = players[turn];
  give(player, face === 'draw' ? 1 : -1);
  if (face !== 'draw') [topFace, topColour] = [face, colour];
  if (face === 'reverse') direction = -direction;
  next();
  if (face.startsWith('+')) give(players[turn], Number(face));
  if (face.startsWith('+') || face === 'skip') next();
  if (isOver()) say(`# ${player.name} wins`);
}

lines.slice(0, count + 2).forEach(say);
say(`# ${players[turn].name} to play`);
for (const line of lines.slice(count + 2)) {
  const words = line.split(' ');
  const [face, colour] = words;
  const isSameFace = face === topFace || Number(face) === Number(topFace);
  const fits = ['draw', 'joker', '+4'].includes(face) || isSameFace || colour === topColour;
  say(line);
  if (isOver() || words.at(-1) !== players[turn].name) say('# wrong player');
  else if (fits) move(face, colour);
  else say('# wrong card');
  if (!isOver()) say(`# ${players[turn].name} to play`);
}
