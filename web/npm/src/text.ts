// Reading what people type and paste.
import * as wasm from "ddz-wasm";
import { text } from "./check.js";
import { type DdzError, type ErrorJson, explained } from "./error.js";
import { call } from "./instance.js";
import type { Rank } from "./names.js";

export type Suit = "♠" | "♥" | "♣" | "♦";

export interface TypedCard {
  rank: Rank;
  suit: Suit | null;
  /** Where it is written: a start and an end in `[...text]`. */
  characters: [start: number, end: number];
}

export interface TypedFault {
  /** Its place has the characters at fault. */
  error: DdzError;
  /** Whether it ends the text, and more typing could make it a card, as with the `1` of `10`. */
  isUnfinished: boolean;
}

export interface TypedCards {
  cards: TypedCard[];
  faults: TypedFault[];
}

/** A hand as someone typed it, in order over `3456789TJQKA2BR`. */
export function parseHand(typed: string): string {
  return call(() => wasm.hand(text(typed, "a hand")));
}

/** The ranks that text such as `7,10` makes wild. */
export function parseWild(typed: string): Rank[] {
  return call(() => wasm.wild_ranks(text(typed, "wild"))).split("") as Rank[];
}

/** For a text box: the cards as they were typed, with their suits, and the first 100 faults. */
export function readCards(typed: string): TypedCards {
  const read: { cards: TypedCard[]; faults: [ErrorJson, boolean][] } = JSON.parse(
    call(() => wasm.read_cards(text(typed, "a hand"))),
  );
  const faults = read.faults.map(([json, isUnfinished]) => ({
    error: explained(json),
    isUnfinished,
  }));
  return { cards: read.cards, faults };
}

/** Whether text means that there is no play to beat: no cards, `pass` or 不出. */
export function isPass(typed: string): boolean {
  return call(() => wasm.is_pass(text(typed, "a play")));
}

/** The hands of a test in the format of NOIP 2015, which may have up to 10,000. */
export function readContest(test: string): string[] {
  return call(() => wasm.read_contest(text(test, "a test")));
}
