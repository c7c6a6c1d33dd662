import * as wasm from "ddz-wasm";
import type { Kind, Rank } from "./names.js";

/**
 * Cards that are played together. `Cards` is text over `3456789TJQKA2BR` if the hand was text, and
 * an array of your own cards if the hand was one.
 */
export interface Play<Cards = string> {
  /** Such as `trio_solo`; among moves also `pass`. */
  kind: Kind | "pass";
  /** The cards that leave the hand. */
  cards: Cards;
  /** The ranks that the cards stand for. They differ from the cards' own only with wild cards. */
  as: string;
  /** The part of `as` that ranks the play. */
  body: string;
  /** The part of `as` that the body carries. */
  kickers: string;
  /** The cards as they lie on the table. Each stands for the rank at its place in `body + kickers`. */
  layout: Cards;
  /** The ranks of the wild cards among the cards. */
  wilds: string;
  /** The body's lowest rank; `null` for a pass. */
  rank: Rank | null;
  /** The ranks that the body runs over, or the cards of a long bomb. */
  length: number;
  /** Whether it is a bomb of four with both natural and wild cards. */
  soft: boolean;
  /** The kind and the rank as the `reading` option takes them, such as `trio_chain:3`; `null` for a pass. */
  reading: string | null;
}

export interface Move<Cards = string> extends Play<Cards> {
  /** The fewest plays that empty what this move leaves, whatever the costs. */
  playsLeft: number;
  /** The least cost of what it leaves. With no costs, each play costs 1. */
  costLeft: number;
}

/**
 * Plays cross from WebAssembly as numbers, which index these records: the same few thousand plays
 * come again and again, and making their text would cost far more than finding them.
 */
let records: Play[] = [];

/** Wild cards make millions of plays, so the numbering starts again past this. */
const MOST_RECORDS = 50_000;

function recordOf(number: number): Play {
  if (number >= records.length) {
    for (const record of JSON.parse(wasm.take_new_records()) as Play[]) records.push(record);
  }
  return records[number] as Play;
}

function limitRecords(): void {
  if (records.length <= MOST_RECORDS) return;
  wasm.forget_plays();
  records = [];
}

/** @internal */
export function readPlays(numbers: Uint32Array | Float64Array): Play[] {
  const plays = [];
  for (const number of numbers) plays.push({ ...recordOf(number) });
  limitRecords();
  return plays;
}

/**
 * Each move is its play's number, its plays left and its cost left.
 * @internal
 */
export function readMoves(numbers: Float64Array): Move[] {
  const moves = [];
  for (let at = 0; at < numbers.length; at += 3) {
    const play = recordOf((numbers[at] as number) | 0);
    const cost = numbers[at + 2] as number;
    // Written out, since Node takes a hundred times as long to add fields to a spread.
    moves.push({
      kind: play.kind,
      cards: play.cards,
      as: play.as,
      body: play.body,
      kickers: play.kickers,
      layout: play.layout,
      wilds: play.wilds,
      rank: play.rank,
      length: play.length,
      soft: play.soft,
      reading: play.reading,
      // An integer lies in the object itself, where a float would be one more allocation.
      playsLeft: (numbers[at + 1] as number) | 0,
      costLeft: cost === (cost | 0) ? cost | 0 : cost,
    });
  }
  limitRecords();
  return moves;
}
