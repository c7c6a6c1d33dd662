// Bundles the page into plain files that also work when opened straight from a disk.
import { copyFile, readFile, rm } from "node:fs/promises";

import { build } from "esbuild";

const common = { bundle: true, minify: true, format: "iife", target: "es2022", charset: "utf8" };

const worker = await build({ ...common, entryPoints: ["page/solving/worker.ts"], write: false });

const packed = await readFile("npm/wasm/vector-game/ddz_bg.xz");

await rm("dist", { recursive: true, force: true });
await build({
  ...common,
  entryPoints: ["page/main.ts", "page/style.css"],
  define: {
    WORKER_SOURCE: JSON.stringify(worker.outputFiles[0].text),
    PACKED_MODULE: JSON.stringify(packed.toString("base64")),
  },
  outdir: "dist",
});
await copyFile("page/index.html", "dist/index.html");
