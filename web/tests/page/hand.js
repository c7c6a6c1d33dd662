import assert from "node:assert/strict";
import { test } from "node:test";

import { DECK, PHONE, doubleTap, faults, follow, groups, held, linkOf } from "./visit.js";
import { open, placesOf, tap, textOf } from "./visit.js";

const WITH_BOMB = "34555578TTQKKKAAR";

test("each arrangement says what it does, and its numbers agree", async () => {
  const page = await open(`#hand=${WITH_BOMB}&rules=rlcard&against=2`);
  const explanations = new Set();
  for (const [label, keepsBomb, fewest] of [
    ["Keep bombs", true, /fewest: 7/],
    ["Fewest plays", false, /the fewest/],
    ["As a player would", true, /fewest: 7/],
  ]) {
    const plan = await groups(await tap(page, `#costs >> text=${label}`));
    assert.equal(plan.includes("5555"), keepsBomb, label);
    assert.equal(await textOf(page, "count"), String(plan.length));
    assert.match(await textOf(page, "unit"), fewest);
    const left = page.locator("#replies .group:has([data-cards=R]) .left");
    assert.equal(await left.textContent(), `${plan.length - 1} plays left`);
    explanations.add(await textOf(page, "plan-message"));
  }
  assert.equal(explanations.size, 3);
  assert.match(await linkOf(page), /costs=player/);
});

test("no tap on a plan, a reply or the arrangements takes a card or moves a control", async () => {
  const page = await open(`#hand=${WITH_BOMB}&rules=rlcard&against=3`, { ...PHONE, height: 1200 });
  const controls = () =>
    placesOf(page, "header button, .tools button, #costs button, .keys button");
  const before = await controls();
  for (const target of ["#costs >> text=Keep bombs", "#costs >> text=Fewest", "#plan .card"])
    await doubleTap(page, target);
  await doubleTap(page, "#replies .card");
  assert.deepEqual([await held(page), await controls()], [WITH_BOMB, before]);
});

test("a hand that is too large to keep its bombs is told so, and still gets answers", async () => {
  const page = await open(`#hand=${DECK.slice(0, 26)}&rules=rlcard&costs=keep-bombs&against=3`);
  assert.match(
    await textOf(page, "plan-message"),
    /^“Keep bombs” takes up to 25 cards\. Take some/,
  );
  assert.equal((await groups(page)).join("").length, 26);
  assert.ok((await groups(page, "replies")).includes("4"));
  await tap(page, "[aria-label='Remove 9']");
  assert.match(await textOf(page, "plan-message"), /^Bombs stay whole/);
});

test("every plan can be reached, and their number is true", async () => {
  const page = await open("#hand=455566667999TJQQQK2B&rules=rlcard&plan=1000");
  assert.equal(await textOf(page, "step"), "1,000 / 1,288");
  await doubleTap(page, "#next");
  assert.equal(await textOf(page, "step"), "1,002 / 1,288");
  await follow(page, "#hand=455566667999TJQQQK2B&rules=rlcard&plan=1289");
  assert.equal(await textOf(page, "step"), "1 / 1,288");
  assert.match(await textOf(page, "plan-message"), /no arrangement 1289/);
  await follow(page, `#hand=${DECK}`);
  assert.match(await textOf(page, "step"), /^1 \/ [\d,]+\+$/);
});

test("each reply comes once, with the bombs last", async () => {
  const page = await open("#hand=3457999JQQQKA2&rules=rlcard&against=6663");
  assert.equal((await groups(page, "replies")).length, 2);
  await follow(page, "#hand=3333KK&rules=rlcard&against=99");
  assert.deepEqual(await groups(page, "replies"), ["KK", "3333"]);
  await follow(page, "#hand=3333KK&rules=rlcard&against=BR");
  assert.match(await textOf(page, "replies-title"), /^Nothing in your hand beats it/);
});

test("the play to beat can be read another way, or be a pass", async () => {
  const page = await open("#hand=777888999TJQ&against=333444555666");
  assert.deepEqual(await groups(page, "replies"), []);
  await page.selectOption("#hand-against-reading", "trio_solo_chain:4");
  assert.deepEqual(await groups(page, "replies"), ["777888999TJQ"]);
  for (const pass of ["pass", "不出"]) {
    await page.fill("#hand-against-text", pass);
    assert.match(await textOf(page, "replies-title"), /^Enter a play/);
    assert.deepEqual(await faults(page), []);
  }
});

test("the opponent's wild cards show what they stand for", async () => {
  const page = await open("#hand=3&wild=9&against=45789");
  assert.deepEqual(await page.locator("#hand-against-cards .wild b").allTextContents(), ["6"]);
});

test("a card that one deck cannot have twice gets a warning", async () => {
  const page = await open("");
  const cases = [
    ["R", "R", /red joker/],
    ["TTT", "TT", /: 10/],
    ["♠5 ♥5", "♠5", /♠5/],
    ["♠5 ♥5", "55", /^$/],
  ];
  for (const [hand, against, wanted] of cases) {
    await follow(page, `#${new URLSearchParams({ hand, against })}`);
    assert.match(await textOf(page, "hand-against-message"), wanted);
  }
});
