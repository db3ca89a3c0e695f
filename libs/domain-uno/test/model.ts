/** A second referee, written straight from the manual and sharing no code with the real one. */
export function modelTranscript({ players, opening, moves }, rules) {
  const on = (rule) => rules.includes(rule);
  const out = [`${players.length} players`, ...players, opening];
  const hands = players.map(() => 7);
  const seen = {};
  let [face, colour] = opening.split(' ');
  let [turn, step, waiting, pile] = [0, 1, 0, 107 - 7 * players.length];
  let winner, drawer, doubler;

  const after = (seat) => (seat + step + players.length) % players.length;
  const isWild = (face) => face === 'joker' || face === '+4';
  const identity = (face, colour) => (isWild(face) ? face : face + colour);
  const count = (seat) =>
    out.push(`# ${players[seat]} ${hands[seat]} card${hands[seat] > 1 ? 's' : ''} left`);
  const toPlay = () => out.push(`# ${players[turn]} to play`);
  function take(cards) {
    hands[turn] += cards;
    pile -= cards;
    waiting = 0;
    count(turn);
    turn = after(turn);
  }
  function act() {
    seen[identity(face, colour)] = (seen[identity(face, colour)] ?? 0) + 1;
    if (face === 'skip') turn = after(turn);
    if (face[0] === '+') waiting += Number(face);
    if (waiting && (!on('stacking') || winner)) take(waiting);
  }

  if (face === 'reverse') [turn, step] = [players.length - 1, -1];
  act();
  toPlay();

  for (const move of moves) {
    out.push(move);
    const words = move.split(' ');
    const seat = players.indexOf(words.at(-1));
    const draws = words[0] === 'draw';
    const twin = words[0] === face && words[1] === colour;
    const doubles = on('doubles') && seat === doubler && twin;
    const jumps = on('jump-in') && twin && !isWild(face);
    const goesOn = seat === drawer && on(draws ? 'draw-again' : 'play-drawn');
    const copies = isWild(words[0]) ? 4 : words[0] === '0' ? 1 : 2;
    const fits = words[0] === face || (!waiting && (words[1] === colour || isWild(words[0])));
    const spent = on('single-deck') && pile > 0 && seen[identity(words[0], words[1])] >= copies;

    if (winner || seat < 0 || !(seat === turn || doubles || jumps || goesOn))
      out.push('# wrong player');
    else if (!draws && (!fits || spent)) out.push('# wrong card');
    else if (draws) {
      [turn, drawer, doubler] = [seat, waiting ? undefined : seat, undefined];
      take(waiting || 1);
    } else {
      [face, colour] = words;
      [drawer, doubler] = [undefined, /^\d$/.test(face) && !doubles ? seat : undefined];
      if (--hands[seat] === 0) winner = players[seat];
      count(seat);
      if (face === 'reverse') step = -step;
      if (!doubles) turn = after(seat);
      if (face === 'reverse' && players.length === 2 && on('two-player-skip')) turn = seat;
      act();
      if (winner) out.push(`# ${winner} wins`);
    }
    if (!winner) toPlay();
  }
  return `${out.join('\n')}\n`;
}
