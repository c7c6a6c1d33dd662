import assert from "node:assert/strict";
import { test } from "node:test";

import { groups, held, open, paste, reload, tap, textOf } from "./visit.js";

/** 333BR and 34567. Under the contest's rules the first takes two plays. */
const TEST = "2 5\n3 1\n3 2\n3 3\n0 1\n0 2\n3 1\n4 1\n5 1\n6 1\n7 1\n";

test("a test gets numbered answers and plans under the contest's rules, and a reload keeps it", async () => {
  const page = await open("#rules=botzone&wild=3&costs=player");
  await tap(page, "[data-open=contest]");
  await page.fill("#test", TEST);
  await reload(page);
  assert.deepEqual(
    [await textOf(page, "numbers"), await textOf(page, "answers")],
    ["1\n2", "2\n1"],
  );
  assert.deepEqual(await groups(page, "test-plans"), ["333", "BR", "34567"]);

  await page.fill("#test", `101 1\n${"13 1\n".repeat(101)}`);
  assert.equal(await textOf(page, "answers"), Array(101).fill(1).join("\n"));
  assert.match(await textOf(page, "test-message"), /first 100 hands/);
});

test("Copy gives the answers alone, or selects them where there is no clipboard", async () => {
  const page = await paste(await open("#view=contest"), "#test", TEST);
  await page.evaluate(
    () => (navigator.clipboard.writeText = async (text) => (window.copied = text)),
  );
  await tap(page, "#copy");
  assert.equal(await page.evaluate(() => window.copied), "2\n1\n");
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await tap(page, "#copy");
  assert.equal(await page.evaluate(() => String(getSelection())), "2\n1");
});

test("a faulty test gets no answers, and a way to its line, in either language", async () => {
  const page = await open("#view=contest");
  await page.fill("#test", `100 1\n${"13 1\n".repeat(80)}14 1\n${"13 1\n".repeat(19)}`);
  assert.equal(await textOf(page, "answers"), "");
  assert.match(await textOf(page, "test-message"), /^line 82/);
  await tap(page, "text=Go to line 82");
  const [selected, isInSight] = await page.$eval("#test", (box) => [
    box.value.slice(box.selectionStart, box.selectionEnd),
    box.scrollTop < 81 * 24 && box.scrollTop + box.clientHeight > 82 * 24,
  ]);
  assert.deepEqual([selected, isInSight], ["14 1", true]);
  await tap(page, "#language");
  assert.match(await textOf(page, "test-message"), /^第 82 行[^a-z]+$/);
});

test("a test that is pasted as a hand comes here, even a faulty one", async () => {
  const page = await open("#hand=KK");
  const tests = [
    [TEST, "2\n1"],
    [TEST.replaceAll("\n", "\r\n").replace("4 1", "14 1"), ""],
    ["2 3\n3 2\n4 3\n", ""],
    ["3 1\n4 1\n5 1", ""],
  ];
  for (const [text, answers] of tests) {
    await paste(page, "#hand-hand-text", text);
    assert.ok(await page.isVisible("#test"), text);
    assert.equal(await textOf(page, "answers"), answers);
    assert.equal(await held(await tap(page, "[data-open=hand]")), "KK");
  }
  await page.fill("#hand-hand-text", "");
  assert.equal(await held(await paste(page, "#hand-hand-text", "33 44\n5 5")), "334455");
});
