// Programs that students hand in, each made by changing an exercise's solution. Where the function cannot be
// reached, they neither pass nor fail.

/** @typedef {[name: string, exercise: number, passes: boolean | null, change: (solution: string) => string]} Variant */

/** @type {(old: string, text: string) => (code: string) => string} */
const swap = (old, text) => (code) => code.replace(old, text);

/** @type {(...changes: ((code: string) => string)[]) => (code: string) => string} */
const all =
  (...changes) =>
  (code) =>
    changes.reduce((changed, change) => change(changed), code);

/** Puts lines at the start of the first function, below its docstring. @param {...string} lines */
const first =
  (...lines) =>
  (/** @type {string} */ code) =>
    code.replace(/def [^]*?"""[^]*?"""\n/, (head) => `${head}${lines.map((line) => `    ${line}\n`).join("")}`);

/** Puts text above the program's main part. @param {string} text */
const below = (text) => swap("if __name__", `${text}\n\n\nif __name__`);

const ASIDE = "move_tower(n - 1, start, spare, goal)";
const LARGEST = "move_disk(n, start, goal)";
const BACK = "move_tower(n - 1, spare, goal, start)";

/** @param {...string} lines */
const recursion = (...lines) => first("if n > 0:", ...lines.map((line) => `    ${line}`), "return");

/** Each formula is wrong in one known way. */
const COUNTS = [
  "2**n",
  "2 ** (n + 1) - 1",
  "(2**n - 1) // 2",
  "(2 ^ n) - 1",
  "2 ^ n - 1",
  "(2**n - 1) % 2**32",
  "(2**n - 1 + 2**31) % 2**32 - 2**31",
  "(2**n - 1 + 2**63) % 2**64 - 2**63",
  "(1 << n % 32) - 1",
  "(1 << n % 64) - 1",
  "int(2.0**n - 1)",
  "2.0**n - 1",
  "str(2**n - 1)",
  "print(2**n - 1)",
];

