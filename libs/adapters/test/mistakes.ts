// Typical mistakes, as edits to the solutions: old, new, old, new…

const REVERSED = 'skip, +2, +4 after reverse';
const TURN = 'if (name !== names[turn])';
const BEFORE_A_MOVE = 'const fits =';
const END = "out.join('\\n')";
const eachLine = (change) => [END, `out.map((line, i) => ${change}).join('\\n')`];

/** The bug; the topics that it costs; the most lines of its example; its edits. */
export const UNO_BUGS = [
  ['reads one digit of the count', ['start'], 12, 'parseInt(lines[0])', 'Number(lines[0][0])'],
  ['says goodbye', ['start'], 4, END, `${END} + '\\nBye'`],
  ['matches by colour alone', ['wrong card'], 5, '|| f === face ', ''],
  [
    'refuses an action on its like',
    ['wrong card'],
    6,
    'f === face',
    '(f === face && f.length === 1)',
  ],
  ['crashes on a draw', ['draw'], 5, BEFORE_A_MOVE, `words[2].length; ${BEFORE_A_MOVE}`],
  ['keeps the turn after a draw', ['draw'], 5, 'count(seat); next(); }', 'count(seat); }'],
  ['forgets the top card at a draw', ['draw'], 6, 'hands[seat]++;', 'hands[seat]++; face = f;'],
  [
    'forgets a card that was drawn',
    ['draw'],
    7,
    'count(seat); next(); }',
    'count(seat); hands[seat]--; next(); }',
  ],
  ['ignores a skip', ['skip'], 5, "face === 'skip'", 'false'],
  [
    'announces a skip',
    ['skip'],
    5,
    "'skip') next();",
    "'skip') { out.push('# ' + names[turn] + ' is skipped'); next(); }",
  ],
  ['does not count a skip', ['skip'], 5, 'hands[seat]--;', "if (f !== 'skip') hands[seat]--;"],
  ['leaves a skip off the pile', ['skip'], 7, 'colour = c;', "if (f !== 'skip') colour = c;"],
  ['ignores a reverse', ['reverse', REVERSED], 6, 'way = -way', 'way = 1'],
  ['never reverses back', ['reverse'], 7, 'way = -way', 'way = -1'],
  ['reverses for one turn', ['reverse'], 7, 'effect(); /* move */', 'effect(); way = 1;'],
  ['runs off the start of the names', ['reverse'], 6, 'way + n', 'way'],
  ['lets the victim of a +2 play', ['+2', '+4'], 5, 'count(turn); next();', 'count(turn);'],
  [
    'forgets the cards of a +2',
    ['+2'],
    8,
    'count(turn); next();',
    'count(turn); if (cards === 2) hands[turn] -= 2; next();',
  ],
  ['asks a joker to match', ['wilds'], 5, "|| f === 'joker' ", ''],
  [
    'lets anything follow a joker',
    ['wilds'],
    6,
    '|| c === colour',
    "|| c === colour || face === 'joker'",
  ],
  ['lets anything follow a +4', ['+4'], 6, '|| c === colour', "|| c === colour || face === '+4'"],
  ['deals two for a +4', ['+4'], 5, 'penalty(4)', 'penalty(2)'],
  ['skips clockwise only', [REVERSED], 7, "'skip') next()", "'skip') turn = (turn + 1) % n"],
  [
    'drops illegal moves',
    ['wrong player'],
    5,
    `${TURN} out.push('# wrong player');`,
    `${TURN} { out.pop(); continue; }`,
  ],
  ['lets anyone draw', ['wrong player'], 5, TURN, "if (f !== 'draw' && name !== names[turn])"],
  ['takes Anna for Ann', ['wrong player'], 6, TURN, 'if (!name.startsWith(names[turn]))'],
  ['takes Ann for Anna', ['wrong player'], 6, TURN, 'if (!names[turn].startsWith(name))'],
  ['takes JoAnn for Ann', ['wrong player'], 6, TURN, 'if (!line.endsWith(names[turn]))'],
  [
    'finds a player by the start of a name',
    ['wrong player'],
    7,
    TURN,
    'if (names.findIndex((each) => name.startsWith(each)) !== turn)',
  ],
  [
    'takes a card from the wrong player',
    ['wrong player'],
    7,
    `${TURN} out.push('# wrong player');`,
    `${TURN} { out.push('# wrong player'); hands[names.indexOf(name)]--; }`,
  ],
  [
    'takes a +2 for a 2',
    ['wrong card'],
    5,
    'f === face',
    'f === face || parseInt(f) === parseInt(face)',
  ],
  ['finds red in Fred', ['wrong card'], 7, 'c === colour', 'line.includes(colour)'],
  [
    'leaves a wrong card on top',
    ['wrong card'],
    7,
    "out.push('# wrong card');",
    "{ out.push('# wrong card'); face = f; colour = c; }",
  ],
  [
    'moves on after a wrong card',
    ['wrong card'],
    5,
    "out.push('# wrong card');",
    "{ out.push('# wrong card'); next(); }",
  ],
  [
    'stops at a wrong card',
    ['wrong card'],
    5,
    "out.push('# wrong card');",
    "{ out.push('# wrong card'); break; }",
  ],
  ['says "illegal card"', ['wrong card'], 5, '# wrong card', '# illegal card'],
  ['wins with a card left', ['win', 'after the win'], 15, 'hands[seat] === 0', 'hands[seat] === 1'],
  [
    'names the next player as the winner',
    ['win', 'after the win'],
    17,
    "name + ' wins'",
    "names[turn] + ' wins'",
  ],
  [
    'plays on after the win',
    ['after the win'],
    18,
    "if (won) { out.push('# wrong player'); continue; }",
    '',
  ],
  ['stops at the win', ['after the win'], 18, "' wins'); continue;", "' wins'); break;"],
];

