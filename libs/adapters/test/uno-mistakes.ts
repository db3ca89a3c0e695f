// Typical mistakes of students, as edits to the Uno solution.
import { changeEachLine, OUTPUT, replace } from './solutions.js';

const AFTER_REVERSE = 'skip, +2, +4 after reverse';
const TURN_CHECK = 'if (name !== names[turn])';
const MATCH_CHECK = 'const fits =';

/**
 * `lostTopics` are the topics that the bug must cost. The smallest example of it in the report must
 * have at most `maxInputLines` lines of input.
 */
export const UNO_BUGS = [
  {
    name: 'reads one digit of the count',
    lostTopics: ['start'],
    maxInputLines: 12,
    edit: replace('parseInt(lines[0])', 'Number(lines[0][0])'),
  },
  {
    name: 'matches by colour alone',
    lostTopics: ['wrong card'],
    maxInputLines: 5,
    edit: replace('|| f === face ', ''),
  },
  {
    name: 'refuses an action card on the same action',
    lostTopics: ['wrong card'],
    maxInputLines: 6,
    edit: replace('f === face', '(f === face && f.length === 1)'),
  },
  {
    name: 'crashes on a draw',
    lostTopics: ['draw'],
    maxInputLines: 5,
    edit: replace(MATCH_CHECK, `words[2].length; ${MATCH_CHECK}`),
  },
  {
    name: 'keeps the turn after a draw',
    lostTopics: ['draw'],
    maxInputLines: 5,
    edit: replace('count(seat); next(); }', 'count(seat); }'),
  },
  {
    name: 'forgets the top card at a draw',
    lostTopics: ['draw'],
    maxInputLines: 6,
    edit: replace('hands[seat]++;', 'hands[seat]++; face = f;'),
  },
  {
    name: 'forgets a card that was drawn',
    lostTopics: ['draw'],
    maxInputLines: 7,
    edit: replace('count(seat); next(); }', 'count(seat); hands[seat]--; next(); }'),
  },
  {
    name: 'repeats an action after a draw',
    lostTopics: ['draw'],
    maxInputLines: 6,
    edit: replace('count(seat); next(); }', 'count(seat); next(); effect(); }'),
  },
  {
    name: 'ignores a skip',
    lostTopics: ['skip'],
    maxInputLines: 5,
    edit: replace("face === 'skip'", 'false'),
  },
  {
    name: 'announces a skip',
    lostTopics: ['skip'],
    maxInputLines: 5,
    edit: replace(
      "'skip') next();",
      "'skip') { out.push('# ' + names[turn] + ' is skipped'); next(); }",
    ),
  },
  {
    name: 'does not count a skip',
    lostTopics: ['skip'],
    maxInputLines: 5,
    edit: replace('hands[seat]--;', "if (f !== 'skip') hands[seat]--;"),
  },
  {
    name: 'leaves a skip off the pile',
    lostTopics: ['skip'],
    maxInputLines: 7,
    edit: replace('colour = c;', "if (f !== 'skip') colour = c;"),
  },
  {
    name: 'ignores a reverse',
    lostTopics: ['reverse', AFTER_REVERSE],
    maxInputLines: 6,
    edit: replace('way = -way', 'way = 1'),
  },
  {
    name: 'never reverses back',
    lostTopics: ['reverse'],
    maxInputLines: 7,
    edit: replace('way = -way', 'way = -1'),
  },
  {
    name: 'reverses for one turn',
    lostTopics: ['reverse'],
    maxInputLines: 7,
    edit: replace('effect(); /* move */', 'effect(); way = 1;'),
  },
  {
    name: 'does not wrap round when play runs backwards',
    lostTopics: ['reverse'],
    maxInputLines: 6,
    edit: replace('way + n', 'way'),
  },
  {
    name: 'lets the victim of a +2 play',
    lostTopics: ['+2', '+4'],
    maxInputLines: 5,
    edit: replace('count(turn); next();', 'count(turn);'),
  },
  {
    name: 'forgets the cards of a +2',
    lostTopics: ['+2'],
    maxInputLines: 8,
    edit: replace(
      'count(turn); next();',
      'count(turn); if (cards === 2) hands[turn] -= 2; next();',
    ),
  },
  {
    name: 'asks a joker to match',
    lostTopics: ['wilds'],
    maxInputLines: 5,
    edit: replace("|| f === 'joker' ", ''),
  },
  {
    name: 'lets anything follow a joker',
    lostTopics: ['wilds'],
    maxInputLines: 6,
    edit: replace('|| c === colour', "|| c === colour || face === 'joker'"),
  },
  {
    name: 'lets anything follow a +4',
    lostTopics: ['+4'],
    maxInputLines: 6,
    edit: replace('|| c === colour', "|| c === colour || face === '+4'"),
  },
  {
    name: 'refuses a joker on a +4',
    lostTopics: ['wilds'],
    maxInputLines: 6,
    edit: replace("f === 'joker'", "f === 'joker' && face !== '+4'"),
  },
  {
    name: 'refuses a +4 on a joker',
    lostTopics: ['+4'],
    maxInputLines: 6,
    edit: replace("f === '+4'", "f === '+4' && face !== 'joker'"),
  },
  {
    name: 'refuses a +4 on a +2',
    lostTopics: ['+4'],
    maxInputLines: 6,
    edit: replace("f === '+4'", "f === '+4' && face !== '+2'"),
  },
  {
    name: 'deals two for a +4',
    lostTopics: ['+4'],
    maxInputLines: 5,
    edit: replace('penalty(4)', 'penalty(2)'),
  },
  {
    name: 'skips clockwise only',
    lostTopics: [AFTER_REVERSE],
    maxInputLines: 7,
    edit: replace("'skip') next()", "'skip') turn = (turn + 1) % n"),
  },
  {
    name: 'drops illegal moves',
    lostTopics: ['wrong player'],
    maxInputLines: 5,
    edit: replace(
      `${TURN_CHECK} out.push('# wrong player');`,
      `${TURN_CHECK} { out.pop(); continue; }`,
    ),
  },
  {
    name: 'lets anyone draw',
    lostTopics: ['wrong player'],
    maxInputLines: 5,
    edit: replace(TURN_CHECK, "if (f !== 'draw' && name !== names[turn])"),
  },
  {
    name: 'lets anyone lay a joker',
    lostTopics: ['wrong player'],
    maxInputLines: 5,
    edit: replace(TURN_CHECK, "if (f !== 'joker' && name !== names[turn])"),
  },
  {
    name: 'lets a skipped player move',
    lostTopics: ['wrong player'],
    maxInputLines: 7,
    edit: replace(
      TURN_CHECK,
      "if (name !== names[turn] && !(face === 'skip' && name === names[(turn - way + n) % n]))",
    ),
  },
  {
    name: 'takes Anna for Ann',
    lostTopics: ['wrong player'],
    maxInputLines: 6,
    edit: replace(TURN_CHECK, 'if (!name.startsWith(names[turn]))'),
  },
  {
    name: 'takes Ann for Anna',
    lostTopics: ['wrong player'],
    maxInputLines: 6,
    edit: replace(TURN_CHECK, 'if (!names[turn].startsWith(name))'),
  },
  {
    name: 'takes JoAnn for Ann',
    lostTopics: ['wrong player'],
    maxInputLines: 6,
    edit: replace(TURN_CHECK, 'if (!line.endsWith(names[turn]))'),
  },
  {
    name: 'finds a player by the start of a name',
    lostTopics: ['wrong player'],
    maxInputLines: 7,
    edit: replace(TURN_CHECK, 'if (names.findIndex((each) => name.startsWith(each)) !== turn)'),
  },
  {
    name: 'takes a card from the wrong player',
    lostTopics: ['wrong player'],
    maxInputLines: 7,
    edit: replace(
      `${TURN_CHECK} out.push('# wrong player');`,
      `${TURN_CHECK} { out.push('# wrong player'); hands[names.indexOf(name)]--; }`,
    ),
  },
  {
    name: 'takes a +2 for a 2',
    lostTopics: ['wrong card'],
    maxInputLines: 5,
    edit: replace('f === face', 'f === face || parseInt(f) === parseInt(face)'),
  },
  {
    name: 'finds red in Fred',
    lostTopics: ['wrong card'],
    maxInputLines: 7,
    edit: replace('c === colour', 'line.includes(colour)'),
  },
  {
    name: 'leaves a wrong card on top',
    lostTopics: ['wrong card'],
    maxInputLines: 7,
    edit: replace(
      "out.push('# wrong card');",
      "{ out.push('# wrong card'); face = f; colour = c; }",
    ),
  },
  {
    name: 'moves on after a wrong card',
    lostTopics: ['wrong card'],
    maxInputLines: 5,
    edit: replace("out.push('# wrong card');", "{ out.push('# wrong card'); next(); }"),
  },
  {
    name: 'stops at a wrong card',
    lostTopics: ['wrong card'],
    maxInputLines: 5,
    edit: replace("out.push('# wrong card');", "{ out.push('# wrong card'); break; }"),
  },
  {
    name: 'takes a wrong card from the hand',
    lostTopics: ['wrong card'],
    maxInputLines: 6,
    edit: replace("out.push('# wrong card');", "{ out.push('# wrong card'); hands[seat]--; }"),
  },
  {
    name: 'repeats an action after a wrong card',
    lostTopics: ['wrong card'],
    maxInputLines: 6,
    edit: replace("out.push('# wrong card');", "{ out.push('# wrong card'); effect(); }"),
  },
  {
    name: 'says "illegal card"',
    lostTopics: ['wrong card'],
    maxInputLines: 5,
    edit: replace('# wrong card', '# illegal card'),
  },
  {
    name: 'wins with a card left',
    lostTopics: ['win', 'after the win'],
    maxInputLines: 15,
    edit: replace('hands[seat] === 0', 'hands[seat] === 1'),
  },
  {
    name: 'names the next player as the winner',
    lostTopics: ['win', 'after the win'],
    maxInputLines: 17,
    edit: replace("name + ' wins'", "names[turn] + ' wins'"),
  },
  {
    name: 'says who is to play after the win',
    lostTopics: ['win', 'after the win'],
    maxInputLines: 18,
    edit: replace("' wins'); continue;", "' wins');"),
  },
  {
    name: 'plays on after the win',
    lostTopics: ['after the win'],
    maxInputLines: 18,
    edit: replace("if (won) { out.push('# wrong player'); continue; }", ''),
  },
  {
    name: 'stops at the win',
    lostTopics: ['after the win'],
    maxInputLines: 18,
    edit: replace("' wins'); continue;", "' wins'); break;"),
  },
];

