import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { ddz, installed, run, web, withGame, write } from "./project.js";

const { Endgame, Game, Solver, landlordChance } = withGame;
const solver = new Solver("rlcard");
const own = new Solver("rlcard", { rankOf: (card) => card.rank });
const cardsOf = (plays) => plays.map((play) => play.cards);
const objects = (ranks) => [...ranks].map((rank, id) => ({ rank, id }));
const stateOf = ({ hands, turn, winner, against, playedBy, passed, played }) => [
  hands,
  turn,
  winner,
  against?.cards,
  playedBy,
  passed,
  played,
];

test("a game keeps the turn, the play to beat and the winner", () => {
  const game = new Game(solver, ["345", 2, "6KK"], { landlord: 2, played: "AA" });
  assert.deepEqual([game.landlord, game.sameSide(0, 1), game.sameSide(0, 2)], [2, true, false]);
  const steps = [
    ["3", [["45", 2, "6KK"], 1, null, "3", 0, false, "AA"]],
    [null, [["45", 2, "6KK"], 2, null, "3", 0, true, "AA"]],
    [["♠6"], [["45", 2, "KK"], 0, null, "6", 2, false, "3AA"]],
    ["pass", [["45", 2, "KK"], 1, null, "6", 2, true, "3AA"]],
    ["", [["45", 2, "KK"], 2, null, undefined, null, false, "36AA"]],
    [solver.readings("KK")[0], [["45", 2, ""], 0, 2, "KK", 2, false, "36AA"]],
  ];
  for (const [move, expected] of steps) {
    game.play(move);
    assert.deepEqual(stateOf(game), expected);
  }
});

test("a refused move says why, and changes nothing", () => {
  const game = new Game(solver, ["349KKK", 9], { against: "5553", wild: "9" });
  const before = stateOf(game);
  const cases = [
    ["AAA3", "illegal_move"],
    ["3", "illegal_move"],
    ["34", "not_a_play"],
    ["KKK9", "ambiguous"],
    ["3Z", "not_a_card"],
  ];
  for (const [move, kind] of cases) assert.throws(() => game.play(move), { kind }, move);
  assert.equal(game.check("KKK9", { reading: "bomb" }).soft, true);
  assert.deepEqual(stateOf(game), before);
});

test("copies go their own way, and one player's view hides the other hands", () => {
  const hands = [objects("34"), objects("56")];
  const game = new Game(own, hands);
  const [copy, view] = [game.clone(), game.seenBy(1)];
  game.play("3");
  assert.deepEqual([copy.hands, copy.turn, view.hands], [hands, 0, [2, hands[1]]]);
  assert.throws(() => view.hint(), { kind: "hidden_cards" });
});

test("a game of own cards gives them back, and takes just those that were chosen", () => {
  const [hand, other] = [objects("3334"), objects("KK")];
  const game = new Game(own, [hand, other, 5]);
  assert.ok(game.moves().every((move) => move.cards.every((card) => hand.includes(card))));
  assert.throws(() => game.play([{ ...hand[2] }]), { kind: "illegal_move" });
  assert.throws(() => game.play([hand[2], hand[2]]), { kind: "too_many_cards" });
  assert.equal(game.play([hand[2]]).cards[0], hand[2]);
  assert.equal(game.play("K").cards[0], other[0]);
  assert.deepEqual(game.hands, [[hand[0], hand[1], hand[3]], [other[1]], 5]);
  const ace = { rank: "A" };
  assert.equal(game.play([ace]).cards[0], ace);
  assert.throws(() => new Game(own, [hand, [hand[0]]]), { kind: "too_many_cards" });
});

test("a sure win is in the player's own cards, and the hint takes it", () => {
  const hand = objects("3BR");
  const game = new Game(own, [hand, 5, 5]);
  assert.deepEqual(cardsOf(game.sureWin()), [hand.slice(1), hand.slice(0, 1)]);
  assert.deepEqual([game.hint().cards, game.hint().winChance], [hand.slice(1), 1]);
  assert.equal(new Game(solver, ["34", 5]).sureWin(), null);
});

test("anyone may hold the unseen cards, wild ones too", () => {
  const hand = "3456789TJQKA2222R";
  const beaten = (play, wild) => new Game(solver, [hand, 17, 20], { wild }).canBeBeaten(play);
  assert.deepEqual(
    [beaten("2222"), beaten("2222", "3"), beaten("R"), beaten("R", "3")],
    [false, false, false, true],
  );
});

