// Reads a caller's arguments into plain data. An exception that passes through wasm code leaks its stack, so the
// core touches nothing of the caller's but what `snapshot` returns. The build puts this file into pkg/ninefold.js.

const MOST_DEPTH = 100;
const MOST_VALUES = 5_000_000;
/** The core copies text or bytes into a memory of at most 4 GB, and needs room to work on them. */
const MOST_BYTES = 2 ** 29;

/** Read from a prototype too, as from a class's getter: a puzzle that lost one would be solved as another. */
const VITAL_FIELDS = ["rules", "sum"];

/** The message of the `Error` that stands for a function in a snapshot. */
const A_FUNCTION = "a function";

/**
 * A copy that has no getters, proxies or methods, and that can be posted to a worker. Bytes become a `Uint8Array`
 * over the same memory. It never throws: a value that cannot be read becomes an `Error` that says why.
 * @param {unknown} value
 * @param {string[]} [inherited] The fields to read from a prototype too.
 * @returns {unknown}
 */
export function snapshot(value, inherited = VITAL_FIELDS) {
  try {
    const data = typeof value === "string" ? value : bytesOf(value);
    if (data === undefined) return copy(value, 0, { budget: MOST_VALUES, inherited });
    if (data.length > MOST_BYTES) throw new Error(`it is over ${MOST_BYTES / 2 ** 20} MB`);
    return data;
  } catch (cause) {
    return new Error(`unreadable: ${messageOf(cause)}`);
  }
}

/** @typedef {{ budget: number, inherited: string[] }} Walk */

/**
 * A whole solve may take ten microseconds, so plain data is told apart first, and copied by plain loops.
 * @param {any} part @param {number} depth @param {Walk} walk
 * @returns {unknown}
 */
function copy(part, depth, walk) {
  if (depth > MOST_DEPTH) throw new Error("it holds itself, or is nested too deeply");
  if (--walk.budget < 0) throw new Error(`it holds over ${MOST_VALUES} values`);
  // Half of a surrogate pair, as cutting text inside an emoji leaves, has no UTF-8.
  if (typeof part === "string") return part.toWellFormed();
  if (typeof part === "function" || typeof part === "symbol" || typeof part === "bigint")
    return new Error(`a ${typeof part}`);
  if (typeof part !== "object" || part === null) return part;
  if (typeof part.toJSON === "function") return copy(part.toJSON(), depth + 1, walk);
  if (Array.isArray(part)) {
    const items = [];
    for (let n = 0; n < part.length; n++) items.push(copy(part[n], depth + 1, walk));
    return items;
  }
  const keys = Object.keys(part);
  if (Object.getPrototypeOf(part) !== Object.prototype) {
    if (part instanceof Error) return new Error(String(part.message));
    if (part instanceof String || part instanceof Number) return copy(part.valueOf(), depth + 1, walk);
    // Such as a promise that was not awaited.
    const tag = part[Symbol.toStringTag];
    if (depth === 0 && !keys.length && tag) return new Error(`a ${tag}`);
    for (const key of walk.inherited)
      if (key in part && !keys.includes(key) && typeof part[key] !== "function") keys.push(key);
  }
  /** @type {Record<string, unknown>} */
  const fields = {};
  for (const key of keys) {
    if (key === "__proto__") throw new Error("it has a field named __proto__");
    fields[key] = copy(part[key], depth + 1, walk);
  }
  return fields;
}

/** Unlike `instanceof`, the tag knows a value from another realm. @param {any} value */
function bytesOf(value) {
  const tag = value?.[Symbol.toStringTag];
  if (tag === "ArrayBuffer") return new Uint8Array(value);
  if (tag === "Uint8Array") return new Uint8Array(value.buffer, value.byteOffset, value.length);
}

/** @param {any} thrown */
function messageOf(thrown) {
  try {
    return String(thrown?.message ?? thrown);
  } catch {
    return "reading it threw";
  }
}

/**
 * The JSON of a snapshot, and the functions that it leaves out: for each name that one has, a path to it.
 * It throws a message for any other value that JSON would lose or change, such as `NaN`.
 * @param {unknown} value
 * @param {string} [probe] Functions of this name are written as a value that no field takes, and not left out.
 * @returns {[json: string, functions: [name: string, path: string][]]}
 */
export function toJson(value, probe) {
  if (value === undefined) throw "it is missing";
  if (value instanceof Uint8Array) throw "it is bytes";
  const json = JSON.stringify(value);
  // What JSON loses it writes as one of these, so most values need no closer look.
  if (!json.includes("null") && !json.includes("{}")) return [json, []];

  /** @type {Map<string, string>} */
  const functions = new Map();
  /** @type {(string | number)[]} */
  const keys = [];
  const path = () =>
    keys.map((key, n) => (typeof key === "number" ? `[${key}]` : n ? `.${key}` : key)).join("");
  /** @param {unknown} what */
  const refusal = (what) => `${path() || "it"} is ${what}`;

  /** @param {unknown} part @returns {unknown} */
  function checked(part) {
    if (typeof part === "number" && !Number.isFinite(part)) throw refusal(part);
    if (typeof part !== "object" || part === null) return part;
    if (part instanceof Error) {
      const name = keys.at(-1);
      if (part.message !== A_FUNCTION || typeof name !== "string") throw refusal(part.message);
      if (!functions.has(name)) functions.set(name, path());
      return name === probe ? [[[[-1]]]] : undefined;
    }
    if (Array.isArray(part)) return part.map((item, index) => under(index, item));
    return Object.fromEntries(Object.entries(part).map(([key, item]) => [key, under(key, item)]));
  }
  /** @param {string | number} key @param {unknown} item */
  function under(key, item) {
    keys.push(key);
    const result = checked(item);
    keys.pop();
    return result;
  }
  return [JSON.stringify(checked(value)), [...functions]];
}

/** @param {unknown} value */
export function lineOf(value) {
  return typeof value === "string" && value.length === 81 ? value : undefined;
}

/**
 * The values of some options in the order of their names, any of which the object may inherit. Where it is no
 * object, that is an `Error` or `undefined`; and where it has another key, that key.
 * @param {unknown} value
 * @param {string[]} names
 */
export function optionValues(value, names) {
  const options = /** @type {any} */ (snapshot(value, names));
  if (options instanceof Error) return options;
  if (typeof options !== "object" || !options || Array.isArray(options) || options instanceof Uint8Array)
    return;
  return Object.keys(options).find((key) => !names.includes(key)) ?? names.map((name) => options[name]);
}

/**
 * A literal is several times quicker than a field at a time, and one string crosses far faster than thousands.
 * @param {string} status @param {number} count @param {number} guesses
 * @param {string} text The solutions, end to end. @param {number} length Of each.
 */
export function solveResult(status, count, guesses, text, length) {
  const solutions = [];
  for (let start = 0; start < text.length; start += length) solutions.push(text.slice(start, start + length));
  return { status, count, solutions, guesses };
}

/** The global under which a worker of `ninefold/async` listens for progress. */
const PROGRESS = Symbol.for("ninefold.progress");

/** Called by the core in the course of long work. @param {number} done */
export function reportProgress(done) {
  Reflect.get(globalThis, PROGRESS)?.(done);
}
