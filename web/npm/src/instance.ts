// Joins wasm-bindgen's glue to an instance, however that was made.
import * as glue from "ddz-wasm";
import { explained } from "./error.js";

export type Imports = Record<string, Record<string, (...values: never[]) => unknown>>;

export interface Instance {
  exports: object;
}

/** wasm-bindgen names what the module imports with two underscores. */
const imported = Object.entries(glue).filter(([name]) => name.startsWith("__"));

/** @internal */
export const imports = { "./ddz_bg.js": Object.fromEntries(imported) } as unknown as Imports;

let hasStarted = false;

/** @internal */
export function start(instance: Instance): void {
  glue.__wbg_set_wasm(instance.exports);
  hasStarted = true;
}

/**
 * Runs code that calls the library, and throws what the library refuses as a `DdzError`.
 * @internal
 */
export function call<Result>(work: () => Result): Result {
  if (!hasStarted) throw new Error("ddz has not been loaded; await load(…) first");
  try {
    return work();
  } catch (thrown) {
    throw thrown instanceof glue.Fault ? explained(JSON.parse(thrown.into_json())) : thrown;
  }
}
