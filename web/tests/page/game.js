import assert from "node:assert/strict";
import { test } from "node:test";

import { play, playTheHint, raise, raised, sit, slide } from "./table.js";
import { PHONE, doubleTap, faces, faults, follow, groups, held, linkOf } from "./visit.js";
import { open, placesOf, reload, tap, textOf } from "./visit.js";

const DEAL =
  "#view=game&rules=rlcard&hand=3345567889TJQKA22&next=34456799TTJQKAA22&last=35667789TJJQQKABR" +
  "&kitty=48K";

for (const [seat, rules, options] of [
  ["#be-landlord", "rules=rlcard", PHONE],
  ["#be-peasant", "rules=botzone&wild=7,8&plays.long_bomb=true&lang=zh", {}],
]) {
  test(`a whole game is dealt and played under ${rules}, and no button moves`, async () => {
    const page = await sit(`#view=game&${rules}`, options);
    assert.match(await textOf(page, "detail"), /\d%/);
    assert.equal((await held(page, "seat-0")).length, 17);
    assert.equal(await page.locator(".others [data-rank], #kitty [data-rank]").count(), 0);
    await tap(page, seat);
    const places = () => placesOf(page, "#pass, #hint, #play, .tools button, #seat-0-cards");
    const first = await places();
    while ((await page.isHidden("#again")) && (await playTheHint(page)))
      assert.deepEqual([await faults(page), await places()], [[], first], await linkOf(page));

    const hands = await Promise.all([0, 1, 2].map((seat) => held(page, `seat-${seat}`)));
    const roles = await page.$$eval(".seat", (seats) => seats.map((seat) => seat.dataset.role));
    const [next, last, own] = roles;
    const hasWon = [own, next, last][hands.indexOf("")] === own;
    assert.equal(own, seat === "#be-landlord" ? "landlord" : "peasant");
    assert.match(await textOf(page, "headline"), hasWon ? /win|赢/ : /lose|输/);
    assert.equal((await held(await tap(page, "#again"), "seat-0")).length, 17);
  });
}

test("a double tap makes one move, and the table says whose turn it is", async () => {
  const page = await open(`${DEAL}&landlord=0`, PHONE);
  await raise(page, "33");
  const headlines = await page.evaluateHandle(() => {
    const [seen, headline] = [[], document.getElementById("headline")];
    new MutationObserver(() => seen.push(headline.textContent)).observe(headline, {
      childList: true,
    });
    return seen;
  });
  await doubleTap(page, "#play");
  const [first, second] = await headlines.jsonValue();
  assert.deepEqual([first, second], ["Player 2's turn", "Player 3's turn"]);
  assert.equal(new URLSearchParams(await linkOf(page)).get("moves").split(",").length, 3);
  assert.equal((await held(page, "seat-0")).length, 18);
});

test("a move that is not legal is refused, with the reason", async () => {
  const page = await sit(`${DEAL}&landlord=2&moves=BR`);
  assert.equal(await textOf(page, "detail"), "Nothing in your hand beats it.");
  await play(page, "3");
  assert.deepEqual(await faults(page), ["These cards do not beat the rocket."]);
  await play(page, "4");
  assert.deepEqual(await faults(page), ["These cards are not a play."]);
  assert.equal((await held(page, "seat-0")).length, 17);
  await follow(page, `${DEAL}&landlord=0`);
  assert.equal(await page.getAttribute("#pass", "aria-disabled"), "true");
});

test("a slide raises the largest play among its cards, and a second one lowers them", async () => {
  const page = await sit(`${DEAL}&landlord=0`, PHONE);
  await slide(page, "J", "5");
  assert.equal(await raised(page), "JT98765");
  await slide(page, "J", "9");
  assert.equal(await raised(page), "8765");
  await follow(page, `${DEAL}&landlord=2&moves=66`);
  await slide(page, "9", "5");
  assert.equal(await raised(page), "88");
});

test("the very cards that are raised leave the hand", async () => {
  const page = await sit(`${DEAL}&landlord=0`);
  const before = await faces(page, "seat-0-cards");
  for (const place of [18, 19]) {
    await tap(page, `#seat-0-cards button >> nth=${place}`);
    await tap(page, "#play");
    assert.deepEqual(await faces(page, "seat-0-cards"), before.toSpliced(place, 1));
    await tap(page, "#undo");
  }
});

test("every move can be undone and redone, even after a reload", async () => {
  const page = await sit(DEAL);
  await tap(page, "#be-landlord");
  const links = [await linkOf(page)];
  while (links.length < 3) links.push(await playTheHint(page).then(() => linkOf(page)));
  assert.equal(await linkOf(await tap(page, "#undo")), links[1]);
  assert.equal(await linkOf(await tap(page, "#redo")), links[2]);
  await reload(page);
  assert.equal(await linkOf(await doubleTap(page, "#undo")), links[0]);
});

test("wild cards that can be two plays ask which, and the table shows it", async () => {
  const page = await sit(
    "#view=endgame&rules=rlcard&wild=9&hand=49KKK&next=AA&against=5553&manual=true",
  );
  await play(page, "KKK9");
  assert.match((await faults(page))[0], /Choose which/);
  assert.equal((await groups(page, "offered")).length, 2);
  await tap(page, "#offered [title='soft bomb']");
  await reload(await tap(page, "#play"));
  assert.deepEqual(await page.locator("#seat-0-laid .wild b").allTextContents(), ["K"]);
});

test("a link with a move that is not legal says so, and Undo goes back before it", async () => {
  const page = await follow(await sit(DEAL), `${DEAL}&landlord=0&moves=33,3`);
  assert.match(await textOf(page, "detail"), /does not beat/);
  assert.equal(await textOf(await tap(page, "#undo"), "headline"), "Your lead");
});
