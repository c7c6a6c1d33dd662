// The entry `ddz/game`: all that `ddz` has, on a module that also knows the whole table.
export * from "./index.js";
export * from "./game/api.js";