test("hints come best first, and a strong hand has the better chance as the landlord", () => {
  const game = new Game(solver, ["3345567889TJQKA22", 17, 18], { landlord: 2, against: "66" });
  const hints = game.hints();
  assert.deepEqual([hints[0], cardsOf(hints).sort()], [game.hint(), ["", "22", "88"]]);
  assert.ok(hints.every(({ winChance }) => winChance > 0 && winChance < 1));
  const chances = ["3345578899TJJQQKK", "TJQKKKAAAA2222BR9"].map((h) => landlordChance(solver, h));
  assert.ok(chances[0] < 0.5 && chances[1] > 0.9, String(chances));
});

const published = `${process.env.DDZ_SHARED}/reference/published_endgames.tsv`;

test(
  "published endgames get their winning moves",
  { skip: !existsSync(published) && "no DDZ_SHARED" },
  () => {
    const rows = readFileSync(published, "utf8").trim().split("\n").slice(1);
    for (const [rules, hands, landlord, against, passed, moves] of rows.map((r) => r.split("\t"))) {
      const options = {
        landlord: +landlord,
        against: against.replace("-", ""),
        passed: passed === "1",
      };
      const found = new Game(new Solver(rules), hands.split(","), options).winningMoves();
      const cards = [...new Set(found.map((move) => move.cards || "pass"))];
      assert.deepEqual(cards.sort(), moves === "-" ? [] : moves.split(" ").sort(), hands);
    }
  },
);

const HARD = ["3445667789TTJQKKA2", "3455677899TJJQKA2B", "33456889TJQQKAA22R"];

test("a search stops at its limit or when it is told to, and never guesses", () => {
  const game = new Game(solver, HARD, { wild: "7" });
  assert.throws(() => game.wins({ workLimit: 100 }), { kind: "not_solved" });
  const heard = [];
  const progress = (work) => heard.push(work) < 3;
  assert.throws(() => game.wins({ progress, memory: 1e6 }), { kind: "not_solved" });
  assert.ok(heard.length === 3 && heard[0] < heard[2], String(heard));
  const mine = new RangeError("mine");
  const throwing = () => {
    throw mine;
  };
  assert.throws(() => game.wins({ progress: throwing }), mine);
  assert.throws(() => new Game(solver, ["3", 1]).wins(), { kind: "hidden_cards" });
});

test("a search that was stopped goes on, and its line of play is a win", () => {
  const game = new Game(solver, ["448999TJJQQAR", "336688TAA22B"]);
  const endgame = new Endgame({ workLimit: 5 });
  assert.throws(() => endgame.wins(game), { kind: "not_solved" });
  endgame.workLimit = null;
  for (const move of endgame.line(game)) game.play(move);
  assert.equal(game.winner, 0);
});

test("a position or an argument that is wrong is refused", () => {
  const cases = [
    [() => new Game(solver, ["3"]), { kind: "bad_position" }],
    [() => new Game(solver, ["3", ""]), { kind: "bad_position" }],
    [() => new Game(solver, ["3", "4"], { turn: 2 }), { kind: "bad_position" }],
    [() => new Game(solver, ["R", "R"]), { kind: "too_many_cards" }],
    [() => new Game(solver, ["3", "4Z"]), { kind: "not_a_card", message: /row 1/ }],
    [() => new Game(solver, ["3", 1.5]), RangeError],
    [() => new Game(solver, ["3", "4"], { turn: 2 ** 32 }), RangeError],
    [() => new Game(solver, ["3", "4"], { landlord: "1" }), TypeError],
    [() => new Game(solver, ["3", "4"], { passed: "no" }), TypeError],
    [() => new Game(solver, ["3", "4"], { agianst: "5" }), TypeError],
    [() => new Game(solver, "3,4"), TypeError],
    [() => new Game(new ddz.Solver("rlcard"), ["3", "4"]), /the same entry/],
    [() => new Game(solver, ["3", "4"]).play(), TypeError],
    [() => new Game(solver, ["3", "4"]).seenBy(2), RangeError],
    [() => new Game(solver, ["3", "4"]).wins({ workLimit: -1 }), RangeError],
    [() => new Endgame().wins(["3", "4"]), TypeError],
  ];
  for (const [call, expected] of cases) assert.throws(call, expected, String(call));
});

test("the example plays a whole game", () => {
  write("autoplay.mjs", readFileSync(`${web}../examples/autoplay.mjs`, "utf8"));
  assert.match(run(process.execPath, "autoplay.mjs"), /^(Player \d: .+\n)+The \w+ wins?\.$/);
});

test("a program that only counts loads nothing of the game", () => {
  const weights = readFileSync(`${web}../crates/ddz-game/hint.weights`).subarray(1000, 1032);
  const moduleIn = (entry) =>
    Buffer.from(String(installed(`esm/${entry}.js`)).match(/"(AGFzbQ[^"]+)"/)[1], "base64");
  const modules = [moduleIn("index"), installed("ddz.wasm"), moduleIn("game")];
  assert.deepEqual(
    modules.map((module) => module.includes(weights)),
    [false, false, true],
  );
});
