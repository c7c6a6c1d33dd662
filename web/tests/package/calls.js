import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { ddz, installed, web } from "./project.js";

const { Solver, presets } = ddz;
const solver = new Solver("douzero");
const cardsOf = (plays) => plays.map((play) => play.cards);

test("each preset has its own counts and description", () => {
  const counts = presets().map((name) => [name, new Solver(name).minPlays("666777BR")]);
  const expected = { noip: 2, rlcard: 2, douzero: 1, openspiel: 2, botzone: 1 };
  assert.deepEqual(Object.fromEntries(counts), expected);
  assert.equal(
    new Set(presets().flatMap((name) => Object.values(ddz.describePreset(name)))).size,
    10,
  );
});

test("rules come from a file or from values", () => {
  const file = Solver.fromToml('name = "ours"\nbase = "noip"\nchains.pair.shortest = 2');
  const values = new Solver("noip", { settings: { "chains.pair.shortest": 2 } });
  assert.deepEqual([file.name, file.minPlays("3344")], ["ours", 1]);
  assert.deepEqual([values.name, values.settings], ["custom", file.settings]);
  assert.deepEqual(
    ddz.settings().flatMap(({ key }) => (key in values.settings ? [] : [key])),
    ["chains.four.shortest", "chains.four.longest"],
  );
  assert.equal(new Solver("noip", { settings: { "plays.trio_pair": false } }).minPlays("33344"), 2);
});

test("a rule file is read as Windows saves it", () => {
  const text = '\ufeff# 家规\r\nname = "家规"\r\nbase = "noip"\r\nchains.pair.shortest = 2\r\n';
  assert.deepEqual(
    [Solver.fromToml(text).name, Solver.fromToml(text).minPlays("3344")],
    ["家规", 1],
  );
});

test("a play has the fields of every other interface", () => {
  assert.deepEqual(solver.readings("3KK9", { wild: "9" })[0], {
    kind: "trio_solo",
    cards: "39KK",
    as: "3KKK",
    body: "KKK",
    kickers: "3",
    layout: "KK93",
    wilds: "9",
    rank: "K",
    length: 1,
    soft: false,
    reading: "trio_solo:K",
  });
});

test("changing a play changes no later answer", () => {
  for (const plays of [() => solver.plan("3555K"), () => solver.moves("3555K")]) {
    const before = structuredClone(plays());
    plays().forEach((play) => (play.cards = "spoilt"));
    assert.deepEqual(plays(), before);
  }
});

test("plays stay right when their numbering starts again", () => {
  const [before, plans] = [[...solver.plans("3555K")], solver.plans("3555K")];
  const first = plans.next().value;
  const seen = new Set();
  for (const wild of "3456789TJQKA") {
    for (const move of solver.moves(
      `${"3456789TJQKA".replace(wild, "").repeat(2)}${wild.repeat(4)}`,
      { wild },
    )) {
      assert.equal([...move.layout].sort().join(), [...move.cards].sort().join());
      seen.add(wild + move.cards + move.reading);
    }
  }
  assert.ok(seen.size > 50_000, `${seen.size} plays`);
  assert.deepEqual([first, ...plans], before);
});

test("plans come back in the caller's own cards, each used once", () => {
  const cards = [..."3344556678"].map((rank, id) => ({ rank, id }));
  for (const plan of solver.plans(cards, { rankOf: (card) => card.rank, wild: "8" })) {
    assert.deepEqual(
      plan.flatMap((play) => play.cards).sort((a, b) => a.id - b.id),
      cards,
    );
  }
  const [play] = solver.plan(["♦9", "♠3", "♥4", "♣5", "♠7"], { wild: "9" });
  assert.deepEqual([play.cards, play.as], [["♠3", "♥4", "♣5", "♦9", "♠7"], "34567"]);
  assert.deepEqual(cardsOf(solver.plan(["3d", "3D", "BJ", "RJ"])), [
    ["3d", "3D"],
    ["BJ", "RJ"],
  ]);
});

test("a solver takes rankOf once, and one object cannot be two cards", () => {
  const own = new Solver("rlcard", { rankOf: (card) => card.rank });
  const [three, four] = [
    { rank: "3", other: "5" },
    { rank: "4", other: "5" },
  ];
  assert.deepEqual([own.minPlays([three, four]), own.beats([four], [three])], [2, true]);
  assert.equal(own.minPlays([three, four], { rankOf: (card) => card.other }), 1);
  assert.throws(() => own.plan([three, four, three]), {
    kind: "too_many_cards",
    place: { argument: "hand", row: 2 },
  });
  assert.equal(solver.minPlays([3, 3], { rankOf: String }), 1);
});

test("the buttons give plays in the very cards that were touched", () => {
  const rlcard = new Solver("rlcard");
  assert.equal(rlcard.suggestions("3457999JQQQKA2", { against: "6663" }).length, 2);
  const hand = ["♠3", "♥3", "♠4", "♠5", "♠6", "♠7", "♠9", "♥9", "♦9"];
  assert.deepEqual(rlcard.largestWithin(hand, hand.slice(1, 7)).cards, hand.slice(1, 6));
  assert.deepEqual(rlcard.bestContaining(hand, ["♦9"], { against: "88" }).cards, ["♦9", "♠9"]);
  assert.equal(rlcard.largestWithin("3399", "33", { against: "88" }), null);
  assert.throws(() => rlcard.bestContaining(hand, ["♣9"]), {
    place: { argument: "cards", row: 0 },
  });
});

