import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { back, faults, follow, groups, held, linkOf, open, reload, tap, textOf } from "./visit.js";

test("a link brings back the plan, the wild rank and the replies", async () => {
  const page = await open("#hand=3456889TJ555&wild=8");
  await page.fill("#hand-against-text", "33");
  await tap(page, "#next");
  const shown = async (page) => [await groups(page), await groups(page, "replies")];
  const [plan, replies] = await shown(page);
  assert.deepEqual([plan.length, replies.includes("55")], [2, true]);
  assert.deepEqual(await shown(await open(await linkOf(page))), [plan, replies]);
  assert.match(await page.textContent("#step"), /^2 \/ /);
});

test("a reload just after typing keeps the edit, and the other views", async () => {
  const page = await open("#view=endgame&hand=3&next=4&rules=rlcard");
  await tap(page, "[data-open=hand]");
  await page.fill("#hand-hand-text", "3 3 10");
  assert.equal(await (await reload(page)).inputValue("#hand-hand-text"), "3 3 10");
  await tap(page, "#table-tab");
  await tap(page, "[data-open=endgame]:not(#table-tab)");
  assert.equal(await held(page, "seat-1"), "4");
});

test("the address catches up after a browser has refused to change it", async () => {
  const page = await open("#hand=");
  await page.evaluate(() => {
    history.replaceState = () => {
      delete history.replaceState;
      throw new DOMException("too many changes", "SecurityError");
    };
  });
  await page.$eval("#hand-hand-text", (box) => {
    box.value = "KK";
    box.dispatchEvent(new Event("input"));
  });
  await page.waitForFunction(() => location.hash.includes("hand=KK"));
});

test("Back returns the hand after a deal, and leaves the language as it is", async () => {
  const page = await open("#hand=3555K&lang=en");
  await tap(page, "[data-deal='17']");
  await tap(page, "#language");
  assert.deepEqual([await held(await back(page)), await textOf(page, "language")], ["3555K", "EN"]);
  assert.equal(await textOf(await reload(page), "language"), "EN");
});

test("links of the second release keep their meaning", async () => {
  const page = await open(
    "#hand=%E2%99%A03+3+4+4+5555+K+%E5%A4%A7%E7%8E%8B&rules=rlcard&chains.pair.shortest=2" +
      "&plays.trio_pair=false&wild=9%2CK&costs=keep-bombs&against=22&reading=pair%3A2&lang=zh",
  );
  assert.deepEqual(await faults(page), []);
  assert.equal(await textOf(page, "in-force"), "癞子 9、K · 改了 2 项 · rlcard");
  assert.equal(await page.textContent("#costs [aria-pressed=true]"), "不拆炸弹");
  assert.deepEqual((await groups(page)).sort(), ["33", "44KR", "5555"]);
  assert.deepEqual(await groups(page, "replies"), ["5555"]);
  await follow(page, "#hand=3R&rules=rlcard&against=BJ");
  assert.deepEqual([await faults(page), await groups(page, "replies")], [[], ["R"]]);
});

test("links of the first release keep their meaning", async () => {
  const page = await open("#hand=666777BR");
  assert.deepEqual(
    [await page.inputValue("#presets :checked"), await groups(page)],
    ["douzero", ["666777BR"]],
  );
  await follow(
    page,
    "#hand=7+7+7+8+8+8+9+9+9+10+J+Q&rules=douzero&against=333444555666&reading=trio_solo_chain%3A4",
  );
  assert.equal(await page.inputValue("#hand-against-reading"), "trio_solo_chain:4");
  await follow(page, "#hand=333D&rules=noip&wild=T&plan=1&lang=zh");
  assert.deepEqual(
    [await groups(page), await page.inputValue("#wild"), await textOf(page, "unit")],
    [["333R"], "T", "次出完\n不能再少了"],
  );
  await follow(page, "#hand=34579&rules=noip&wild=9&against=55&plan=2&lang=zh");
  assert.deepEqual(
    [await groups(page), await groups(page, "replies"), await faults(page)],
    [["34579"], ["79"], []],
  );
  assert.match(await textOf(page, "plan-message"), /没有第 2 种理法/);
});

test("a play that is typed with its kickers apart keeps that reading", async () => {
  const page = await open("#hand=777888999TJQ&against=333444555%2B666");
  assert.equal(await page.inputValue("#hand-against-reading"), "trio_solo_chain:3");
  assert.deepEqual(await groups(page, "replies"), ["777888999TJQ"]);
});

test("a part of a link that is longer than its box takes is refused", async () => {
  const page = await open(`#hand=334&against=${"+".repeat(2000)}3`);
  assert.match((await faults(page))[0], /against=/);
  assert.deepEqual([await held(page), await page.inputValue("#hand-against-text")], ["334", ""]);
});

test("the manual's addresses open", async () => {
  const manual = readFileSync(new URL("../../npm/README.md", import.meta.url), "utf8");
  const [[, hand], [, endgame]] = manual.matchAll(/`(#\w+=.*?)`/g);
  const page = await open(hand);
  assert.deepEqual(await faults(page), []);
  assert.notDeepEqual(await groups(page, "replies"), []);
  await follow(page, endgame);
  assert.deepEqual([await faults(page), await textOf(page, "headline")], [[], "你能赢"]);
});

test("a link that a chat program has changed gives the hand", async () => {
  for (const link of [
    "#hand%3D3555K",
    "#hand%3D3%2B5%2B5%2B5%2BK%26rules%3Dnoip",
    "?from=chat#hand=3555K",
  ]) {
    const page = await open(link);
    assert.deepEqual([await held(page), await faults(page)], ["3555K", []], link);
  }
  const page = await open("?hand=3555K");
  await tap(page, "[aria-label='Remove K']");
  assert.match(await linkOf(page), /hand=3555&/);
  assert.equal(await page.evaluate(() => location.search), "");
});

test("a broken link shows a message, as text, and the page recovers", async () => {
  const page = await open("#garbage");
  assert.match((await faults(page))[0], /garbage/);
  const markup = encodeURIComponent("<img src=x onerror=alert(1)>");
  const keys = [
    "hand",
    "rules",
    "wild",
    "plan",
    "against",
    "reading",
    "costs",
    "lang",
    "view",
    "moves",
    "most_cards",
    "__proto__",
  ];
  for (const part of [
    ...keys.map((key) => `${key}=${markup}`),
    "reading=pair",
    "reading=solo:9",
    "wild=B",
  ]) {
    await follow(page, `#${part}&hand=334&against=3`);
    assert.notDeepEqual(await faults(page), [], part);
    assert.equal(await page.locator("img").count(), 0);
  }
  await follow(page, "#hand=334&against=3&reading=nonsense");
  await page.selectOption("#hand-against-reading", "solo:3");
  assert.deepEqual([await groups(page, "replies"), await faults(page)], [["4"], []]);
});
