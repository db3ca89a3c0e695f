// A solution of the Uno kata with one typical bug, for trying "uno grade" on.
import { readFileSync } from 'node:fs';
import { argv, stdout } from 'node:process';

const print = (line) => stdout.write(`${line}\n`);
const lines = readFileSync(argv[2], 'utf8').trim().split('\n');
const playerCount = parseInt(lines[0]);
const players = lines.slice(1, playerCount + 1).map((name) => ({ name, cards: 7 }));
let [topFace, topColour] = lines[playerCount + 1].split(' ');
let turn = 0;
let direction = 1;

const isOver = () => players.some(({ cards }) => cards === 0);

function advanceTurn() {
  turn = (turn + direction + playerCount) % playerCount;
}

function addCards(player, cards) {
  player.cards += cards;
  print(`# ${player.name} ${player.cards} ${player.cards > 1 ? 'cards' : 'card'} left`);
}

function playMove(face, colour) {
  const player = players[turn];
  addCards(player, face === 'draw' ? 1 : -1);
  if (face !== 'draw') [topFace, topColour] = [face, colour];
  if (face === 'reverse') direction = -direction;
  advanceTurn();
  if (face.startsWith('+')) addCards(players[turn], Number(face));
  if (face.startsWith('+') || face === 'skip') advanceTurn();
  if (isOver()) print(`# ${player.name} wins`);
}

lines.slice(0, playerCount + 2).forEach(print);
print(`# ${players[turn].name} to play`);
for (const line of lines.slice(playerCount + 2)) {
  const words = line.split(' ');
  const [face, colour] = words;
  const isSameFace = face === topFace || Number(face) === Number(topFace);
  const fits = ['draw', 'joker', '+4'].includes(face) || isSameFace || colour === topColour;
  print(line);
  if (isOver() || words.at(-1) !== players[turn].name) print('# wrong player');
  else if (fits) playMove(face, colour);
  else print('# wrong card');
  if (!isOver()) print(`# ${players[turn].name} to play`);
}
