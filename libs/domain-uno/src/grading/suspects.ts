// Decides which topics may have caused a wrong line of a transcript, and which rule the program then
// broke. A transcript repeats each line of the log (its echo), and adds `#` lines (its remarks).
// In this file, `earlier` is the log before the line in question, and `printed` is what the program
// printed in the wrong place, or null if its output had ended.
import { isNumber, isWild, type Card } from '../game/card.js';
import type { Suspect } from './exam-types.js';
import { topicOfMove, topicsTestedBy, type JudgedLine } from './judged-line.js';
import type { PrintedLine } from './printed-line.js';
import { isOpenTopic, RULES, type TopicName } from './topics.js';

const ECHO_RULE =
  'The program repeats each line of the log, adds its # lines, and prints nothing else.';
const MATCHING_RULE =
  'Any card, an action card too, goes on a top card of its colour or of its face.';
const TOP_CARD_RULE = 'A card that is laid becomes the top card.';

/** The rule to state if a program judges such a move correctly, but goes wrong after it. */
const NO_EFFECT_RULES: Partial<Record<TopicName, string>> = {
  'wrong card':
    'A wrong card changes nothing. The top card, the counts and the turn stay as they were, and the log goes on.',
  'wrong player':
    'A move by the wrong player changes nothing. The top card, the counts and the turn stay as they were, and the log goes on.',
};

/** Says where a line of the transcript comes from. */
export interface TranscriptPlace {
  /** The index of its line in the log. After the end of the transcript, this is the log's length. */
  readonly logIndex: number;
  /** Which of that line's remarks it is, from 0. This is left out for the echo. */
  readonly remarkIndex?: number;
}

/** Lists each suspected topic once, the most likely first, if the first wrong line is at this place. */
export function findSuspects(
  log: readonly JudgedLine[],
  { logIndex, remarkIndex }: TranscriptPlace,
  printed: PrintedLine | null,
): Suspect[] {
  const line = log[logIndex];
  const earlier = log.slice(0, logIndex);
  if (!line || remarkIndex === undefined) return distinct(forEcho(line, earlier, printed));
  return distinct(forRemark(line, earlier, printed, remarkIndex));
}

/** The echo of `line` was expected, or the end of the output if there is no line. */
function forEcho(
  line: JudgedLine | undefined,
  earlier: readonly JudgedLine[],
  printed: PrintedLine | null,
): Suspect[] {
  // The program stopped when it came to this line.
  if (line && !printed) {
    const topics = [...topicsTestedBy(line), ...topicsOfRefusedMove(line)];
    // After the win, the topic's own rule explains better why the program must go on.
    const ofThisLine = topics.map((topic) =>
      line.kind === 'after the win' ? suspect(topic) : suspect(topic, ECHO_RULE),
    );
    return [...ofThisLine, ...forWrongState(earlier)];
  }

  // A remark here is one too many for the previous line, unless the program only left out the echo.
  const previous = earlier.at(-1);
  if (previous && printed?.isRemark && printed.text !== line?.remarks[0])
    return forRemark(previous, earlier.slice(0, -1), printed, 'extra');

  const nearbyLines = [line, previous].filter((nearby) => nearby !== undefined);
  const topics: TopicName[] = ['start', ...nearbyLines.flatMap(topicsTestedBy)];
  return topics.map((topic) => suspect(topic, ECHO_RULE));
}

