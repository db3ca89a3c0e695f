// A bot for the arena: uno arena examples/bot.mjs random
// It lays a card of its longest colour, and keeps its wilds for last.

function worth({ card }, hand) {
  const length = hand.filter((held) => held.endsWith(card.colour)).length;
  return ['joker', '+4'].includes(card.face) ? length - 100 : length;
}

export default function bot({ you, turn }) {
  const first = (...kinds) =>
    kinds.map((kind) => you.choices.find((choice) => choice.kind === kind)).find(Boolean)?.action;
  if (turn !== you.name) return first('caught');

  const cards = you.choices.filter(({ kind }) => kind === 'play');
  const [best] = cards.sort((a, b) => worth(b, you.hand) - worth(a, you.hand));
  if (best) return first('uno') ?? best.action;
  return first('pass', 'draw', 'accept', 'swap');
}
