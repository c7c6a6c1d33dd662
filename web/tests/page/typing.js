import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, doubleTap, faces, faults, follow, groups, held, key, open } from "./visit.js";
import { paste, placesOf, settled, tap, textOf } from "./visit.js";

const [HAND, AGAINST] = ["#hand-hand-text", "#hand-against-text"];
const marked = (page) => page.locator("#hand-hand-marks mark").allTextContents();

test("keys replace the example, add to the chosen box, and never move", async () => {
  const page = await open("", PHONE);
  const before = await placesOf(page, "#hand-keypad button");
  await doubleTap(page, key("5"));
  await tap(page, key("T"));
  assert.deepEqual([await page.inputValue(HAND), await groups(page)], ["5 5 10", ["55", "T"]]);
  await tap(page, "#hand-keypad >> text=Play to beat");
  for (const rank of "444") await tap(page, key(rank));
  await tap(page, "[aria-label='Delete the last card']:visible");
  assert.deepEqual(
    [await held(page, "hand-against"), await groups(page, "replies")],
    ["44", ["55"]],
  );
  assert.deepEqual(await placesOf(page, "#hand-keypad button"), before);
});

test("a double tap on a card takes out one", async () => {
  const page = await open("#hand=34567", PHONE);
  assert.equal(await held(await doubleTap(page, "[aria-label='Remove 5']")), "3467");
});

test("Undo takes back only the last change, and Redo brings it back", async () => {
  const page = await open("#hand=");
  const typed = async () => [await page.inputValue(HAND), await page.inputValue(AGAINST)];
  await page.locator(HAND).pressSequentially("345KK");
  await page.locator(AGAINST).pressSequentially("99");
  await tap(page, "[aria-label='Remove 4']");
  const steps = [
    ["#undo", "345KK", "99"],
    ["#undo", "345KK", ""],
    ["#undo", "", ""],
    ["#redo", "345KK", ""],
    ["#redo", "345KK", "99"],
    ["#redo", "35KK", "99"],
  ];
  for (const [button, ...expected] of steps) {
    await tap(page, button);
    assert.deepEqual(await typed(), expected);
  }
});

test("a tap leaves the rest of the text as it was typed, unless it would be misread", async () => {
  const page = await open("");
  const cases = [
    ["10 大王 3", key("K"), "10 大王 3 K"],
    ["10 大王 3", "[aria-label='Remove 3']", "10 大王"],
    ["10，j，大王", "[aria-label='Remove J']", "10，大王"],
    ["2 A O J 10", "[aria-label='Remove A']", "2 O J 10"],
    ["3d 4h", "[aria-label='Remove 4']", "♦3"],
    ["3-4-5", "[aria-label='Remove 4']", "3 5"],
    ["王炸 5", "[aria-label='Remove red joker']", "B 5"],
  ];
  for (const [hand, target, expected] of cases) {
    await follow(page, `#${new URLSearchParams({ hand })}`);
    assert.equal(await (await tap(page, target)).inputValue(HAND), expected);
  }
});

test("the very card that is tapped goes, and the others keep their suits", async () => {
  const page = await open("");
  for (const hand of ["3333", "♠3 ♥3 ♦3", "♥3 3 3"]) {
    for (const place of [0, 1, 2]) {
      await follow(page, `#${new URLSearchParams({ hand })}`);
      const before = await faces(page, "hand-hand");
      await tap(page, `#hand-hand-cards button >> nth=${place}`);
      assert.deepEqual(await faces(page, "hand-hand"), before.toSpliced(place, 1), hand);
      assert.deepEqual(await faces(page, "plan"), before.toSpliced(place, 1));
    }
  }
});

test("an unfinished card is never left out: it gets its message after a paste, Enter or a pause", async () => {
  const page = await open("#hand=");
  const shown = async () => [(await faults(page)).length, await marked(page)];
  for (const last of ["王", "1"]) {
    await page.fill(HAND, "");
    await paste(page, HAND, `3 4 5 ${last}`);
    assert.deepEqual([await shown(), await textOf(page, "count")], [[1, [last]], "–"]);
  }
  await page.fill(HAND, "9 J ");
  const typed = await (
    await settled(page)
  ).$eval(HAND, (box) => {
    box.value += "1";
    box.dispatchEvent(new InputEvent("input", { data: "1" }));
    return [document.querySelectorAll("mark").length, document.querySelectorAll(".stale").length];
  });
  assert.deepEqual(typed, [0, 1]);
  await page.waitForSelector("#hand-hand-marks mark");
  await page.keyboard.type("0 1");
  await page.keyboard.press("Enter");
  assert.deepEqual([await shown(), await held(page)], [[1, ["1"]], "9TJ"]);
});

test("in Chinese an error is all Chinese, in the user's spelling, with no score", async () => {
  const page = await open("", { locale: "zh-CN" });
  const cases = [
    ["hand=3 4 O", /“O”不是一张牌/],
    ["hand=10 10 10 10 10", /第五张 10/],
    ["hand=大王 大王", /大王/],
    ["hand=3d 4 5", /“3d”/],
    ["hand=3333444455556666777788889999TTT&wild=9", /31/],
    ["hand=3&rules=rlcard&chains.four.shortest=3", /航天飞机最少几连/],
  ];
  for (const [link, wanted] of cases) {
    const [fault] = await faults(await follow(page, `#${link}`));
    assert.match(fault, wanted);
    assert.doesNotMatch(fault, /[a-z]{2}/i);
    assert.equal(await textOf(page, "count"), "–", link);
  }
  await follow(page, "#hand=3&against=10 J");
  assert.equal(await textOf(page, "hand-against-message"), "按当前规则，“10 J”还不成牌型。");
});
