// The usual entry. The module's bytes are in the script and start at once, so that no bundler has
// to find a file or to allow a top-level `await`.
import bytes from "ddz-wasm/module";
import { imports, start } from "./instance.js";

start(new WebAssembly.Instance(new WebAssembly.Module(bytes), imports));

export * from "./api.js";
