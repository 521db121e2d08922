// Puzzles in which to look for a technique. Rules that `generate` does not make are drawn on a solved grid here.

import * as core from "../pkg/ninefold.js";
import { cellIndex, cellName, range } from "../www/board/notation.js";
import { KILLER } from "../www/views/learn/lessons/variants.js";
import { COUNTS, counted } from "./counted-puzzles.js";
import { PLANS, planted } from "./planted-puzzles.js";
import { Random } from "./random.js";
import { fail } from "./shell.js";

/** @typedef {core.Rule} Drawn */
/** @typedef {(random: Random, solution: string) => Drawn} Draw */

const CLUES = 5;

/**
 * Ratings lack many short chains, so the puzzles that need one are well above its own difficulty.
 * @type {[core.Level, number][]}
 */
const LEVELS = [
  ["easy", 1.5],
  ["medium", 2.8],
  ["hard", 3.9],
  ["expert", 7.4],
];

/**
 * Hard puzzles are slow to make, so the techniques of one level share them.
 * @type {Map<string, core.Puzzle>}
 */
const made = new Map();

/**
 * The generator's variant for each technique that has one.
 * @type {Record<string, core.Variant>}
 */
const VARIANTS = {
  ...Object.fromEntries(Object.keys(KILLER.lessons).map((id) => [id, "killer"])),
  parity: "even-odd",
  inequality: "comparison",
  "law-of-leftovers": "jigsaw",
};

/** @type {(row: number, column: number) => string} */
const at = (row, column) => cellName(row * 9 + column, 9);

/**
 * A line of side-by-side cells that does not cross itself.
 * @param {Random} random
 * @param {number} length
 * @returns {string[]}
 */
function walk(random, length) {
  const cells = [random.below(81)];
  while (cells.length < length) {
    const last = cells[cells.length - 1];
    const beside = [last - 9, last + 9, last % 9 > 0 ? last - 1 : -1, last % 9 < 8 ? last + 1 : -1];
    const [next] = random.shuffled(beside.filter((cell) => cell >= 0 && cell < 81 && !cells.includes(cell)));
    if (next === undefined) return walk(random, length);
    cells.push(next);
  }
  return cells.map((cell) => cellName(cell, 9));
}

/** @type {(types: string[], length: number, more?: object) => Draw} */
const along = (types, length, more) => (random) =>
  /** @type {Drawn} */ ({
    type: types[random.below(types.length)],
    cells: walk(random, length),
    ...more,
  });

/**
 * @param {Random} random
 * @param {string} solution
 * @returns {Drawn}
 */
function quad(random, solution) {
  const [row, column] = [random.below(8), random.below(8)];
  const cells = [at(row, column), at(row, column + 1), at(row + 1, column), at(row + 1, column + 1)];
  const digits = cells.map((cell) => Number(solution[cellIndex(cell, 9)]));
  return { type: "quad", cells, digits: random.shuffled(digits).slice(random.below(2)).sort() };
}

/** A clue beside a row or column. @type {(type: string, field: string, most: number) => Draw} */
const outside = (type, field, most) => (random) => {
  const [line, across, far] = [random.below(9), random.below(2), random.below(2)];
  const cells = range(9).map((n) => (across ? at(line, n) : at(n, line)));
  return /** @type {Drawn} */ ({
    type,
    cells: far ? cells.reverse() : cells,
    [field]: 1 + random.below(most),
  });
};

/**
 * Each makes a rule at random, which is kept if the solution happens to obey it.
 * @type {Record<string, Draw>}
 */
const DRAWN = {
  thermometer: along(["thermo"], 5),
  "kropki-dot": along(["white-dot", "black-dot", "black-dot"], 2),
  "xv-pair": along(["x", "v", "v"], 2),
  palindrome: along(["palindrome"], 5),
  whisper: along(["whisper"], 4, { difference: 5 }),
  renban: along(["renban"], 4),
  "between-line": along(["between"], 5),
  "region-sum": along(["region-sum"], 5),
  "digit-classes": along(["entropic"], 5),
  "digit-sets": along(["nabner"], 4),
  lockout: along(["lockout"], 5, { difference: 4 }),
  "equal-sums": along(["zipper"], 5),
  "digit-count": along(["count-distinct"], 5),
  "sum-line": along(["sum-line"], 4, { sum: 10 }),
  "own-rule": along(["relation"], 4, {
    expression: "a % b == 0 or b % a == 0",
    name: "factor line",
    sentence: "Of two neighbours on a factor line, one divides the other.",
  }),
  indexing: outside("numbered-room", "clue", 9),
  "x-sum": outside("x-sum", "sum", 30),
  visibility: outside("skyscraper", "clue", 6),
  "full-rank": outside("full-rank", "clue", 36),
  clone(random) {
    const [row, column, down, right] = [
      random.below(4),
      random.below(4),
      3 + random.below(2),
      3 + random.below(2),
    ];
    const groups = [0, 1].map((n) => [0, 1].map((next) => at(row + n * down, column + n * right + next)));
    return /** @type {Drawn} */ ({ type: "clone", groups });
  },
  quadruple: quad,
  "required-digit": quad,
  arrow(random) {
    const [circle, ...cells] = walk(random, 4);
    return { type: "arrow", circle: [circle], cells };
  },
  sandwich(random) {
    const [line, across] = [random.below(9), random.below(2)];
    return {
      type: "sandwich",
      cells: range(9).map((n) => (across ? at(line, n) : at(n, line))),
      sum: random.below(36),
    };
  },
  "little-killer"(random) {
    const [length, flipped] = [3 + random.below(3), random.below(2)];
    const cells = range(length).map((n) => (flipped ? at(8 - n, 9 - length + n) : at(n, length - 1 - n)));
    return { type: "little-killer", cells, sum: random.below(45) };
  },
};