/** A test applies a slip together with a bug, so these edits must not touch the same code. */
export const UNO_SLIPS = [
  {
    name: 'takes the final empty line for a move',
    kinds: ['end of input'],
    edit: replace('input.trim()', 'input'),
  },
  { name: 'says goodbye', kinds: ['end of input'], edit: replace(OUTPUT, `${OUTPUT} + '\\nBye'`) },
  {
    name: 'writes "1 cards"',
    kinds: ['plural'],
    edit: replace('hands[seat] > 1', 'hands[seat] > 0'),
  },
  {
    name: 'writes "card(s)"',
    kinds: ['plural'],
    edit: replace("' cards' : ' card'", "' card(s)' : ' card(s)'"),
  },
  {
    name: 'writes "To Play"',
    kinds: ['letter case'],
    edit: changeEachLine("line.replace('to play', 'To Play')"),
  },
  { name: 'writes "cardS"', kinds: ['letter case'], edit: replace("' cards'", "' cardS'") },
  { name: 'writes "#Alice"', kinds: ['spaces'], edit: changeEachLine("line.replace('# ', '#')") },
  {
    name: 'leaves empty lines',
    kinds: ['spaces'],
    edit: changeEachLine("line.replace(/play$/, '$&\\n')"),
  },
  {
    name: 'colours its remarks',
    kinds: ['colour codes'],
    edit: changeEachLine("line.replace(/^#.*/, '\\x1b[1;32m$&\\x1b[0m')"),
  },
  {
    name: 'prompts for each line',
    kinds: ['prompt'],
    edit: changeEachLine("line.replace(/^(?!#)/, '> ')"),
  },
];
