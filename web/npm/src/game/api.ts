// What the two entries with the game add.
export type { EndgameOptions } from "./endgame.js";
export { Endgame } from "./endgame.js";
export type { GameOptions, Hint, MoveOptions } from "./game.js";
export { Game, landlordChance } from "./game.js";