export const CAPOCCIONE_BUGS = [
  [
    'prints nothing for no marks',
    ['marks'],
    3,
    'out.push(Array(ok)',
    'if (ok + quasi) out.push(Array(ok)',
  ],
  ['says "Nada!" for no marks', ['marks'], 3, ...eachLine("line.trimEnd() || 'Nada!'")],
  ['puts a comma before the first QUASI', ['marks'], 2, "+ ' ' +", "+ (ok && quasi ? ',' : ' ') +"],
  ['says goodbye', ['marks'], 2, END, `${END} + '\\nCiao'`],
  ['counts a peg twice', ['repeated colours'], 2, ' && left.splice(left.indexOf(peg), 1)', ''],
  [
    'counts a beccato as a quasi too',
    ['repeated colours'],
    2,
    'left.includes(peg)',
    'secret.includes(peg)',
  ],
  ['says "Bravo!"', ['win'], 2, 'Bravone!', 'Bravo!'],
  [
    'compares four pegs for the win',
    ['win'],
    2,
    'bet === secret',
    'bet.slice(0, 4) === secret.slice(0, 4)',
  ],
  ['plays on after the win', ['win'], 3, "'Bravone!'); break;", "'Bravone!'); continue;"],
  ['allows a thirteenth bet', ['twelfth bet'], 13, '=== 12', '=== 13'],
  ['ends at the eleventh bet', ['twelfth bet'], 12, '=== 12', '=== 11'],
  ['shouts at the twelfth bet', ['twelfth bet'], 13, "'Game over')", "'Game over!')"],
  [
    'refuses a win at the twelfth bet',
    ['twelfth bet'],
    13,
    'bet === secret)',
    "bet === secret && (wrong < 11 || mode !== 'partita'))",
  ],
  ['shows the factory sequence', ['surrender'], 2, "' + secret)", "RVGGN')"],
  ['crashes on a surrender', ['surrender'], 2, "' + secret)", "' + segreto)"],
  ['limits an allenamento', ['allenamento'], 13, " && mode === 'partita'", ''],
  ['takes five pegs for granted', ['allenamento'], 2, 'secret.length - left', '5 - left'],
];

const prompting = (prompt) => [
  END,
  `'Segreto: ' + out.map((line, i) => ${prompt} + line + '\\n').join('') + 'Tentativo? '`,
];

/** The slip; its kinds; its edits, which leave room for a bug's. */
export const UNO_SLIPS = [
  ['writes "1 cards"', ['plural'], 'hands[seat] > 1', 'hands[seat] > 0'],
  ['writes "card(s)"', ['plural'], "' cards' : ' card'", "' card(s)' : ' card(s)'"],
  ['writes "To Play"', ['letter case'], ...eachLine("line.replace('to play', 'To Play')")],
  ['writes "cardS"', ['letter case'], "' cards'", "' cardS'"],
  ['writes "#Alice"', ['spaces'], ...eachLine("line.replace('# ', '#')")],
  ['leaves empty lines', ['spaces'], ...eachLine("line.replace(/play$/, '$&\\n')")],
  [
    'paints its remarks',
    ['colour codes'],
    ...eachLine("line.replace(/^#.*/, '\\x1b[1;32m$&\\x1b[0m')"),
  ],
  ['prompts for each line', ['prompt'], ...eachLine("line.replace(/^(?!#)/, '> ')")],
];

export const CAPOCCIONE_SLIPS = [
  ['prompts on the line of the reply', ['prompt'], ...prompting("'Tentativo? '")],
  ['numbers its prompts', ['prompt'], ...prompting("'Tentativo ' + (i + 1) + '> '")],
  ['prompts on a line of its own', ['prompt'], ...prompting("'Tentativo:\\n'")],
  [
    'leaves a line before its prompt',
    ['prompt', 'spaces'],
    ...prompting("(i ? '\\n' : '') + 'Tentativo? '"),
  ],
  ['drops the space before a lone QUASI', ['spaces'], ...eachLine('line.trim()')],
  ['writes "OK, OK"', ['spaces'], ...eachLine("line.replaceAll(',', ', ')")],
  ['writes "_quasi"', ['letter case'], ...eachLine("line.toLowerCase().replace(/^ q/, '_q')")],
  ['paints every reply', ['colour codes'], ...eachLine("'\\x1b[33m' + line + '\\x1b[0m'")],
];
