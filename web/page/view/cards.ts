// Drawing cards and plays.
import type { Play, Rank } from "../ddz.js";
import { type Card, isJoker, take } from "../deck.js";
import { type Words, cardName, face, playName } from "../words/index.js";
import { make } from "./dom.js";

/** What any drawing depends on. */
export interface Look {
  words: Words;
  wild: Rank[];
}

export function drawCard({ rank, drawn }: Card, look: Look, standsFor: string = rank): HTMLElement {
  const { words, wild } = look;
  const isRed = isJoker(rank) ? rank === "R" : drawn === "♥" || drawn === "♦";
  const classes = ["card", isRed && "red", isJoker(rank) && "joker", wild.includes(rank) && "wild"];
  const [name, meant] = [cardName(rank, words), face(standsFor)];
  const attributes = {
    class: classes.filter(Boolean).join(" "),
    role: "img",
    "aria-label": standsFor === rank ? name : words.standsFor(name, meant),
    "data-rank": rank,
    "data-face": words.jokerCorners[rank] ?? face(rank),
    // The selector asks for a suit's text form, which takes our colour, and not its emoji.
    "data-suit": isJoker(rank) ? (rank === "R" ? "★" : "☆") : `${drawn}\ufe0e`,
  };
  return make("span", attributes, ...(standsFor === rank ? [] : [make("b", {}, meant)]));
}

/** The body as one fan, and the kickers as another. Its cards are taken out of `pile`. */
export function drawPlay(play: Play, pile: Card[], look: Look): HTMLElement {
  const meant = play.body + play.kickers;
  const cards = take(pile, play.layout).map((card, place) => drawCard(card, look, meant[place]));
  const fans = [cards.splice(0, play.body.length), cards]
    .filter((fan) => fan.length > 0)
    .map((fan) => make("span", { class: "fan" }, ...fan));
  const pass = make("span", { class: "pass" }, look.words.labels.pass);
  return make("span", { class: "play", "data-cards": play.cards }, ...(fans[0] ? fans : [pass]));
}

/** A play with its name under it. */
export function drawGroup(play: Play, pile: Card[], look: Look, ...notes: Node[]): HTMLElement {
  const caption = make("span", { class: "kind" }, playName(play, look.words), ...notes);
  return make("div", { class: "group" }, drawPlay(play, pile, look), caption);
}