test("no two cards of an array run together as another", () => {
  const ranks = [..."3456789TJQKA2BR"];
  for (const cards of ranks.flatMap((first) =>
    ranks.filter((r) => r !== first).map((r) => [first, r]),
  )) {
    assert.deepEqual(cardsOf(solver.plan(cards)).flat().sort(), [...cards].sort());
  }
});

test("moves answer cards, a play, or a named reading", () => {
  const [hand, against] = ["777888999TJQ", "333444555666"];
  assert.deepEqual(
    solver.moves(hand, { against }).map((move) => move.kind),
    ["pass"],
  );
  const named = solver.moves(hand, { against, reading: "trio_solo_chain" });
  assert.deepEqual([named[0].cards, named[0].playsLeft], [hand, 0]);
  assert.deepEqual(solver.moves(hand, { against: solver.readings(against)[1] }), named);
  assert.deepEqual(solver.moves(["♥4", "♠4"], { against: ["♦3"] })[0].cards, ["♥4"]);
});

test("no cards and every way to pass are a free lead", () => {
  const [pass] = solver.moves("3", { against: "4" });
  for (const against of [undefined, null, "", " ", [], "pass", "不出", pass]) {
    assert.deepEqual(solver.moves("334", { against, reading: "pair" }), solver.moves("334"));
    assert.equal(solver.playToBeat(against), null);
  }
});

test("beats takes cards or plays", () => {
  const [chain, winged] = solver.readings("444555666777");
  const table = solver.playToBeat("333444555666", { reading: "trio_solo_chain:3" });
  const cases = [
    [true, "TT", "99"],
    [false, "99", "99"],
    [false, "TTT", "99"],
    [false, "TJ", "99"],
    [false, "", "99"],
    [false, "pass", "33"],
    [true, "RJ", "BJ"],
    [false, solver.moves("3", { against: "4" })[0], null],
    [true, "3333", ["♠A", "♥A"]],
    [true, "3", null],
    [false, "34", "pass"],
    [true, "444555666777", table],
    [true, winged, table],
    [false, chain, table],
    [false, "AAA9", "3333", { wild: "9" }],
    [true, "3333", "AAA9", { wild: "9" }],
  ];
  for (const [expected, ...call] of cases)
    assert.equal(solver.beats(...call), expected, JSON.stringify(call));
});

test("two ranks can be wild, and make long bombs", () => {
  for (const wild of ["9,10", ["T", "9"]]) assert.equal(solver.minPlays("3459T", { wild }), 1);
  const long = new Solver("rlcard", { settings: { "plays.long_bomb": true } });
  const [bomb] = long.readings("333378", { wild: "7,8" });
  assert.deepEqual([bomb.kind, bomb.length, bomb.as], ["long_bomb", 6, "333333"]);
  assert.ok(long.beats(bomb, "22227", { wild: "7,8" }));
});

test("a table gives the answers of the search", () => {
  const hands = [
    "33344456",
    "3334445679TJQK22",
    "344455567789TJKK222B",
    "33344455566677788899TTJQKA2BR",
  ];
  for (const name of presets()) {
    const [quick, plain] = [Solver.fromTable(installed(`tables/${name}.ddzt`)), new Solver(name)];
    assert.equal(quick.name, name);
    for (const hand of hands) assert.deepEqual(quick.moves(hand), plain.moves(hand));
    quick.free();
  }
  const buffer = new Uint8Array(installed("tables/noip.ddzt")).buffer;
  assert.equal(Solver.fromTable(buffer, { costs: () => 3 }).minCost("333BR"), 6);
});

test("typed text is read card by card, past its mistakes", () => {
  const { cards, faults } = ddz.readCards("♥10 O 大王 1");
  assert.deepEqual(cards, [
    { rank: "T", suit: "♥", characters: [0, 3] },
    { rank: "R", suit: null, characters: [6, 8] },
  ]);
  const places = faults.map(({ error, isUnfinished }) => [error.place.characters, isUnfinished]);
  assert.deepEqual(places, [
    [[4, 5], false],
    [[9, 10], true],
  ]);
});

const official = `${process.env.DDZ_SHARED}/contest/official`;

test(
  "the contest's official tests get their answers",
  { skip: !existsSync(official) && "no DDZ_SHARED" },
  () => {
    const noip = new Solver("noip");
    for (let number = 1; number <= 20; number++) {
      const [input, answers] = ["in", "ans"].map((end) =>
        readFileSync(`${official}/landlords${number}.${end}`, "utf8"),
      );
      const counts = ddz.readContest(input).map((hand) => noip.minPlays(hand));
      assert.deepEqual(counts, answers.trim().split(/\s+/).map(Number));
    }
  },
);

test("a contest test is read as Windows saves it", () => {
  const sample = readFileSync(`${web}../examples/sample.in`, "utf8");
  assert.deepEqual(
    ddz.readContest(`\ufeff${sample.replaceAll("\n", " \r\n")}\r\n`),
    ddz.readContest(sample),
  );
});
