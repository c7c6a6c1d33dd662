// The package's union types, made from the library's own lists.
import { readFileSync } from "node:fs";

import * as glue from "../npm/wasm/vector-game/ddz_bg.js";

const union = (names) => names.map((name) => `\n  | ${JSON.stringify(name)}`).join("");

const field = ({ key, description, range }) =>
  `  /** ${description.en}${range ? `, from ${range.join(" to ")}` : ""}. */\n` +
  `  "${key}"${key.startsWith("chains.") ? "?" : ""}: ${range ? "number" : "boolean"};`;

export function namesSource() {
  const module = new WebAssembly.Module(readFileSync("npm/wasm/vector-game/ddz_bg.wasm"));
  glue.__wbg_set_wasm(new WebAssembly.Instance(module, { "./ddz_bg.js": glue }).exports);
  const catalog = JSON.parse(glue.catalog());
  return `// Written by web/build/names.js.
export type Rank =${union(catalog.ranks)};
export type Preset =${union(catalog.presets)};
export type Kind =${union(catalog.kinds.map(([name]) => name))};
export type CostName =${union(catalog.costs)};
export type ErrorKind =${union(catalog.errors)};
export type Argument =${union(catalog.arguments)};
export interface Settings {
${catalog.settings.map(field).join("\n")}
}
`;
}
