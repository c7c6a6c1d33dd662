// `ddz/game` for hosts that load WebAssembly in a way of their own. Its module is `ddz-game.wasm`.
export * from "./manual.js";
export * from "./game/api.js";
