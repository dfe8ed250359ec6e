// Loads a solution and calls its functions. docs/languages.md has the protocol.
"use strict";

require("./blocking.cjs");
const { readLine, readBlock, reply, describe } = require("./wire.cjs");
const { Script } = require("vm");
const { inspect } = require("util");
// A golfed solution may assign to any global.
const { Array, ArrayBuffer, BigInt, Map, Number, Object, Promise, Set, String, SyntaxError } = globalThis;
const { parse, stringify } = JSON;
const world = globalThis;

const MAX_NESTING = 500;
const UNFIT = Symbol("JSON cannot hold this");
const KEYWORDS = new Set(
  `await break case catch class const continue debugger default delete do else enum export extends
  false finally for function if import in instanceof new null return super switch this throw true
  try typeof var void while with yield`.split(/\s+/),
);

/**
 * Integers that a number would round become BigInts.
 * @param {string} text
 * @returns {unknown[]}
 */
function decode(text) {
  if (!/\d{16}/.test(text)) return parse(text);
  const marked = text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g, (token) =>
    /^-?\d+$/.test(token) && !Number.isSafeInteger(+token) ? `{"\\u0000big":"${token}"}` : token,
  );
  return parse(marked, (_, value) => (value?.["\0big"] ? BigInt(value["\0big"]) : value));
}

/**
 * String pads a large number with zeros that would pass for exact digits.
 * @param {number} value
 * @returns {string}
 */
function encodeNumber(value) {
  const text = String(value);
  return text.length > 15 && Number.isInteger(value) && text !== String(BigInt(value)) ? value.toExponential() : text;
}

/**
 * Unlike JSON.stringify, this never passes one value off as another.
 * @param {unknown} value
 * @param {number} depth
 * @returns {string}
 */
function encode(value, depth) {
  if (typeof value === "string" || typeof value === "boolean" || value === null) return stringify(value);
  if (typeof value === "bigint") return String(value);
  if (typeof value === "number" && Number.isFinite(value)) return encodeNumber(value);
  if (typeof value !== "object" || depth >= MAX_NESTING) throw UNFIT;
  let text = "";
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const items = /** @type {ArrayLike<unknown>} */ (value);
    for (let i = 0; i < items.length; i++) text += (i ? "," : "") + encode(items[i], depth + 1);
    return `[${text}]`;
  }
  if (Object.prototype.toString.call(value) !== "[object Object]") throw UNFIT;
  for (const [key, item] of Object.entries(value)) {
    text += `${text && ","}${stringify(key)}:${encode(item, depth + 1)}`;
  }
  return `{${text}}`;
}

/**
 * @param {unknown} value
 * @returns {string}
 */
function answer(value) {
  try {
    return "=" + encode(value, 0);
  } catch (error) {
    if (error !== UNFIT) throw error;
    return "?" + stringify(inspect(value, { breakLength: Infinity }));
  }
}

/**
 * @param {string} source
 * @returns {Script}
 */
function compile(source) {
  const options = { filename: "solution.js" };
  try {
    return new Script(source, options);
  } catch (error) {
    if (!(error instanceof SyntaxError) || !error.message.includes("'export'")) throw error;
    const blanked = source.replace(/^export(?: +default\b| *\{[^}]*\})?/gm, (words) => words.replace(/./g, " "));
    return new Script(blanked, options);
  }
}

const exported = { exports: {} };
const requireBeside = require("module").createRequire(`${process.cwd()}/solution.js`);
Object.assign(globalThis, { require: requireBeside, module: exported, exports: exported.exports });
const builtins = Object.getOwnPropertyDescriptors(globalThis);

/**
 * Names made by const and let are not properties of anything, so every word of
 * the source is tried. What packed code defines by eval is only among the globals.
 * @param {string} source
 * @returns {Map<string, Function>}
 */
function definitions(source) {
  const added = Object.keys(world).filter((name) => !Object.hasOwn(builtins, name));
  const words = [...new Set(`${source} ${added}`.match(/[a-z_$][\w$]*/gi))].filter((word) => {
    const lazy = Object.hasOwn(builtins, word) && Object.getOwnPropertyDescriptor(globalThis, word)?.get;
    return !KEYWORDS.has(word) && !lazy;
  });
  const values = new Script(`[${words.map((word) => `typeof ${word}=="function"&&${word}`)}]`).runInThisContext();
  const found = new Map(Object.entries(exported.exports ?? {}).filter(([, value]) => typeof value === "function"));
  for (const [i, word] of words.entries()) {
    const inherited = Object.hasOwn(builtins, word) ? builtins[word].value : Reflect.get(Object.prototype, word);
    if (values[i] && values[i] !== inherited) found.set(word, values[i]);
  }
  return found;
}

/** @param {Map<string, Function>} functions */
async function serve(functions) {
  for (;;) {
    const line = readLine();
    const nameEnd = line.indexOf(" ");
    const args = decode(line.slice(line.indexOf(" ", nameEnd + 1)));
    let outcome;
    try {
      const value = functions.get(line.slice(0, nameEnd))?.(...args);
      outcome = answer(value instanceof Promise ? await value : value);
    } catch (error) {
      outcome = "!" + stringify(describe(error));
    }
    reply(outcome);
  }
}

function main() {
  const source = readBlock();
  let failure = "#";
  let functions;
  try {
    const script = compile(source);
    failure = "!";
    script.runInThisContext({ displayErrors: false });
    functions = definitions(source);
  } catch (error) {
    reply(failure + stringify(describe(error)));
    return;
  }
  reply("=" + stringify([...functions.keys()]));
  void serve(functions);
}

main();
