// The manual's examples, and the package's types.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

import { run, tsc, web, write } from "./project.js";

/** Turns each `call; // → value` into a check, of the types too. */
function checked(code) {
  const checks = code.replace(/^(.*); \/\/ → (.*)$/gm, "same($1, $2);");
  assert.notEqual(checks, code);
  return `${checks}\nfunction same<T>(found: T, shown: T) {
    if (JSON.stringify(found) !== JSON.stringify(shown)) throw new Error(JSON.stringify(found));
  }`;
}

const FIRST_RELEASE = `import { Solver, presets } from "ddz";
presets(); // → ["noip", "rlcard", "douzero", "openspiel", "botzone"]
const solver = new Solver("douzero");
solver.minPlays("33344456"); // → 1
solver.plan("3555K").map((play) => play.cards); // → ["3555", "K"]
[...solver.plans("3555K")].length; // → 2
solver.moves("34567QQ", { against: "99" })[0].playsLeft; // → 1
solver.plan("34579", { wild: "9" })[0].as; // → "34567"
const house = Solver.fromToml('base = "douzero"\\nchains.pair.shortest = 2');
house.minPlays("3344"); // → 1
solver.plan(["♥5", "♠3", "♦5", "♣5"])[0].cards; // → ["♥5", "♦5", "♣5", "♠3"]
const cards = [{ id: 17, face: "7" }, { id: 53, face: "大王" }, { id: 18, face: "7" }];
const plan = solver.plan(cards, { rankOf: (card) => card.face });
plan.map((play) => play.cards.map((card) => card.id)); // → [[17, 18], [53]]`;

const SECOND_RELEASE = `import { Solver } from "ddz";
const solver = new Solver("rlcard");
solver.beats("10 10", "99"); // → true
solver.minPlays("345QK", { wild: ["Q", "K"] }); // → 1
const house = new Solver("rlcard", { settings: { "chains.pair.shortest": 2, "plays.long_bomb": true } });
house.settings["plays.trio_pair"]; // → true
Solver.fromToml('base = "rlcard"\\nplays.trio_pair = false').minPlays("33344"); // → 2
const kinds = (solver: Solver) => solver.plan("555579").map((play) => play.kind);
kinds(solver); // → ["four_two_solo"]
kinds(new Solver("rlcard", { costs: "player" })); // → ["solo", "solo", "bomb"]`;

const MISSPELT = `import { Solver, type DdzError } from "ddz";
// @ts-expect-error
new Solver("douzerro");
// @ts-expect-error
new Solver("noip", { settings: { "plays.bmob": true } });
// @ts-expect-error
new Solver("noip", { costs: "playr" });
// @ts-expect-error
new Solver("noip").plan("3")[0].kind === "solos";
// @ts-expect-error
new Solver("noip").moves("3", { aginst: "4" });
// @ts-expect-error
(error: DdzError) => error.kind === "no_card";
import * as table from "ddz/game";
const game = new table.Game(new table.Solver("noip"), [[{ id: 1 }], 17]);
game.play(game.hint()).cards[0].id;
// @ts-expect-error
game.hint().cards[0].face;`;

/** Each page with examples in TypeScript is one program. */
function examples() {
  const docs = readdirSync(`${web}../docs`).map((name) => `docs/${name}`);
  const pages = ["README.md", "README.zh-CN.md", "web/npm/README.md", ...docs];
  const blocks = (page) => [
    ...readFileSync(`${web}../${page}`, "utf8").matchAll(/```ts\n(.*?)```/gs),
  ];
  const programOf = (page) =>
    blocks(page)
      .map(([, block]) => block)
      .join("\n");
  return pages
    .filter((page) => page.endsWith(".md"))
    .map(programOf)
    .filter(Boolean);
}

test("the manual's examples and the releases' give their values, and typos do not compile", () => {
  const programs = [FIRST_RELEASE, SECOND_RELEASE, ...examples()].map((code, index) => {
    write(`example${index}.ts`, checked(code));
    return `example${index}`;
  });
  write("misspelt.ts", MISSPELT);
  const node = ["--typeRoots", `${web}node_modules/@types`, "--types", "node"];
  tsc("--module", "nodenext", ...node, "misspelt.ts", ...programs.map((name) => `${name}.ts`));
  for (const name of programs) run(process.execPath, `${name}.js`);
});
