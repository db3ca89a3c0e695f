import { causeIn } from './crash-cause.js';

// What Ruby 3.1, Python 3, Node 20, Java 17, g++ and the shells printed, with shorter stacks.
it.each([
  [
    'Ruby, with a hint',
    "a.rb:2:in `f': undefined method `lenght' for \"a\":String (NoMethodError)\n\n  x.lenght\n   ^^^^^^^\nDid you mean?  length\n\tfrom a.rb:4:in `<main>'\n",
    'a.rb:2:in `f\': undefined method `lenght\' for "a":String (NoMethodError)',
  ],
  [
    'Ruby, raised in a rescue',
    "b.rb:4:in `rescue in f': bad card (RuntimeError)\n\tfrom b.rb:1:in `f'\n\tfrom b.rb:6:in `<main>'\nb.rb:2:in `Integer': invalid value for Integer(): \"x\" (ArgumentError)\n\tfrom b.rb:2:in `f'\n\tfrom b.rb:6:in `<main>'\n",
    "b.rb:4:in `rescue in f': bad card (RuntimeError)",
  ],
  [
    'Ruby, bad syntax',
    'c.rb:2: syntax error, unexpected string literal, expecting \')\'\nputs "a\n     ^\nc.rb:2: unterminated string meets end of file\nputs "a\n       ^\n',
    "c.rb:2: syntax error, unexpected string literal, expecting ')'",
  ],
  [
    'Ruby, a class of its own',
    "e.rb:2:in `<main>': two (Bad)\nlines\n",
    "e.rb:2:in `<main>': two (Bad)",
  ],
  [
    'Python, while handling another',
    'Traceback (most recent call last):\n  File "/class/ada/a.py", line 2, in <module>\n    {}["a"]\n    ~~^^^^^\nKeyError: \'a\'\n\nDuring handling of the above exception, another exception occurred:\n\nTraceback (most recent call last):\n  File "/class/ada/a.py", line 4, in <module>\n    assert False\nAssertionError\n',
    'AssertionError',
  ],
  [
    'Python, a message of two lines',
    'Traceback (most recent call last):\n  File "/class/ada/b.py", line 2, in <module>\n    raise Bad("two\\nlines")\nBad: two\nlines\n',
    'Bad: two',
  ],
  [
    'Python, bad syntax',
    '  File "/class/ada/c.py", line 1\n    def f(:\n          ^\nSyntaxError: invalid syntax\n',
    'SyntaxError: invalid syntax',
  ],
  [
    'Node',
    "/class/ada/a.js:1\nnull.x\n     ^\n\nTypeError: Cannot read properties of null (reading 'x')\n    at Object.<anonymous> (/class/ada/a.js:1:6)\n    at Module._compile (node:internal/modules/cjs/loader:1521:14)\n\nNode.js v20.20.2\n",
    "TypeError: Cannot read properties of null (reading 'x')",
  ],
  [
    'Node, a thrown string',
    '\n/class/ada/b.js:1\nthrow "bad card"\n^\nbad card\n(Use `node --trace-uncaught ...` to show where the exception was thrown)\n\nNode.js v20.20.2\n',
    'bad card',
  ],
  [
    'Node, an error with fields',
    "node:assert:90\n  throw new AssertionError(obj);\n  ^\n\nAssertionError [ERR_ASSERTION]: 1 == 2\n    at Object.<anonymous> (/class/ada/e.js:1:19)\n    at Module._compile (node:internal/modules/cjs/loader:1521:14)\n  generatedMessage: true,\n  code: 'ERR_ASSERTION',\n  actual: 1,\n  expected: 2,\n  operator: '=='\n}\n\nNode.js v20.20.2\n",
    'AssertionError [ERR_ASSERTION]: 1 == 2',
  ],
  [
    'Java, with no message',
    'Exception in thread "main" java.lang.StackOverflowError\n\tat A.f(A.java:1)\n\tat A.f(A.java:1)\n',
    'Exception in thread "main" java.lang.StackOverflowError',
  ],
  [
    'Java, wrapped',
    'Exception in thread "main" java.lang.RuntimeException: bad\n\tat B.main(B.java:1)\nCaused by: java.lang.NumberFormatException: For input string: "x"\n\tat java.base/java.lang.NumberFormatException.forInputString(NumberFormatException.java:67)\n\tat java.base/java.lang.Integer.parseInt(Integer.java:668)\n',
    'Caused by: java.lang.NumberFormatException: For input string: "x"',
  ],
  [
    'Java, not compiled',
    'C.java:1: error: cannot find symbol\nclass C{ int x = y; }\n                 ^\n  symbol:   variable y\n  location: class C\n1 error\nerror: compilation failed\n',
    'C.java:1: error: cannot find symbol',
  ],
  [
    'C++',
    "terminate called after throwing an instance of 'std::out_of_range'\n  what():  vector::_M_range_check: __n (which is 1) >= this->size() (which is 0)\n",
    "terminate called after throwing an instance of 'std::out_of_range': vector::_M_range_check: __n (which is 1) >= this->size() (which is 0)",
  ],
  [
    'C++, an assertion',
    "b.exe: b.cc:2: int main(): Assertion `1==2' failed.\n",
    "b.exe: b.cc:2: int main(): Assertion `1==2' failed.",
  ],
  [
    'C++, a thrown number',
    "terminate called after throwing an instance of 'int'\n",
    "terminate called after throwing an instance of 'int'",
  ],
  ['dash', 'a.sh: 1: nope: not found\n', 'a.sh: 1: nope: not found'],
  ['bash', 'c.sh: line 1: x: unbound variable\n', 'c.sh: line 1: x: unbound variable'],
  [
    'bash, bad syntax',
    "b.sh: line 1: syntax error near unexpected token `then'\nb.sh: line 1: `if then'\n",
    "b.sh: line 1: syntax error near unexpected token `then'",
  ],
])('quotes the cause: %s', (_, errors, cause) => {
  expect(causeIn(errors)).toBe(cause);
  expect(causeIn(`debug: errors so far: 0\nerror: none yet\n${errors}`)).toBe(cause);
  expect(causeIn(errors.replaceAll('\n', '\r\n'))).toBe(cause);
});

it.each([
  ['reading\nno such player\n\n', 'no such player'],
  ['x'.repeat(1000), 'x'.repeat(200)],
  [' \n', undefined],
])(
  'quotes the start of the last line, where none looks like an error (case %#)',
  (errors, cause) => {
    expect(causeIn(errors)).toBe(cause);
  },
);
