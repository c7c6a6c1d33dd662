import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { isFirefox } from "../support.js";
import { DECK, PHONE, dist, follow, groups, held, open, settled, tap, textOf } from "./visit.js";

test("the whole page is under 700 KB compressed", () => {
  const sizes = readdirSync(dist).map((name) => gzipSync(readFileSync(new URL(name, dist))).length);
  assert.ok(sizes.reduce((sum, size) => sum + size) < 700_000, String(sizes));
});

test("it opens straight from a disk, on rlcard, with a hand that is marked as an example", async () => {
  const page = await open("", { site: dist });
  assert.deepEqual([(await groups(page)).length, await textOf(page, "in-force")], [4, "rlcard"]);
  assert.ok(await page.isVisible("#hand-hand-example"));
  await tap(page, "text=Deal 17");
  assert.equal((await groups(page)).join("").length, 17);
  assert.ok(await page.isHidden("#hand-hand-example"));
});

test("it follows the browser's language", async () => {
  const pages = [await open("#hand=BR"), await open("#hand=BR", { locale: "zh-CN" })];
  const kinds = await Promise.all(pages.map((page) => page.textContent("#plan .kind")));
  assert.deepEqual(kinds, ["rocket", "王炸"]);
});

test("it follows the theme", { skip: isFirefox && "BiDi cannot set it" }, async () => {
  const page = await open("");
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await page.emulateMedia({ colorScheme: "dark" });
  assert.notEqual(await background(), light);
  await page.emulateMedia({ colorScheme: "light" });
});

test("the keyboard reaches everything, and the focus outlives its control", async () => {
  const page = await open("#hand=666777B&rules=noip");
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key).then(() => settled(page));
  };
  const focused = () => page.evaluate(() => document.activeElement.id);
  await page.focus("#hand-hand-text");
  await press("Tab", "End", "Enter", "Enter");
  assert.equal(await held(page), "66677");
  await page.focus("#hand-keypad-keys button");
  await press("ArrowRight", "Enter", "Enter");
  assert.equal(await held(page), "4466677");
  await page.focus("#hand-hand-cards [tabindex='0']");
  await press(..."4466677".split("").fill("Enter"));
  assert.deepEqual([await held(page), await focused()], ["", "hand-hand-clear"]);

  await follow(page, "#view=game");
  await page.focus("#be-landlord");
  await press("Enter");
  assert.equal(await focused(), "pass");
  await follow(page, "#view=game&hand=33&next=4&last=5&landlord=0");
  await press("Tab", "Tab", "Tab", "Space", "ArrowRight", "Space", "Shift+Tab", "Enter");
  assert.deepEqual([await textOf(page, "headline"), await focused()], ["You win!", "again"]);
});

test("nothing overflows a small phone sideways, even with large text", async () => {
  const page = await open("", PHONE);
  const overflowing = () =>
    [...document.querySelectorAll("html, dialog, .scroll, .table, .box, .bar, .switch, .moves")]
      .filter((part) => part.scrollWidth > part.clientWidth + 1)
      .map((part) => part.id || part.className || part.tagName);
  const links = [
    `#hand=${DECK}&against=333444555666777889TJ`,
    "#view=game&rules=rlcard",
    "#view=game&landlord=0",
    "#view=endgame",
    "#view=endgame&hand=3456789TJQKA&next=3456789TJQKA2&last=22BR&moves=3456789TJQK&manual=true",
    "#view=contest",
    "#hand=3&wild=7,8",
  ];
  for (const size of ["100%", "200%"]) {
    await page.evaluate((size) => (document.documentElement.style.fontSize = size), size);
    for (const link of links) {
      await follow(page, link);
      assert.deepEqual(await page.evaluate(overflowing), [], `${link} at ${size}`);
    }
  }
  await tap(page, "#open-rules");
  await tap(page, "#more-rules");
  assert.deepEqual(await page.evaluate(overflowing), []);
});

test("a worker that is stuck on an old hand is replaced", async () => {
  const page = await open("#hand=33");
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = () => (Worker.prototype.postMessage = postMessage);
  });
  await page.click("#hand-keypad [data-add='3']");
  assert.ok(await page.isVisible("#hand-view.stale"));
  await page.click("#hand-keypad [data-add='4']");
  assert.deepEqual(await groups(page), ["3334"]);
});
