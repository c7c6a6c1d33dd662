// The package as a stranger gets it: packed, and installed in an empty folder.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

export const web = fileURLToPath(new URL("../..", import.meta.url));
export const folder = realpathSync(mkdtempSync(join(tmpdir(), "ddz-")));
after(() => rmSync(folder, { recursive: true }));

export const run = (program, ...args) =>
  execFileSync(program, args, { cwd: folder, encoding: "utf8" }).trim();
export const tsc = (...args) => run(`${web}node_modules/.bin/tsc`, "--strict", ...args);
export const installed = (name) => readFileSync(join(folder, "node_modules/ddz/dist", name));

export function write(name, text) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text);
}

write("package.json", '{ "type": "module" }');
run(
  "npm",
  "install",
  "--silent",
  "--offline",
  "--no-audit",
  run("npm", "pack", "--silent", `${web}npm`),
);
write("entry.js", 'export * as ddz from "ddz"; export * as withGame from "ddz/game";');

export const { ddz, withGame } = await import(pathToFileURL(join(folder, "entry.js")));
