import assert from "node:assert/strict";
import { test } from "node:test";

import { play, playTheHint, raised, sit } from "./table.js";
import { PHONE, follow, groups, held, key, linkOf, open, tap, textOf } from "./visit.js";

const PUZZLE = "#view=endgame&rules=rlcard&hand=33345AR&next=QK222B";

test("hands that are tapped in replace the example, and get their verdict at once", async () => {
  const page = await open("#view=endgame", PHONE);
  assert.equal(await textOf(page, "headline"), "You can win");
  for (const rank of "3A") await tap(page, key(rank));
  assert.match(await textOf(page, "headline"), /^Enter your hand and the opponent's/);
  await tap(page, "#puzzle-keypad >> text=Opponent");
  await tap(page, key("K"));
  assert.deepEqual(await groups(page, "offered"), ["A"]);
  await tap(page, key("2"));
  assert.equal(await textOf(page, "headline"), "You lose to perfect play");
  await page.fill("#puzzle-next-text", "AAAA");
  assert.match(await textOf(page, "detail"), /5 of A/);
});

test("a puzzle is played out against the computer, and won", async () => {
  const page = await sit(PUZZLE, PHONE);
  assert.deepEqual((await groups(page, "offered")).sort(), ["4", "5"]);
  assert.equal(await raised(await tap(page, "#offered [data-cards='5']")), "5");
  await tap(page, "#play");
  while (await playTheHint(page)) assert.equal(await textOf(page, "headline"), "You can win");
  assert.equal(await textOf(page, "headline"), "You win!");
  assert.equal(await held(await tap(page, "#again"), "seat-0"), "RA54333");
});

test("the user may enter the opponent's moves, and each move is one step of Undo", async () => {
  const page = await sit(PUZZLE);
  await tap(page, "#auto");
  await play(page, "A");
  assert.equal(await textOf(page, "headline"), "You lose to perfect play");
  assert.match(await textOf(page, "detail"), /^Opponent's turn/);
  await tap(page, "#undo");
  await play(page, "4");
  await play(page, "Q", 1);
  assert.match(await textOf(page, "detail"), /^Your turn/);
  await tap(page, "#pass");
  assert.match(await textOf(page, "detail"), /^Opponent leads/);
  const shared = await open(await linkOf(page));
  assert.deepEqual(
    [await held(shared, "seat-0"), await held(shared, "seat-1")],
    ["RA5333", "B222K"],
  );
  assert.deepEqual(await groups(await tap(shared, "#undo"), "seat-1-laid"), ["Q"]);
});

test("with three hands, the verdict is for the user's side", async () => {
  const page = await open("#view=endgame&rules=rlcard&hand=35&next=4&last=66&editing=true");
  assert.equal(await textOf(page, "headline"), "You lose to perfect play");
  await page.selectOption("#landlord", "2");
  assert.deepEqual(await groups(page, "offered"), ["3"]);
  await page.selectOption("#turn", "2");
  assert.equal(await textOf(page, "headline"), "You lose to perfect play");
  await page.selectOption("#turn", "0");
  await page.fill("#puzzle-against-text", "A");
  assert.equal(await textOf(page, "headline"), "You lose to perfect play");
  await tap(page, "#passed");
  assert.deepEqual(await groups(page, "offered"), [""]);
});

/** The whole deck, with a wild rank. */
const HARD =
  "#view=endgame&rules=rlcard&wild=7&hand=3445667789TTJQKKA2&next=3455677899TJJQKA2B" +
  "&last=33456889TJQQKAA22R";

test("a hard position shows its progress, can be stopped, and never holds up the page", async () => {
  const page = await open("");
  await page.evaluate((link) => (location.hash = link), HARD);
  await page.waitForSelector("#headline:text-matches('Solving… [0-9,]+ tried')");
  await page.click("#stop");
  assert.equal(await textOf(page, "headline"), "Stopped, and not solved");
  assert.match(await textOf(await tap(page, "#hint"), "detail"), /^Hint: /);
  await page.click("#stop");
  await page.waitForSelector("#headline:text-matches('Solving… [0-9,]+ tried')");
  assert.deepEqual(await groups(await follow(page, "#hand=33")), ["33"]);
});
