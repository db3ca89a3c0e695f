// A bot for the arena: uno arena examples/bot.mjs random
// It plays a card of the colour that it holds most of, and keeps its wilds for last.

function scoreOf({ card }, hand) {
  const sameColour = hand.filter((held) => held.endsWith(card.colour)).length;
  const isWild = ['joker', '+4'].includes(card.face);
  return isWild ? sameColour - 100 : sameColour;
}

/** Returns an action of the first of these kinds that is on offer. */
function findAction(choices, ...kinds) {
  const [first] = kinds.flatMap((kind) => choices.filter((choice) => choice.kind === kind));
  return first?.action;
}

export default function bot({ you, turn }) {
  const { choices, hand } = you;
  if (turn !== you.name) return findAction(choices, 'caught');

  const plays = choices.filter(({ kind }) => kind === 'play');
  const [best] = plays.sort((a, b) => scoreOf(b, hand) - scoreOf(a, hand));
  if (best) return findAction(choices, 'uno') ?? best.action;
  return findAction(choices, 'pass', 'draw', 'accept', 'swap');
}
