// One process, so that the package is packed and installed once.
import "./package/bundlers.js";
import "./package/calls.js";
import "./package/costs.js";
import "./package/errors.js";
import "./package/game.js";
import "./package/manuals.js";
import "./package/mini-game.js";
