// The topics of the exam, and the rule of each as the report states it.

/** This is a topic because many programs follow a reverse only in plain turns. */
export const AFTER_REVERSE = 'skip, +2, +4 after reverse';

/** The statement decides these topics. */
const SETTLED_RULES = {
  start:
    'The program repeats the lines of the log, and after the opening card says that the first player in the list is to play.',
  numbers:
    'After a card, print how many cards its player has left, which is one less than before. Then print who is to play: the next player round the table.',
  draw: 'A draw takes one card and ends the turn. The top card stays as it is.',
  skip: 'A skip passes over the next player, in the direction of play.',
  reverse: 'A reverse changes the direction of play, until the next reverse.',
  '+2': 'A +2 makes the next player draw two cards and miss the turn. Print the count of the player who laid it, and then the count of the player who drew.',
  wilds:
    'A joker or a +4 goes on any card. The next card must have the colour that it calls, or be a joker or a +4.',
  '+4': 'A +4 goes on any card and calls a colour. The next player draws four and misses the turn.',
  [AFTER_REVERSE]:
    'After a reverse, a skip, a +2 or a +4 hits the next player in the new direction.',
  'wrong player':
    'A move gets "# wrong player" only if its name is not exactly that of the player whose turn it is. It changes nothing, and the log goes on.',
  'wrong card':
    'A card with neither the colour nor the face of the top card is a wrong card. It changes nothing, and the log goes on.',
  win: 'The last counts are "1 card left" and "0 card left". A player who lays their last card wins, and then nobody is to play.',
  'after the win': 'Every move after the win is repeated, and gets only "# wrong player".',
};

/** The statement leaves these topics open, so each rule says what this referee does. */
const OPEN_RULES = {
  'action opener':
    'Here, an opening card acts on the first-named player, and a reverse starts the last-named.',
  'two-player reverse': 'Here, a reverse between two players does not skip.',
  'last card +2 or +4': 'Here, a winning +2 or +4 is still dealt.',
  double: 'Here, a player may not lay the twin of their own card out of turn.',
  stranger: 'Here, a name that is not at the table is a wrong player.',
  'card after a draw':
    'Here, a draw ends the turn, so a card that its player then lays is out of turn.',
  'wrong player and card': 'Here, a wrong card from the wrong player is a wrong player.',
};

export type SettledTopic = keyof typeof SETTLED_RULES;
export type OpenTopic = keyof typeof OPEN_RULES;
export type TopicName = SettledTopic | OpenTopic;

export const RULES: Record<TopicName, string> = { ...SETTLED_RULES, ...OPEN_RULES };

export const isOpenTopic = (name: string | undefined): name is OpenTopic =>
  name !== undefined && name in OPEN_RULES;