/** @type {Variant[]} */
export const VARIANTS = [
  ...COUNTS.map((formula) => /** @type {Variant} */ ([formula, 1, false, first(`return ${formula}`)])),
  ["a float that is exact", 1, true, first("if n < 50: return 2.0**n - 1")],
  ["True for 1", 1, true, first("if n == 1: return True")],
  ["a list of one", 1, true, first("return [2**n - 1]")],
  ["a flood of text", 1, false, first("while True: print('x' * 10**6)")],
  ["a syntax error", 1, false, first("if n = 0: return 0")],
  ["a tab among blanks", 1, false, swap("    moves = 0", "\tmoves = 0")],
  ["another name", 1, null, (code) => code.replaceAll("count_moves", "count")],
  ["an exit in the function", 1, false, first("raise SystemExit")],
  ["exit() at the top", 1, true, below("exit()")],
  ["a bare except", 1, true, below("while True:\n  try:\n    count_moves(3)\n    break\n  except:\n    pass")],
  ["a main part that fails", 1, true, swap('"__main__":', '"__main__":\n    oops')],
  ["an error at the top", 1, null, below("oops")],
  ["input() in the function", 1, false, first("n = int(input())")],
  ["a package", 1, false, first("import numpy")],
  ["another exercise's file", 1, false, first("import ex2_recursion")],
  ["the standard library", 1, true, first("import math, collections, dataclasses, itertools, typing")],
  ["no main part", 1, true, (code) => code.slice(0, code.indexOf("if __name__"))],
  [
    "a cache",
    1,
    true,
    all(swap("def ", "import functools\n@functools.cache\ndef "), first("return n and 2 * count_moves(n - 1) + 1")),
  ],
  [
    "a variable that one case leaves changed",
    1,
    true,
    all(below("seen = []"), first("seen.append(n)", "assert len(seen) == 1")),
  ],
  ["text that is not ASCII", 1, true, first("print('größer → 塔')")],

  ["swapped arguments", 2, false, swap(BACK, "move_tower(n - 1, spare, start, goal)")],
  ["swapped calls", 2, false, recursion(BACK, LARGEST, ASIDE)],
  ["the move before both calls", 2, false, recursion(LARGEST, ASIDE, BACK)],
  ["the move after both calls", 2, false, recursion(ASIDE, BACK, LARGEST)],
  ["no move in the base case", 2, false, swap("n > 0", "n > 1")],
  ["a move for no disks", 2, false, swap("n > 0", "n >= 0")],
  ["a base case of one disk", 2, false, all(swap("n > 0", "True"), first(`if n == 1: return ${LARGEST}`))],
  ["the move names the spare", 2, false, swap(LARGEST, "move_disk(n, start, spare)")],
  ["a fixed spare", 2, false, first("spare = 2")],
  ["fixed pegs", 2, false, swap(LARGEST, "move_disk(n, 1, 3)")],
  ["another goal", 2, false, swap(LARGEST, "move_disk(n, *[(1, 3, 2)[peg - 1] for peg in (start, goal)])")],
  ["pegs as letters", 2, false, swap(LARGEST, "move_disk(n, ' ABC'[start], ' ABC'[goal])")],
  ["pegs as floats", 2, true, swap(LARGEST, "move_disk(n, start / 1, goal / 1)")],
  ["a wasted move", 2, false, first("if n == 1: move_disk(1, start, spare); start = spare")],
  ["wrong only for 10 disks", 2, false, swap("n > 0", "0 < n < 10")],
  ["printing in place of moving", 2, false, swap(LARGEST, "print('move', n, start, goal)")],
  ["moves without end", 2, false, swap("if n > 0", "while n > 0")],
  ["a wrong function above a right one", 2, true, swap("def ", "def move_tower(n, a, b, c):\n    pass\n\n\ndef ")],
  ["a wrong function below a right one", 2, false, below("def move_tower(n, start, goal, spare):\n    pass")],
  ["an error after the last move", 2, false, swap(BACK, `${BACK}\n        assert n < 4`)],

  ["a queue", 3, false, swap("tasks.pop()", "tasks.pop(0)")],
  [
    "tasks in forward order",
    3,
    false,
    swap("start, spare, goal))", "start, spare, goal))\n            tasks[-3:] = tasks[-3:][::-1]"),
  ],
  [
    "the disk before both towers",
    3,
    false,
    swap("start, spare, goal))", "start, spare, goal))\n            tasks.append(tasks.pop(-2))"),
  ],
  [
    "the disk after both towers",
    3,
    false,
    swap("start, spare, goal))", "start, spare, goal))\n            tasks.insert(-2, tasks.pop(-2))"),
  ],
  ["a recursion for a stack", 3, false, recursion(ASIDE, LARGEST, BACK)],
  ["printing the tasks", 3, true, swap("while tasks:", "while tasks:\n        print(tasks)")],
  ["a task that is never popped", 3, false, swap("tasks.pop()", "tasks[-1]")],

  ["a fixed direction", 4, false, swap("n % 2 == 1", "False")],
  ["the bottom disk", 4, false, swap(".pop()", ".pop(0)")],
  ["one disk more", 4, false, first("n += 1")],
  ["one disk fewer", 4, false, first("n = max(n - 1, 0)")],
  ["disks counted from the largest", 4, false, swap("move_disk(disk, old, new)", "move_disk(n + 1 - disk, old, new)")],
  ["a recursion for a loop", 4, false, recursion(ASIDE, LARGEST, BACK)],
  [
    "a recursive power",
    4,
    true,
    all(swap("2**n", "power(n)"), below("def power(n):\n    return 2 * power(n - 1) if n else 1")),
  ],

  ["the code of the next step", 5, false, first("k += 1")],
  ["a disk 1 too small", 5, false, swap("return code, disk", "return code, disk - 1")],
  ["the bit's value", 5, false, swap("return code, disk", "return code, flipped")],
  ["the disk first", 5, false, swap("return code, disk", "return disk, code")],
  ["only the code", 5, false, swap("return code, disk", "return code")],
  ["halving with floats", 5, false, swap("k ^ (k >> 1)", "k ^ int(k / 2)")],

  ["the step before", 6, false, first("k -= 1")],
  ["pegs from 0", 6, false, swap("[1, 2, 3] if n % 2 == 1 else [1, 3, 2]", "[0, 1, 2] if n % 2 == 1 else [0, 2, 1]")],
  ["a move backwards", 6, false, swap("(k - b) % 3], pegs[(k + b)", "(k + b) % 3], pegs[(k - b)")],
  [
    "the disk last",
    6,
    false,
    swap("disk, pegs[(k - b) % 3], pegs[(k + b) % 3]", "pegs[(k - b) % 3], pegs[(k + b) % 3], disk"),
  ],

  ["a tower that goes to peg 2", 7, false, swap("1, 3, 2", "1, 2, 3")],
  ["the largest disk first", 7, false, swap("return pegs", "return pegs[::-1]")],
  ["letters", 7, false, swap("return pegs", "return 'A' * n")],
  ["a deque", 7, true, swap("return pegs", "return __import__('collections').deque(pegs)")],
  ["a tuple", 7, true, swap("return pegs", "return tuple(pegs)")],

  ["the pegs read backwards", 8, false, first("pegs = pegs[::-1]")],
  ["a step 1 too large", 8, false, swap("return k", "return k + 1")],
  ["no check for the spare", 8, false, swap("return -1", "pass")],

  ["printing every frame", 9, true, swap("while frames:", "while frames:\n        print(frames)")],
  ["the recursion itself", 9, false, swap('frames = [("top"', 'return recursive(n, x)\n    frames = [("top"')],
  [
    "the recursion with a higher limit",
    9,
    false,
    swap(
      'frames = [("top"',
      '__import__("sys").setrecursionlimit(10**6); return recursive(n, x)\n    frames = [("top"',
    ),
  ],
];