/** @param {core.Rule} rule @returns {string[]} */
const cellsOf = (rule) => JSON.stringify(rule).match(/r\dc\d/g) ?? [];

/** The technique of the lines on which digits are counted. */
export const COUNTED_LINE = "renban";

/**
 * These need clues that bear on each other, so their puzzles have more clues and no given to spare.
 * @type {Record<string, Draw>}
 */
const CROWDED = {
  "case-split": (random) => along(["cage"], 2, { sum: 5 + random.below(11) })(random, ""),
  "clue-chain": along(["white-dot", "black-dot"], 2),
  counting: DRAWN.arrow,
  "advanced-counting": DRAWN[COUNTED_LINE],
};

/**
 * Rules that the solution obeys, and that share no cell.
 * @param {Draw} draw
 * @param {string} solution
 * @param {Random} random
 */
function drawRules(draw, solution, random, most = CLUES) {
  const rules = [];
  const taken = new Set();
  for (let tries = 0; rules.length < most && tries < 3000; tries++) {
    const rule = draw(random, solution);
    const cells = cellsOf(rule);
    const boxes = new Set(
      cells.map((cell) => `${Math.ceil(Number(cell[1]) / 3)}${Math.ceil(Number(cell[3]) / 3)}`),
    );
    const idle = rule.type === "region-sum" && boxes.size < 2;
    if (
      idle ||
      cells.some((cell) => taken.has(cell)) ||
      !core.inspect({ givens: solution, rules: [rule] }).solved
    )
      continue;
    rules.push(rule);
    for (const cell of cells) taken.add(cell);
  }
  return rules;
}

/**
 * Takes givens away from a solved grid while one solution remains, starting with those under the rules.
 * @param {string} solution
 * @param {core.Rule[]} rules
 * @param {Random} random
 */
function carve(solution, rules, random, fewest = 22) {
  const ruled = rules.flatMap(cellsOf).map((cell) => cellIndex(cell, 9));
  let givens = solution;
  for (const cell of new Set([...random.shuffled(ruled), ...random.shuffled(range(81))])) {
    const fewer = `${givens.slice(0, cell)}.${givens.slice(cell + 1)}`;
    if (core.solve({ givens: fewer, rules }).status === "unique") givens = fewer;
    if (givens.replaceAll(".", "").length <= fewest) break;
  }
  return { givens, rules };
}

/**
 * Rules of the whole grid, which no solved grid obeys by chance.
 * @type {Record<string, core.Rule>}
 */
const OF_THE_GRID = {
  "non-consecutive": { type: "non-consecutive" },
  "placement-rule": { type: "dutch-flatmates" },
  connectivity: { type: "connected", digits: [1, 3, 5, 7, 9] },
};

/** @param {core.Rule[]} rules @param {Random} random */
function under(rules, random) {
  const cell = random.below(81);
  const givens = `${".".repeat(cell)}${1 + random.below(9)}`.padEnd(81, ".");
  return carve(core.solve({ givens, rules }, { limit: 1 }).solutions[0], rules, random);
}

/** @param {string} id @param {number} seed */
export function puzzleFor(id, seed) {
  const random = new Random(seed);
  if (id in OF_THE_GRID) return under([OF_THE_GRID[id]], random);
  if (id in PLANS) return planted(PLANS[id], random);
  if (id === "nested-forcing-net") {
    // A classic puzzle that needs one is too rare to come by, and an anti-knight with no spare given is not.
    const puzzle = generated({ variants: ["anti-knight"], seed });
    return carve(core.solve(puzzle).solutions[0], puzzle.rules ?? [], random, 0);
  }
  if (id in COUNTS) return counted(id, core.solve(generated({ seed })).solutions[0], random);
  if (id in CROWDED) {
    const [solution] = core.solve(generated({ seed })).solutions;
    return carve(solution, drawRules(CROWDED[id], solution, random, 2 * CLUES), random, 0);
  }
  if (id in DRAWN) {
    const [solution] = core.solve(generated({ seed })).solutions;
    return carve(solution, drawRules(DRAWN[id], solution, random), random);
  }
  const difficulty = core.techniques().find((technique) => technique.id === id)?.difficulty ?? 0;
  const level = LEVELS.find(([, most]) => difficulty <= most)?.[0] ?? "extreme";
  return generated({ variants: id in VARIANTS ? [VARIANTS[id]] : [], level, seed });
}

/** @param {core.GenerateOptions} options */
function generated(options) {
  const key = JSON.stringify(options);
  const puzzle =
    made.get(key) ??
    core.generate({ ...options, timeoutMs: 3_600_000 }).puzzle ??
    fail(`No puzzle for ${key}.`);
  made.set(key, puzzle);
  return puzzle;
}