/** A remark on `line` is wrong, missing or extra. */
function forRemark(
  line: JudgedLine,
  earlier: readonly JudgedLine[],
  printed: PrintedLine | null,
  remarkIndex: number | 'extra',
): Suspect[] {
  const { kind, ambiguity } = line;
  if (isOpenTopic(ambiguity)) return [suspect(ambiguity)];
  if (kind === 'start' || kind === 'after the win') return [suspect(kind)];

  // The first remark on a move shows whether the program accepted it.
  const isFirstRemark = remarkIndex === 0;
  if (isFirstRemark && printed && kind !== 'wrong player') {
    if (printed.saysWrongPlayer) return [suspect('wrong player'), ...forWrongState(earlier)];
    const misjudgedCard = kind === 'wrong card' ? printed.saysCardsLeft : printed.saysWrongCard;
    if (misjudgedCard) return forMisjudgedCard(line, earlier);
  }

  const printedNothing = printed === null || printed.text === '';
  if (line.isRefused) {
    const topics: TopicName[] = printedNothing ? [kind, ...topicsOfRefusedMove(line)] : [kind];
    const rule = isFirstRemark ? undefined : NO_EFFECT_RULES[kind];
    const ofThisMove = topics.map((topic) => suspect(topic, topic === kind ? rule : undefined));
    return [...ofThisMove, ...forWrongState(earlier)];
  }

  // The move is legal. After a card, the first remark is the number of cards that its player has left.
  const isWrongCount = isFirstRemark && line.card !== undefined && !printedNothing;
  const ofThisMove = topicsTestedBy(line).map((topic) =>
    isWrongCount && topic !== 'win' ? suspect(topic, RULES.numbers) : suspect(topic),
  );
  const ofTheWin = line.isNearWin ? [suspect('win')] : [];
  const isWinMoreLikely = isWrongCount || printed?.saysWin;
  const likeliest = isWinMoreLikely ? [...ofTheWin, ...ofThisMove] : [...ofThisMove, ...ofTheWin];
  return [...likeliest, suspect('numbers'), ...forWrongState(earlier)];
}

/** The program refused a card that matches the top card, or accepted one that does not. */
function forMisjudgedCard(line: JudgedLine, earlier: readonly JudgedLine[]): Suspect[] {
  const { card, kind } = line;
  // A draw and a wild are legal whatever the top card is.
  if (!card || isWild(card)) return [suspect(kind)];

  const isLegal = !line.isRefused;
  const topIndex = earlier.findLastIndex(({ isRefused, kind }) => !isRefused && kind !== 'draw');
  const lineOfTop = earlier[topIndex]!;
  const top = lineOfTop.top!;
  // A draw or a refused move since then may have changed the program's top card.
  const ofLaterMoves = forWrongState(earlier.slice(topIndex + 1));
  const ofEarlierWrongCard = ofLaterMoves.find(({ topic }) => topic === 'wrong card');
  const matchingRule = isLegal ? MATCHING_RULE : RULES['wrong card'];
  const ofMatching = ofEarlierWrongCard ?? suspect('wrong card', matchingRule);

  if (isWild(top)) {
    const wildTopics: TopicName[] = ['wilds', ...topicsTestedBy(lineOfTop)];
    const ofCalledColour = wildTopics.map((topic) => suspect(topic, RULES.wilds));
    if (isLegal) return [...ofCalledColour, ...ofLaterMoves, ofMatching];
    if (top.face === '+4' && looksLikePlusFour(card)) return [ofMatching, ...ofCalledColour];
    return [...ofCalledColour, ...ofLaterMoves];
  }
  if (card.face === top.face) return [ofMatching, ...ofLaterMoves];

  // The program may not know this action card, or may not have put the last card on the pile.
  const ofActionCard = isLegal && !isNumber(card) ? [suspect(kind, MATCHING_RULE)] : [];
  const ofTopCard = forWrongState([lineOfTop]).map(({ topic }) => ({
    topic,
    rule: `${TOP_CARD_RULE} ${matchingRule}`,
  }));
  return [...ofActionCard, ofMatching, ...ofLaterMoves, ...ofTopCard];
}

/** A special move can leave a program in a wrong state that shows only later. The latest comes first. */
function forWrongState(earlier: readonly JudgedLine[]): Suspect[] {
  return earlier
    .flatMap(topicsTestedBy)
    .filter((topic) => topic !== 'start' && topic !== 'numbers')
    .reverse()
    .map((topic) => suspect(topic, NO_EFFECT_RULES[topic]));
}

/** A program that cannot parse a draw or an action card also fails when that move is refused. */
function topicsOfRefusedMove({ isRefused, card }: JudgedLine): TopicName[] {
  const topic = topicOfMove(card);
  return isRefused && topic !== 'numbers' ? [topic] : [];
}

const looksLikePlusFour = ({ face }: Card): boolean => face === '4' || face === '+2';

const suspect = (topic: TopicName, rule = RULES[topic]): Suspect => ({ topic, rule });

/** Keeps the first suspect of each topic. */
const distinct = (suspects: readonly Suspect[]): Suspect[] =>
  suspects.filter(
    ({ topic }, index) => index === suspects.findIndex((other) => other.topic === topic),
  );
