// Runs a function from a user's file: FILE NAMES.
// Each line of input is the JSON of a board and the side to move, and gets a line of JSON back.
(async () => {
  const fs = require("node:fs");
  const { createRequire } = require("node:module");
  const { Readable } = require("node:stream");
  const { pathToFileURL } = require("node:url");
  const { inspect } = require("node:util");
  const vm = require("node:vm");

  const file = require("node:path").resolve(process.argv[1]);
  const names = process.argv[2].split(",");
  const questions = require("node:readline").createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  const write = process.stdout.write.bind(process.stdout);
  /** @param {object} reply */
  const send = (reply) => new Promise((done) => write(JSON.stringify(reply) + "\n", done));
  /** @param {unknown} error */
  const failure = (error) => {
    const lines = String(error instanceof Error ? error.stack : error).split("\n");
    const own = lines.filter((line) => !/node:|\[eval\]/.test(line));
    return { error: "it raised an error:\n" + own.join("\n").slice(0, 1500) };
  };

  // The user's code gets no input, and what it prints goes nowhere.
  process.stdout.write = process.stderr.write = () => true;
  Object.defineProperty(process, "stdin", { value: Readable.from([]) });
  // Code written for a page finds a document that takes anything and does nothing.
  /** @type {object} */
  const anything = new Proxy(function () {}, {
    get: (_, key) => {
      if (key === Symbol.toPrimitive) return () => "";
      if (key === Symbol.iterator) return function* () {};
      return key === "length" ? 0 : key === "then" ? undefined : anything;
    },
    set: () => true,
    apply: () => anything,
  });
  const userModule = { exports: {} };
  const page = { document: anything, window: anything, alert: anything, $: anything };
  Object.assign(globalThis, page, { module: userModule, exports: userModule.exports, require: createRequire(file) });

  /** @type {Record<string, unknown>} */
  let exported;
  try {
    const source = fs.readFileSync(file, "utf8");
    if (/^\s*(export|import)\s/m.test(source)) {
      const address = file.endsWith(".mjs")
        ? pathToFileURL(file).href
        : "data:text/javascript," + encodeURIComponent(source);
      exported = await import(address);
    } else {
      vm.runInThisContext(source, { filename: file });
      exported = typeof userModule.exports === "function" ? { default: userModule.exports } : userModule.exports;
    }
  } catch (error) {
    return send(failure(error));
  }
  /** @param {string} name */
  const declared = (name) =>
    /^[\w$]+$/.test(name) ? vm.runInThisContext(`typeof ${name} === "undefined" ? 0 : ${name}`) : 0;
  const found = names.map((name) => [name, exported[name] ?? declared(name)]);
  if (names.length > 1) found.push(["default", exported.default]);
  const usable = found.find(([, it]) => typeof it === "function" && it.length <= 2);
  if (!usable) {
    return send({
      error: `it has no function ${names[0]}(board, player); name the one that picks a move, as in js:FILE:FUNCTION`,
    });
  }
  // Many such functions list the empty cells of a global board, not of the one that they are given.
  const share = vm.runInThisContext(`(given) => {
    try { if (typeof origBoard === "object") origBoard = given; } catch {}
    try { if (typeof board === "object") board = given; } catch {}
  }`);
  await send({ shown: `${usable[0]}(board, player)` });

  for await (const question of { [Symbol.asyncIterator]: () => questions }) {
    try {
      const [board, player] = JSON.parse(question);
      share(board);
      const result = await usable[1](board, player);
      await send({ result, shown: inspect(result).slice(0, 80) });
    } catch (error) {
      await send(failure(error));
    }
  }
  process.exit();
})();
