// Prepares the lessons' positions, from puzzles that Ninefold generates: node scripts/practice.js [TECHNIQUE...]
// It keeps those that still show their technique, and finds the rest. Naming a technique replaces its positions.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as core from "../pkg/ninefold.js";
import { LESSONS } from "../www/views/learn/lessons/index.js";
import { KILLER, VARIANTS } from "../www/views/learn/lessons/variants.js";
import { PLACED, positionsOf } from "../www/views/learn/positions.js";
import { BASICS, PLANS } from "./planted-puzzles.js";
import { COUNTED_LINE, puzzleFor } from "./practice-puzzles.js";
import { fail, ROOT } from "./shell.js";

const FILE = join(ROOT, "www/views/learn/positions.txt");
/** An example, and two to practise on. */
const KEPT = 3;
/** They are the clearest of this many, if so many turn up. */
const WANTED = 6;
/** How many puzzles are tried against each set of rivals. */
const TRIES = [150, 600, 20_000];

core.initSync({ module: readFileSync(join(ROOT, "pkg/ninefold_bg.wasm")) });
const IDS = core.techniques().map(({ id }) => id);

/** @param {string} id */
const isVariant = (id) => id in KILLER.lessons || id in VARIANTS.lessons;

/** A lesson's forerunners, and theirs. @param {string} id @returns {string[]} */
const forerunners = (id) =>
  (LESSONS.get(id)?.after ?? []).flatMap((earlier) => [earlier, ...forerunners(earlier)]);

/**
 * The simpler techniques that must have run out: all of them; the basics and its own family; or, for one that is
 * hardly ever the simplest way on, just the singles and its forerunners, so that it is not one of those in disguise.
 * @param {string} id
 */
function rivalsOf(id) {
  if (id in PLANS) return [[...BASICS, id]];
  // Cases nearly always get there first.
  if (id === "advanced-counting") return [[...BASICS, COUNTED_LINE, "required-digit", id]];
  const simpler = IDS.slice(0, IDS.indexOf(id) + 1);
  const fewest = [id, "hidden-single", "naked-single", ...forerunners(id)];
  /** @type {(other: string, n: number) => boolean} */
  const isClose = (other, n) =>
    n <= IDS.indexOf("hidden-triple") || LESSONS.get(other)?.family === LESSONS.get(id)?.family;
  // Asked for alone, a finned fish takes in its sashimi twin.
  const twin = id.replace("finned", "sashimi");
  return [simpler, [...fewest, ...simpler.filter(isClose)], fewest].map((rivals) => [...rivals, twin]);
}

/**
 * @param {core.Puzzle} position
 * @param {string} id
 */
const alone = (position, id) => core.step(position, { techniques: [id] }).step;

/**
 * Less is clearer: a short argument that removes several candidates, on a board with few.
 * @param {core.Puzzle} position
 * @param {core.Step} step
 */
function clutter(position, step) {
  const marks = core.inspect(position).candidates.replaceAll(".", "").length;
  const lines = JSON.stringify(step.inferences ?? []).split('"kind"').length;
  // A clue shows its own reasoning best while it is still open, and removes much.
  const [marksEach, mostRemoved] = isVariant(step.technique) ? [400, 8] : [40, 3];
  return step.text.length / 40 + lines + marks / marksEach - Math.min(step.eliminations.length, mostRemoved);
}

/**
 * The clearest position on a puzzle's path at which the technique is the next step.
 * @param {core.Puzzle} puzzle
 * @param {string} id
 * @param {string[]} techniques
 */
function findIn(puzzle, id, techniques) {
  const { steps } = core.explain(puzzle, { techniques, timeoutMs: 10_000 });
  const found = [];
  let position = puzzle;
  const last = steps.findLastIndex(({ technique }) => technique === id);
  for (const step of steps.slice(0, last + 1)) {
    if (found.length === 3) break;
    if (step.technique === id && alone(position, id)?.text === step.text)
      found.push({ position, clutter: clutter(position, step) });
    position = core.applyStep(position, step);
  }
  return found.sort((a, b) => a.clutter - b.clutter).slice(0, 1);
}

/** @param {string} id */
function search(id) {
  /** @type {ReturnType<typeof findIn>} */
  const found = [];
  let seed = 0;
  rivalsOf(id).forEach((rivals, tier) => {
    for (let n = 0; n < TRIES[tier] && found.length < (tier ? KEPT : WANTED); n++)
      found.push(...findIn(puzzleFor(id, ++seed), id, rivals));
  });
  if (found.length < KEPT) fail(`Only ${found.length} positions turned up for ${id}.`);
  return found
    .sort((a, b) => a.clutter - b.clutter)
    .slice(0, KEPT)
    .map(({ position }) => position);
}

/**
 * The form that www/views/learn/positions.js reads.
 * @param {string} id
 * @param {core.Puzzle} position
 */
function lineOf(id, position) {
  const { givens, placed, rules } = position;
  const board = [...givens]
    .map((given, n) => (given === "." ? (PLACED[Number(placed?.[n])] ?? ".") : given))
    .join("");
  const { candidates } = core.inspect(position);
  const removed = [...core.inspect({ givens, placed, rules }).candidates].flatMap((digit, n) =>
    digit === candidates[n] ? [] : [`${Math.floor(n / 81) + 1}${(Math.floor(n / 9) % 9) + 1}${digit}`],
  );
  return `${[id, board, removed.join(" "), rules?.length ? JSON.stringify(rules) : ""].join("\t").trimEnd()}\n`;
}

const named = process.argv.slice(2);
const unknown = named.find((id) => !IDS.includes(id));
if (unknown) fail(`There is no technique "${unknown}".`);

const old = existsSync(FILE) ? readFileSync(FILE, "utf8") : "";
const positions = new Map(IDS.map((id) => [id, positionsOf(old, id)]));
for (const id of named.length ? named : IDS) {
  const kept = positions.get(id) ?? [];
  if (!named.length && kept.length === KEPT && kept.every((position) => alone(position, id))) continue;
  console.log(id);
  positions.set(id, search(id));
  // Written each time, since the rare ones take minutes and the run may be stopped.
  writeFileSync(
    FILE,
    [...positions].flatMap(([one, all]) => all.map((position) => lineOf(one, position))).join(""),
  );
}
