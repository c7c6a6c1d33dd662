// The library, as the page and its worker load it.
export * from "../npm/src/manual-game.js";
