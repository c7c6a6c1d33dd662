import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, doubleTap, faults, groups, linkOf, open, tap, textOf } from "./visit.js";

const openRules = async (link, options) => tap(await open(link, options), "#open-rules");

test("each rule set says what it allows, and what the hand takes under it", async () => {
  const page = await openRules("#hand=666777BR&rules=noip");
  const counts = await page.locator("#presets em").allTextContents();
  assert.deepEqual(counts, ["2 plays", "2 plays", "1 play", "2 plays", "1 play"]);
  assert.deepEqual(await groups(await tap(page, "[value=douzero]")), ["666777BR"]);
});

test("on a phone the common house rules come first, and all the others can be found", async () => {
  const page = await open("#hand=3&rules=rlcard", PHONE);
  await doubleTap(page, "#open-rules");
  assert.equal(await linkOf(page), "#hand=3&rules=rlcard");
  const { y, height } = await page.locator("#more-rules").boundingBox();
  assert.ok(y + height < PHONE.height);
  const shown = () => page.locator("#house label:visible").count();
  assert.deepEqual([await shown(), await textOf(page, "more-rules")], [5, "32 more house rules"]);
  await tap(page, "#more-rules");
  assert.equal(await shown(), 37);
});

test("single house rules change the plan, travel in the link, and can be put back", async () => {
  const page = await openRules("#hand=3344777KK&rules=rlcard");
  await page.selectOption("[name='chains.pair.shortest']", "2");
  await tap(page, "[name='plays.trio_pair']");
  assert.deepEqual((await groups(page)).sort(), ["3344", "777", "KK"]);
  const shared = await open(await linkOf(page));
  assert.deepEqual(
    [await groups(shared), await textOf(shared, "in-force")],
    [await groups(page), "2 changes · rlcard"],
  );
  await page.bringToFront();
  await tap(page, "[name='plays.trio_pair']");
  assert.equal(await textOf(page, "in-force"), "1 change · rlcard");
  await tap(page, "#reset");
  assert.equal(await page.inputValue("[name='chains.pair.shortest']"), "3");
});

test("house rules that contradict each other stay as set, with the reason", async () => {
  const page = await openRules("#hand=34567&chains.solo.shortest=9&chains.solo.longest=6");
  await tap(page, "#more-rules");
  assert.match(await textOf(page, "rules-message"), /longer than the longest/);
  assert.deepEqual(
    [await groups(page), await page.inputValue("[name='chains.solo.shortest']")],
    [[], "9"],
  );
  await page.selectOption("[name='chains.solo.shortest']", "5");
  assert.deepEqual([await groups(page), await faults(page)], [["34567"], []]);
});

test("one or two ranks can be wild, and a view that opens next takes the same rules", async () => {
  const page = await openRules("#hand=345QK");
  await page.selectOption("#wild", "K");
  await page.selectOption("#second-wild", "Q");
  assert.deepEqual(await groups(page), ["345QK"]);
  assert.deepEqual(await page.locator("#plan .wild b").allTextContents(), ["6", "7"]);
  await tap(page, "#close-rules");
  assert.equal(await textOf(await tap(page, "#table-tab"), "in-force"), "K, Q wild · douzero");
});
