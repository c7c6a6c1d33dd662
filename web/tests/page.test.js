// One process, so that the browser starts once.
import "./page/basics.js";
import "./page/contest.js";
import "./page/endgame.js";
import "./page/game.js";
import "./page/hand.js";
import "./page/links.js";
import "./page/rules.js";
import "./page/typing.js";
