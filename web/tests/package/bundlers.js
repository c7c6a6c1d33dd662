// Each bundler and runtime, with its default settings.
import assert from "node:assert/strict";
import { renameSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { launch, serve } from "../support.js";
import { folder, run, tsc, web, write } from "./project.js";

const IMPORT = 'import { Solver } from "ddz";';
const COUNT = 'new Solver("noip").minPlays("333BR")';
const esbuild = (...args) =>
  run(`${web}node_modules/.bin/esbuild`, "--bundle", "--log-level=error", ...args);

const launched = launch();
after(async () => (await launched).close());

async function titleAt(url) {
  const page = await (await launched).newPage();
  await page.goto(url);
  await page.waitForFunction(() => document.title);
  return page.title().finally(() => page.close());
}

async function titleOf(site) {
  const server = await serve(join(folder, site));
  return titleAt(`${server.url}/index.html`).finally(server.close);
}

function writeApp(app) {
  write(`${app}/index.html`, '<!doctype html><script type="module" src="./main.js"></script>');
  write(`${app}/worker.js`, `${IMPORT} postMessage(${COUNT});`);
  write(
    `${app}/main.js`,
    `${IMPORT}
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => (document.title = [${COUNT}, data]);`,
  );
}

for (const vite of ["vite5", "vite6", "vite7"]) {
  test(`${vite} builds a page and a worker`, async () => {
    writeApp(vite);
    run(
      process.execPath,
      `${web}node_modules/${vite}/bin/vite.js`,
      "build",
      vite,
      "--logLevel",
      "error",
    );
    assert.equal(await titleOf(`${vite}/dist`), "2,2");
  });
}

test("Vite's development server serves it", async (context) => {
  writeApp("dev");
  const { createServer } = await import("vite7");
  const server = await createServer({
    root: join(folder, "dev"),
    logLevel: "error",
    server: { host: "127.0.0.1" },
  });
  context.after(() => server.close());
  assert.equal(await titleAt((await server.listen()).resolvedUrls.local[0]), "2,2");
});

test("esbuild bundles it for a browser", async () => {
  write("script/main.js", `${IMPORT} document.title = ${COUNT};`);
  write("script/index.html", '<!doctype html><script src="out.js"></script>');
  esbuild("script/main.js", "--outfile=script/out.js");
  assert.equal(await titleOf("script"), "2");
});

test("a browser imports it with no bundler", async () => {
  const source = IMPORT.replace("ddz", "/node_modules/ddz/dist/esm/index.js");
  write(
    "index.html",
    `<!doctype html><script type="module">${source} document.title = ${COUNT};</script>`,
  );
  assert.equal(await titleOf("."), "2");
});

test("esbuild's bundle for Node runs with the package gone", (context) => {
  write("server.js", `${IMPORT} console.log(${COUNT});`);
  esbuild("server.js", "--platform=node", "--outfile=server.cjs");
  const [present, gone] = [join(folder, "node_modules"), join(folder, "gone")];
  renameSync(present, gone);
  context.after(() => renameSync(gone, present));
  assert.equal(run(process.execPath, "server.cjs"), "2");
});

for (const [name, node] of [
  ["this Node", process.execPath],
  ["Node 18", process.env.DDZ_NODE_18],
]) {
  test(
    `${name} requires it and imports it`,
    { skip: !node && "DDZ_NODE_18 names no program" },
    () => {
      write("required.cjs", `const { Solver } = require("ddz"); console.log(${COUNT});`);
      write("imported.mjs", `${IMPORT} console.log(${COUNT});`);
      assert.deepEqual([run(node, "required.cjs"), run(node, "imported.mjs")], ["2", "2"]);
      const hint = 'new Game(new Solver("noip"), ["3BR", 5]).hint().cards';
      write("game.cjs", `const { Game, Solver } = require("ddz/game"); console.log(${hint});`);
      assert.equal(run(node, "game.cjs"), "BR");
    },
  );
}

test("TypeScript compiles it as CommonJS, by either way of finding modules", () => {
  write(
    "typed.cts",
    `${IMPORT} import { load } from "ddz/manual"; import { Game } from "ddz/game";
    console.log(${COUNT}, typeof load, typeof Game);`,
  );
  for (const module of ["node16", "commonjs"]) {
    tsc("--module", module, "--target", "es2017", "typed.cts");
    assert.equal(run(process.execPath, "typed.cjs"), "2 function function");
  }
});
