// Times the package on a file of hands, one a line and in order, or else on random deals of 20 cards:
//
//     node web/bench.js [HANDS] [--baseline PROGRAM]
//
// Each line has a feature, its nanoseconds for one hand and for each of many, and a sum of its
// results, with tabs between; `cargo xtask bench` reads them. With a baseline, which is a contest
// program that prints `N ns/hand` on standard error, a line ends with how many times as fast it is.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";

import * as table from "./npm/dist/esm/game.js";
import { Solver } from "./npm/dist/esm/index.js";

const BUDGET_MS = 500;
const CHECKED_HANDS = 200;
const DEALS = 200_000;

const { values, positionals } = parseArgs({
  options: { baseline: { type: "string" } },
  allowPositionals: true,
});
const read = (path, encoding) => readFileSync(new URL(path, import.meta.url), encoding);
const toml = read("../examples/rules/pagat.toml", "utf8");
const compiled = read("npm/dist/tables/douzero.ddzt");

const lines = positionals[0]
  ? readFileSync(positionals[0], "utf8")
  : Array.from({ length: DEALS }, deal).join("\n");
const hands = lines.trim().split("\n");
const baseline = values.baseline && timeBaseline(values.baseline);

function deal() {
  const deck = [...`${[..."3456789TJQKA2"].map((rank) => rank.repeat(4)).join("")}BR`];
  while (deck.length > 20) deck.splice(Math.random() * deck.length, 1);
  return deck.join("");
}

function timeBaseline(program) {
  const card = (rank, suit) =>
    ({ B: "0 1", R: "0 2" })[rank] ?? `${" A23456789TJQK".indexOf(rank)} ${suit}`;
  const cards = hands.flatMap((hand) => [...hand].map((rank, at) => card(rank, (at % 4) + 1)));
  const input = `${hands.length} ${hands[0].length}\n${cards.join("\n")}\n`;
  const { stderr, error } = spawnSync(program, {
    input,
    encoding: "utf8",
    stdio: ["pipe", "ignore", "pipe"],
  });
  const time = parseFloat(stderr);
  if (!time) throw error ?? new Error(`${program} printed no time on standard error`);
  console.log(`baseline\t\t${time}`);
  return time;
}

/** The mean time of `work` on each hand, or on as many as fit the budget. */
function each(work) {
  const started = performance.now();
  let done = 0;
  while (done < hands.length && (done % 100 > 0 || performance.now() - started < BUDGET_MS)) {
    work(hands[done++]);
  }
  return ((performance.now() - started) * 1e6) / done;
}

function feature(name, result, open = () => new Solver("douzero")) {
  const solver = open();
  const one = each(() => {
    const fresh = open();
    result(fresh, hands[0]);
    fresh.free();
  });
  const [, many] = [0, 1, 2].map(() => each((hand) => result(solver, hand))).sort((a, b) => a - b);
  const sum = hands.slice(0, CHECKED_HANDS).reduce((sum, hand) => sum + result(solver, hand), 0);
  const ratio = baseline ? [`${(baseline / many).toPrecision(3)}×`] : [];
  console.log([name, Math.round(one), Math.round(many), sum, ...ratio].join("\t"));
}

const count = (solver, hand) => solver.minPlays(hand);
const plan = (solver, hand) => solver.plan(hand).length;
const moves = (solver, hand) => solver.moves(hand).length;
const withTable = () => Solver.fromTable(compiled);
const withCosts = () => new Solver("douzero", { costs: "player" });

feature("count", count);
feature("plan", plan);
feature("all plans", (solver, hand) => [...solver.plans(hand)].length);
feature("moves", moves);
feature("wild count", (solver, hand) => solver.minPlays(hand, { wild: "9" }));
feature("wild moves", (solver, hand) => solver.moves(hand, { wild: "9" }).length);
feature("rule file", count, () => Solver.fromToml(toml));
feature("count with a table", count, withTable);
feature("moves with a table", moves, withTable);
feature("plan under costs", plan, withCosts);
feature("moves under costs", moves, withCosts);

const suggestions = (solver, hand) => solver.suggestions(hand, { against: "5553" }).length;
const asObjects = (hand) => [...hand].map((rank) => ({ rank }));
feature("hint button", suggestions);
feature("slide", (solver, hand) => solver.largestWithin(hand, hand.slice(3, 11)).cards.length);
feature(
  "plan in own cards",
  (solver, hand) => plan(solver, asObjects(hand)),
  () => new Solver("douzero", { rankOf: (card) => card.rank }),
);

/** A line for the landlord's first turn, with the other hands hidden. */
function gameFeature(name, result) {
  const ask = (solver, hand) => {
    const game = new table.Game(solver, [hand, 17, 17]);
    const found = result(game);
    game.free();
    return found;
  };
  if (hands[0].length <= 20) feature(name, ask, () => new table.Solver("douzero"));
}

gameFeature("new game", (game) => game.turn);
gameFeature("sure win", (game) => game.sureWin()?.length ?? 0);
gameFeature("hint", (game) => game.hint().cards.length);
gameFeature("hint and play", (game) => game.play(game.hint()).cards.length);
gameFeature("hints", (game) => game.hints().length);
