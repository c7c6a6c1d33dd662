// Cards as the page holds them. Suits are decoration: the solver never sees them.
import type { Rank, Suit } from "./ddz.js";
import type { State } from "./state.js";

export const RANKS = [..."3456789TJQKA2BR"] as Rank[];
const SUITS: Suit[] = ["♠", "♥", "♣", "♦"];

export interface Face {
  rank: Rank;
  /** The suit that was typed, if one was. */
  suit: Suit | null;
}

export interface Card extends Face {
  drawn: Suit;
}

export const isJoker = (rank: string): boolean => rank === "B" || rank === "R";
export const copies = (rank: Rank): number => (isJoker(rank) ? 1 : SUITS.length);
export const strength = (rank: Rank): number => RANKS.indexOf(rank);
export const ranksOf = (cards: Face[]): string => cards.map((card) => card.rank).join(" ");

export function count(cards: Face[], rank: Rank): number {
  return cards.filter((card) => card.rank === rank).length;
}

export function sorted<Some extends Face>(cards: Some[]): Some[] {
  return [...cards].sort((a, b) => strength(a.rank) - strength(b.rank));
}

export function facesOf(ranks: string): Face[] {
  return [...ranks].map((rank) => ({ rank: rank as Rank, suit: null }));
}

/** Hands of these sizes from one shuffled deck, as text. */
export function deal(...sizes: number[]): string[] {
  const deck = facesOf(RANKS.map((rank) => rank.repeat(copies(rank))).join(""));
  const draw = () => deck.splice(Math.floor(Math.random() * deck.length), 1);
  return sizes.map((length) => ranksOf(sorted(Array.from({ length }, draw).flat())));
}

export function dealGame(): Partial<State> {
  const [hand, next, last, kitty] = deal(17, 17, 17, 3).map((text) => text.replaceAll(" ", ""));
  return { hand, next, last, kitty, landlord: null, moves: [] };
}

/**
 * Gives each card with no suit one that no other card of its rank has. Where it can, a hand keeps
 * the suits that it was drawn in `before`.
 */
export function withSuits<Some extends Face>(
  hands: Some[][],
  before: Card[][] = [],
): (Some & Card)[][] {
  const taken = new Set(hands.flat().map((card) => card.rank + card.suit));
  const dress = (card: Some, earlier: Card[]) => {
    // Each rank starts at another suit, so that a chain is not all of one colour.
    const first = strength(card.rank) % SUITS.length;
    const kept = earlier.filter(({ rank }) => rank === card.rank).map(({ drawn }) => drawn);
    const choices = [...kept, ...SUITS.slice(first), ...SUITS];
    const drawn = card.suit ?? choices.find((suit) => !taken.has(card.rank + suit)) ?? "♠";
    taken.add(card.rank + drawn);
    return { ...card, drawn };
  };
  return hands.map((hand, index) => hand.map((card) => dress(card, before[index] ?? [])));
}

/** Moves cards out of `pile`: for each that is wanted, the one of its suit or else any of its rank. */
export function take<Some extends Card>(pile: Some[], wanted: Face[] | string): Some[] {
  return (typeof wanted === "string" ? facesOf(wanted) : wanted).flatMap(({ rank, suit }) => {
    const alike = pile.filter((card) => card.rank === rank);
    const card = alike.find(({ drawn }) => drawn === suit) ?? alike[0];
    return card ? pile.splice(pile.indexOf(card), 1) : [];
  });
}

/** The cards that one deck cannot have in both places: a rank's excess, or one card twice. */
export function clashes(hand: Face[], table: Face[]): Face[] {
  const isHeld = ({ rank, suit }: Face) =>
    suit !== null && hand.some((held) => held.rank === rank && held.suit === suit);
  const excess = RANKS.filter((rank) => count(hand, rank) + count(table, rank) > copies(rank));
  return [...facesOf(excess.join("")), ...table.filter(isHeld)];
}
