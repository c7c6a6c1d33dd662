// The manual entry, in a stand-in for a WeChat mini-game. It is written from WeChat's page on
// WXWebAssembly (developers.weixin.qq.com/minigame/dev/guide/performance/perf-webassembly.html).
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createContext, runInContext } from "node:vm";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";

import { ddz, folder, installed, web, withGame } from "./project.js";

const module = installed("ddz.wasm");
const CODE_PACKAGE = {
  "ddz/ddz.wasm": module,
  "ddz/ddz-game.wasm": installed("ddz-game.wasm"),
  "ddz/ddz.wasm.br": brotliCompressSync(module, {
    params: { [constants.BROTLI_PARAM_QUALITY]: 1 },
  }),
};

const WXWebAssembly = {
  async instantiate(path, imports) {
    if (!Object.hasOwn(CODE_PACKAGE, path)) throw new Error("not a path in the code package");
    const bytes = path.endsWith(".br")
      ? brotliDecompressSync(CODE_PACKAGE[path])
      : CODE_PACKAGE[path];
    const made = await WebAssembly.instantiate(bytes, imports);
    // iOS cannot export a Global.
    assert.deepEqual(
      WebAssembly.Module.exports(made.module).filter(({ kind }) => kind === "global"),
      [],
    );
    return made;
  },
};

/** Runs scripts with no globals of a browser or of Node, and with no `eval`. */
function miniGame(entry = "manual.js", console = undefined) {
  const context = createContext(
    { WXWebAssembly, console, module: {} },
    { codeGeneration: { strings: false } },
  );
  const newer = ["WebAssembly", "BigInt", "WeakRef", "FinalizationRegistry", "globalThis"];
  const forget = newer.map((name) => `delete this.${name};`).join("");
  runInContext(`${forget} (function (module) { ${installed(`cjs/${entry}`)} })(module)`, context);
  runInContext(`var require = (path) => path === "./ddz/${entry}" && module.exports`, context);
  return (script) => runInContext(script, context);
}

const awaiting = (code) => `(async () => { ${code} })()`;

const REQUIRE = 'const ddz = require("./ddz/manual.js");';
const loading = (path) =>
  `await ddz.load((imports) => WXWebAssembly.instantiate("${path}", imports));`;

test("the manual's mini-game example runs with no browser globals", async () => {
  const [, example] = readFileSync(`${web}npm/README.md`, "utf8").match(
    /```js\n(.*?WXWebAssembly.*?)```/s,
  );
  const printed = [];
  const game = miniGame("manual-game.js", { log: (line) => printed.push(line) });
  assert.equal(game("typeof TextDecoder + typeof WebAssembly"), "undefinedundefined");
  await game(example);
  assert.deepEqual(printed, [1]);
});

test(
  "the mini-game modules have no vector instructions or reference types",
  { skip: spawnSync("wasm-validate", ["--version"]).error && "no wasm-validate" },
  () => {
    const isValid = (file) => {
      const without = ["--disable-simd", "--disable-reference-types"];
      return spawnSync("wasm-validate", [...without, file]).status === 0;
    };
    const modules = ["ddz.wasm", "ddz-game.wasm"].map(
      (name) => `${folder}/node_modules/ddz/dist/${name}`,
    );
    const withVectors = `${web}npm/wasm/vector-game/ddz_bg.wasm`;
    assert.deepEqual([...modules, withVectors].map(isValid), [true, true, false]);
  },
);

test("a mini-game plays the same game as the usual entry", async () => {
  const moves = ({ Game, Solver }) => {
    const hands = ["334455678889TJQKKA22", "34456799TTJQKAA22", "35667789TJJQQKABR"];
    const [game, made] = [new Game(new Solver("rlcard"), hands, { wild: "7" }), []];
    for (; game.winner === null; game.play(made[0])) made.unshift(game.hint());
    return JSON.stringify([made, new Game(new Solver("rlcard"), ["35599R", "5577AA"]).wins()]);
  };
  const script = `const ddz = require("./ddz/manual-game.js"); ${loading("ddz/ddz-game.wasm")}`;
  const played = await miniGame("manual-game.js")(awaiting(`${script} return (${moves})(ddz);`));
  assert.equal(played, moves(withGame));
});

test("a mini-game gets the usual entry's answers and errors", async () => {
  const questions = (ddz) => {
    const solver = new ddz.Solver("rlcard", { costs: (kind, length) => 9 - length });
    const refusal = (hand) =>
      ddz.readCards(hand).faults.map(({ error }) => [error.kind, error.messages]);
    const moves = solver.moves("♠3 ♥3 3 4 4 5 6 7 8 8 9 小王 大王", { wild: "8" });
    return JSON.stringify([moves, solver.settings, ddz.kindNames(), refusal("３ 🂡 \ud800")]);
  };
  const answers = await miniGame()(
    awaiting(`${REQUIRE} ${loading("ddz/ddz.wasm.br")} return (${questions})(ddz);`),
  );
  assert.equal(answers, questions(ddz));
});

test("it says when it is not loaded, and a failed load can be tried again", async () => {
  const run = miniGame();
  const game = (code) => run(awaiting(code));
  await assert.rejects(game(`${REQUIRE} new ddz.Solver("noip");`), /has not been loaded/);
  await assert.rejects(game(`${REQUIRE} ${loading("elsewhere.wasm")}`), /not a path/);
  const twice = `${loading("ddz/ddz.wasm")} const solver = new ddz.Solver("noip"); ${loading("ddz/ddz.wasm")}`;
  assert.equal(await game(`${REQUIRE} ${twice} return solver.minPlays("333BR");`), 2);
});
