// The players at the table: who they are, the cards that they hold and their last moves.
import { type Card, sorted } from "../deck.js";
import { type Table, seatsOf } from "../position.js";
import type { State } from "../state.js";
import { readTyped } from "../typed.js";
import type { Words } from "../words/index.js";
import { drawCard, drawPlay } from "./cards.js";
import { byId, fill, make, setText } from "./dom.js";

export const SEATS = [0, 1, 2];

/** The most cards that a finger can tell apart in one row of a phone. */
const ONE_ROW = 13;

export function seatName(seat: number, state: State, words: Words): string {
  return (seat === 1 && seatsOf(state) === 2 ? words.opponent : words.seats[seat]) ?? "";
}

/** As players hold them: wild cards first, and then from the highest. */
export function asHeld(cards: Card[], { wild }: State): Card[] {
  const isWild = (card: Card) => Number(wild.includes(card.rank));
  return sorted(cards)
    .reverse()
    .sort((a, b) => isWild(b) - isWild(a));
}

export function showSeats(table: Table | undefined, state: State, words: Words): void {
  const look = { words, wild: state.wild };
  const isBidding = table?.chances !== undefined;
  for (const index of SEATS) {
    const [id, seat] = [`seat-${index}`, table?.seats[index]];
    byId(id).hidden = !seat;
    if (!table || !seat) continue;
    const { game } = table;
    const isToMove = game.turn === index && game.winner === null && !isBidding;
    const role = game.landlord === index ? "landlord" : "peasant";
    const hasRole = !isBidding && table.seats.length === 3;
    byId(id).dataset.role = hasRole ? role : "";
    byId(id).ariaCurrent = String(isToMove);
    setText(`${id}-name`, seatName(index, state, words));
    setText(`${id}-role`, hasRole ? `${words.roles[role]} · ` : "");
    setText(`${id}-size`, words.cards(seat.cards.length));
    byId(`${id}-size`).classList.toggle("few", seat.cards.length <= 2);

    const isFaceUp = index === 0 || state.view === "endgame" || game.winner !== null;
    const draw = (card: Card) =>
      isFaceUp ? make("button", {}, drawCard(card, look)) : make("span", { class: "card back" });
    byId(`${id}-cards`).role = isFaceUp ? "toolbar" : "presentation";
    byId(`${id}-cards`).ariaLabel = seatName(index, state, words);
    fill(`${id}-cards`, asHeld(seat.cards, state).map(draw));
    const laid = isToMove ? undefined : seat.laid;
    fill(`${id}-laid`, laid ? [drawPlay(laid.play, [...laid.cards], look)] : []);
  }
  byId("seat-0-cards").classList.toggle("long", readTyped(state.hand).cards.length > ONE_ROW);
  const kittyCard = (card: Card) =>
    isBidding ? make("span", { class: "card back" }) : drawCard(card, look);
  fill("kitty", (table?.kitty ?? []).map(kittyCard));
}
