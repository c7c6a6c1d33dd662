// Builds npm/dist from npm/src and from what wasm-bindgen wrote to npm/wasm.
import { execFileSync } from "node:child_process";
import { copyFile, cp, readFile, rm, writeFile } from "node:fs/promises";

import { build } from "esbuild";

import { withoutExportedGlobals } from "./globals.js";
import { namesSource } from "./names.js";

// wasm-bindgen's own entry imports the module as few bundlers can, so the package uses the glue
// behind it, which has no types of its own.
await writeFile(
  "npm/wasm/vector-game/ddz_bg.d.ts",
  'export * from "./ddz.js";\nexport function __wbg_set_wasm(exports: object): void;\n',
);
await writeFile(
  "npm/wasm/vector-game/ddz_bg.wasm.d.ts",
  "declare const bytes: Uint8Array<ArrayBuffer>;\nexport default bytes;\n",
);
await writeFile("npm/src/names.ts", namesSource());

await rm("npm/dist", { recursive: true, force: true });
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "npm"], {
  stdio: "inherit",
});
// TypeScript takes a declaration's format from the nearest package.json.
await cp("npm/dist/esm", "npm/dist/cjs", { recursive: true });
await writeFile("npm/dist/cjs/package.json", '{ "type": "commonjs" }\n');

const USUAL = { target: "es2022", loader: { ".wasm": "binary" } };
const MANUAL = { target: "es2017", inject: ["npm/src/utf8.ts"] };
const ENTRIES = [
  ["index", "vector-solver", USUAL],
  ["game", "vector-game", USUAL],
  ["manual", "plain-solver", MANUAL, "ddz.wasm"],
  ["manual-game", "plain-game", MANUAL, "ddz-game.wasm"],
];

for (const [entry, folder, settings, moduleName] of ENTRIES) {
  const [glue, module] = ["js", "wasm"].map((end) => `./npm/wasm/${folder}/ddz_bg.${end}`);
  for (const format of ["esm", "cjs"]) {
    await build({
      ...settings,
      entryPoints: [`npm/src/${entry}.ts`],
      alias: { "ddz-wasm": glue, "ddz-wasm/module": module },
      bundle: true,
      charset: "utf8",
      format,
      outdir: `npm/dist/${format}`,
    });
  }
  if (moduleName)
    await writeFile(`npm/dist/${moduleName}`, withoutExportedGlobals(await readFile(module)));
}

await cp("../crates/ddz/tables", "npm/dist/tables", { recursive: true });
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"])
  await copyFile(`../${licence}`, `npm/${licence}`);
