// Right solutions, in the hurried style of a student. Each is the source text of a function of
// `input` and `mode`, so that a test can add a bug to it by replacing some of the text.

export const UNO_SOLUTION = `
const lines = input.trim().split('\\n');
const n = parseInt(lines[0]);
const names = lines.slice(1, n + 1);
const hands = names.map(() => 7);
const out = lines.slice(0, n + 2);
let [face, colour] = lines[n + 1].split(' ');
let turn = 0, way = 1, won = false;
const next = () => (turn = (turn + way + n) % n);
const count = (seat) => out.push('# ' + names[seat] + ' ' + hands[seat] + (hands[seat] > 1 ? ' cards' : ' card') + ' left');
const penalty = (cards) => { hands[turn] += cards; count(turn); next(); };
function effect() {
  if (face === 'skip') next();
  if (face === '+2') penalty(2);
  if (face === '+4') penalty(4);
}
if (face === 'reverse') { way = -1; next(); }
effect(); /* opener */
out.push('# ' + names[turn] + ' to play');
for (const line of lines.slice(n + 2)) {
  const words = line.split(' '), name = words.at(-1), [f, c] = words, seat = turn;
  out.push(line);
  if (won) { out.push('# wrong player'); continue; }
  const fits = f === 'draw' || f === 'joker' || f === '+4' || f === face || c === colour;
  if (name !== names[turn]) out.push('# wrong player');
  else if (!fits) out.push('# wrong card');
  else if (f === 'draw') { hands[seat]++; count(seat); next(); }
  else {
    face = f; colour = c;
    hands[seat]--; count(seat);
    won = hands[seat] === 0;
    if (f === 'reverse') way = -way;
    next(); effect(); /* move */
    if (won) { out.push('# ' + name + ' wins'); continue; }
  }
  out.push('# ' + names[turn] + ' to play');
}
return out.join('\\n');`;

export const CAPOCCIONE_SOLUTION = `
const [secret, ...moves] = input.trim().split('\\n');
const out = [];
let wrong = 0;
for (const bet of moves) {
  if (bet === 'arrenditi') { out.push('Game over! La Sequenza Segreta era: ' + secret); break; }
  if (bet === secret) { out.push('Bravone!'); break; }
  if (++wrong === 12 && mode === 'partita') { out.push('Game over'); break; }
  const left = [...secret].filter((peg, i) => peg !== bet[i]);
  const ok = secret.length - left.length;
  const quasi = [...bet].filter((peg, i) => peg !== secret[i] && left.includes(peg) && left.splice(left.indexOf(peg), 1)).length;
  out.push(Array(ok).fill('OK').join(',') + ' ' + Array(quasi).fill('QUASI').join(','));
}
return out.join('\\n');`;

/** A solution whose author has implemented the requirements up to `upTo`, and no more. */
export const capoccioneSolutionUpTo = (upTo) => `
const N = ${upTo}, lines = input.trim().split('\\n'), out = [];
let secret = 'RVGGN', wrong = 0;
function mastro() {
  while (N >= 4 && N < 7 && lines[0] === 'RVGGN') lines.shift();
  if (N >= 7 || /^[RNVG]{5}$/.test(lines[0])) secret = lines.shift();
}
if (N >= 3) mastro();
while (lines.length > 0) {
  const bet = lines.shift();
  if (bet === 'arrenditi') { out.push(N < 2 ? 'Game over!' : 'Game over! La Sequenza Segreta era: ' + secret); break; }
  if (N < 5) continue;
  if (bet === secret) { out.push('Bravone!'); break; }
  if (++wrong === 12 && N >= 6) { out.push('Game over'); break; }
  const hits = [...bet].filter((peg, i) => peg === secret[i]);
  const left = [...secret].filter((peg, i) => peg !== bet[i]);
  const near = [...bet].filter((peg, i) => peg !== secret[i] && left.includes(peg) && left.splice(left.indexOf(peg), 1));
  if (N < 11) out.push(N < 8 ? 'Nada!' : N < 9 ? hits.length : hits.join(''));
  else out.push(hits.fill('OK') + (N < 12 ? '' : ' ' + near.fill('QUASI')));
  if (N < 10) mastro();
}
return out.join('\\n');`;

/** The expression with which every solution returns its output. */
export const OUTPUT = "out.join('\\n')";

/** An edit that replaces the first occurrence of `oldText`. */
export const replace = (oldText, newText) => ({ oldText, newText });

/** An edit that prints an expression, which may use `line` and its index `i`, in place of each line. */
export const changeEachLine = (expression) =>
  replace(OUTPUT, `out.map((line, i) => ${expression}).join('\\n')`);

/** Applies the edits to a solution, and turns it into a function. */
export function compile(source, ...edits) {
  for (const { oldText, newText } of edits) {
    if (!source.includes(oldText)) throw new Error(`the solution has no ${oldText}`);
    source = source.replace(oldText, () => newText);
  }
  return new Function('input', 'mode', source);
}
