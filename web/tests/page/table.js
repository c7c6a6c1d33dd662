// Playing at the table.
import { held, open, tap } from "./visit.js";

/** The computer players move at once. */
export async function sit(link, options) {
  const page = await open(link, options);
  await page.evaluate(() => {
    const later = setTimeout;
    window.setTimeout = (work, ms) => later(work, ms === 700 ? 0 : ms);
  });
  return page;
}

export const raised = (page, seat = 0) => held(page, `seat-${seat}`, "[aria-pressed=true]");

const card = (seat, rank) => `#seat-${seat}-cards button:has([data-rank="${rank}"])`;

/** The corner of a card, which no other covers. */
const CORNER = { x: 8, y: 12 };

export async function raise(page, ranks, seat = 0) {
  for (const rank of ranks)
    await tap(page, `${card(seat, rank)}[aria-pressed=false] >> nth=0`, { position: CORNER });
}

export async function play(page, ranks, seat = 0) {
  await raise(page, ranks, seat);
  return tap(page, "#play");
}

export async function slide(page, ...ends) {
  await page.keyboard.press("Shift");
  for (const [index, rank] of ends.entries()) {
    const { x, y } = await page.locator(card(0, rank)).first().boundingBox();
    await page.mouse.move(x + CORNER.x, y + CORNER.y, { steps: index ? 3 : 1 });
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

/** Makes the move that Hint gives, and says whether the game goes on. */
export async function playTheHint(page) {
  await tap(page, "#hint");
  await tap(page, (await raised(page)) ? "#play" : "#pass");
  return page.isHidden("#again");
}
