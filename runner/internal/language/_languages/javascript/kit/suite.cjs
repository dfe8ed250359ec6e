// Runs a Codewars test file on Mocha. docs/languages.md has the protocol.
"use strict";

require("./blocking.cjs");
const { readBlock, reply, describe } = require("./wire.cjs");
const { Script, compileFunction } = require("vm");
const { inspect } = require("util");
const fs = require("fs");
// A golfed solution may assign to any global.
const { Error, Object, Proxy, Reflect, Set, String, process, setTimeout } = globalThis;
const { stringify } = JSON;

const LINGER_MS = 1000;

/**
 * Loads one of the installed packages, whose types are not at hand.
 * @type {(name: string) => any}
 */
const installed = require;
const Mocha = installed("mocha");
const chai = installed("chai");
const compat = installed("@codewars/test-compat");

/** @typedef {{ actual?: unknown, expected?: unknown }} Values */
/** @typedef {{ titlePath(): string[] }} Runnable */

/** @type {Values | undefined} of the last assertion that is not yet reported */
let asserted;

const chaiAssert = chai.Assertion.prototype.assert;
/** @param {unknown[]} args */
chai.Assertion.prototype.assert = function (...args) {
  asserted = args[3] === undefined ? {} : { expected: args[3], actual: args.length > 4 ? args[4] : this._obj };
  return chaiAssert.apply(this, args);
};

/**
 * Makes calls of a function, and of its methods, count as assertions.
 * @param {Function} assertion
 * @returns {Function}
 */
function counted(assertion) {
  return new Proxy(assertion, {
    apply(target, self, args) {
      asserted = {};
      return Reflect.apply(target, self, args);
    },
    get(target, name) {
      const member = Reflect.get(target, name);
      return typeof member === "function" && /^[a-z]/.test(String(name)) ? counted(member) : member;
    },
  });
}

/** The older framework's object, which tests may use without requiring it. */
const Test = { ...compat, pass: counted(compat.pass), inspect };

/**
 * @param {string} name
 * @returns {unknown}
 */
function requireForTests(name) {
  if (name === "@codewars/test-compat") return Test;
  try {
    return /^(node:)?assert(\/strict)?$/.test(name) ? counted(installed(name)) : installed(name);
  } catch (error) {
    // Node goes on to list the files that asked, which are birdie's own.
    if (error instanceof Error) error.message = error.message.replace(/\nRequire stack:[^]*/, "");
    throw error;
  }
}

/**
 * @param {Values} values
 * @param {boolean} whole
 * @returns {Values}
 */
function shown({ actual, expected }, whole) {
  if (actual === undefined && expected === undefined) return {};
  if (whole && typeof actual === "string" && typeof expected === "string") return { actual, expected };
  const limits = whole ? { depth: Infinity, maxArrayLength: Infinity, maxStringLength: Infinity } : { maxStringLength: 200 };
  return { actual: inspect(actual, { sorted: true, ...limits }), expected: inspect(expected, { sorted: true, ...limits }) };
}

/**
 * A test that asserted nothing proves nothing, and is left out.
 * @param {string[]} path
 */
function pass(path) {
  if (asserted) reply("=" + stringify({ path, passed: true, ...shown(asserted, false) }));
  asserted = undefined;
}

/**
 * @param {string[]} path
 * @param {unknown} error
 */
function fail(path, error) {
  const { name, code, showDiff, expected } = Object(error);
  if (code === "MODULE_NOT_FOUND" && /^(tests|preloaded)\./.test(describe(error))) return reply("#" + stringify(describe(error)));
  const crashed = name !== "AssertionError";
  const values = crashed || (showDiff === false && expected === undefined) ? {} : shown(Object(error), true);
  reply("=" + stringify({ path, crashed, message: describe(error).replace("AssertionError: ", ""), ...values }));
  asserted = undefined;
}

/**
 * Golf katas measure the solution, which the site keeps in a file.
 * @param {string} solution
 */
function offerSource(solution) {
  const { readFileSync } = fs;
  fs.writeFileSync("solution.txt", solution);
  /** @type {(path: unknown, ...rest: unknown[]) => unknown} */
  const redirected = (path, ...rest) =>
    Reflect.apply(readFileSync, fs, [/^\/(workspace|home\/codewarrior)\/solution\.txt$/.test(String(path)) ? "solution.txt" : path, ...rest]);
  Object.assign(fs, { readFileSync: redirected });
}

/**
 * As on the site, the three files share one scope, and the tests have their own within it.
 * @returns {Function | undefined} the tests, unless loading failed
 */
function load() {
  const [solution, tests, preloaded] = [readBlock(), readBlock(), readBlock()];
  if (/solution\.txt/.test(tests + preloaded)) offerSource(solution);
  let failure = "#";
  try {
    const suite = compileFunction(tests, ["require"], { filename: "tests.js" });
    const scripts = [new Script(preloaded, { filename: "preloaded.js" }), new Script(solution, { filename: "solution.js" })];
    failure = "!";
    for (const script of scripts) script.runInThisContext({ displayErrors: false });
    return suite;
  } catch (error) {
    reply(failure + stringify(describe(error)));
    return undefined;
  }
}

/** Mocha hands each rejection on to other listeners, which so hear of it twice. */
const strays = new Set();

/** @param {unknown} error was raised where no test was waiting for it */
function failStray(error) {
  if (!strays.has(error)) fail(["outside any test"], error);
  strays.add(error);
}

/** Ends the suite once assertions that no test waited for have had their chance. */
function linger() {
  const end = () => reply(".");
  process.removeAllListeners("uncaughtException").on("uncaughtException", failStray).once("beforeExit", end);
  setTimeout(end, LINGER_MS).unref();
}

function main() {
  Error.stackTraceLimit = 50;
  chai.config.includeStack = true;
  const mocha = new Mocha({ timeout: 0, fullTrace: true, reporter: function () {} });
  mocha.suite.emit("pre-require", globalThis, "tests.js", mocha);
  for (const name of ["describe", "it", "before", "after"]) Object.assign(Test, { [name]: Reflect.get(globalThis, name) });
  const exported = { exports: {} };
  Object.assign(globalThis, { require: requireForTests, module: exported, exports: exported.exports, Test });
  const tests = load();
  if (!tests) return;
  asserted = undefined;
  try {
    tests(requireForTests);
    pass([]);
  } catch (error) {
    fail([], error);
  }
  process.on("unhandledRejection", failStray);
  mocha
    .run(linger)
    .on("test", (/** @type {Runnable} */ test) => reply(">" + stringify(test.titlePath())))
    .on("pass", (/** @type {Runnable} */ test) => pass(test.titlePath()))
    .on("fail", (/** @type {Runnable} */ test, /** @type {unknown} */ error) => fail(test.titlePath(), error));
}

main();
