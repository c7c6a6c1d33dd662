// Opening the built page, and reading what it shows.
import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import { fileURLToPath } from "node:url";

import { isFirefox, launch, serve } from "../support.js";

export const DECK = "3333444455556666777788889999TTTTJJJJQQQQKKKKAAAA2222BR";
export const PHONE = { width: 360, height: 660 };
export const dist = new URL("../../dist/", import.meta.url);

const [browser, server] = [await launch(), await serve(fileURLToPath(dist))];
const surprises = [];
/** Tabs are used again, since a new one takes longer than most tests. */
const tabs = [];

afterEach(() => {
  for (const tab of tabs) tab.isTaken = false;
  assert.deepEqual(surprises.splice(0), []);
});
after(() => browser.close().then(server.close));

async function newTab(locale) {
  const page = await browser.newPage({ locale, hasTouch: !isFirefox });
  page.setDefaultTimeout(15_000);
  page.on("pageerror", (error) => surprises.push(error.message));
  page.on("request", (request) => {
    const own = [server.url, dist.href, "about:", "blob:", "data:"];
    if (!own.some((start) => request.url().startsWith(start))) surprises.push(request.url());
  });
  tabs.push({ page, locale });
  return tabs.at(-1);
}

export async function open(link, options = {}) {
  const { locale = "en-US", width = 1280, height = 800, site = `${server.url}/` } = options;
  const tab = tabs.find((tab) => !tab.isTaken && tab.locale === locale) ?? (await newTab(locale));
  tab.isTaken = true;
  await tab.page.bringToFront();
  await tab.page.setViewportSize({ width, height });
  // A link that differed only in its fragment would not load the page afresh.
  await tab.page.goto("about:blank");
  await tab.page.goto(`${site}index.html${link}`);
  return settled(tab.page);
}

/** Follows a link in a page that is open, which is quicker than opening another. */
export async function follow(page, hash) {
  const go = (hash) =>
    new Promise((resolve) => {
      addEventListener("hashchange", () => resolve(), { once: true });
      location.hash = hash;
    });
  await page.evaluate(go, hash);
  return settled(page);
}

export async function settled(page) {
  await page.waitForSelector("body[aria-busy=false]");
  return page;
}

/** One tap, once the page is still. A key in between keeps two in a row from being a double tap. */
export async function tap(page, selector, options) {
  await (await settled(page)).keyboard.press("Shift");
  await page.click(selector, options);
  return settled(page);
}

/** Two taps at one point of the screen, whatever has come under it by the second. */
export async function doubleTap(page, selector) {
  await (await settled(page)).keyboard.press("Shift");
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  const point = { x: x + width / 2, y: y + height / 2 };
  if (isFirefox) {
    await page.mouse.dblclick(point.x, point.y);
  } else {
    // The touches carry their own times, so that a busy machine cannot spread them out.
    const [session, now] = [await page.context().newCDPSession(page), Date.now() / 1000];
    for (const [step, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
      const touch = { type, touchPoints: step % 2 ? [] : [point], timestamp: now + 0.06 * step };
      await session.send("Input.dispatchTouchEvent", touch);
    }
  }
  return settled(page);
}

export const key = (rank) => `.keypad:visible [data-add="${rank}"]`;

export async function paste(page, selector, text) {
  await page.focus(selector);
  // Chromium hears of the text as from a phone's keyboard, and Firefox as from the clipboard.
  const announce = (box, text) => {
    const event = new Event("paste", { bubbles: true, cancelable: true });
    return box.dispatchEvent(Object.assign(event, { clipboardData: { getData: () => text } }));
  };
  if (!isFirefox || (await page.$eval(selector, announce, text)))
    await page.keyboard.insertText(text);
  return settled(page);
}

/** The cards of each play that is drawn in an element. */
export async function groups(page, id = "plan") {
  await settled(page);
  return page.$$eval(`#${id} .play`, (plays) => plays.map((play) => play.dataset.cards));
}

export function held(page, id = "hand-hand", which = "") {
  return page.$$eval(`#${id}-cards button${which} .card`, (cards) =>
    cards.map((card) => card.dataset.rank).join(""),
  );
}

/** Each card that is drawn in an element, as its rank and its suit. */
export function faces(page, id) {
  return page.$$eval(`#${id} .card`, (cards) =>
    cards.map(({ dataset }) => dataset.rank + dataset.suit[0]),
  );
}

export function placesOf(page, selector) {
  return page.$$eval(selector, (parts) =>
    parts.map((part) => part.getBoundingClientRect()).map(({ x, y }) => [x, y]),
  );
}

export async function textOf(page, id) {
  return (await settled(page)).textContent(`#${id}`);
}

export async function faults(page) {
  const shown = (await settled(page)).locator("#notice, [data-tone=fault]:visible");
  return (await shown.allTextContents()).filter(Boolean);
}

export const linkOf = (page) => page.evaluate(() => location.hash);

export async function reload(page) {
  await page.reload();
  return settled(page);
}

export async function back(page) {
  const go = () =>
    new Promise((resolve) => {
      addEventListener("popstate", () => resolve(), { once: true });
      history.back();
    });
  await page.evaluate(go);
  return settled(page);
}
