// The text of a box of cards, and changing its cards without rewriting what else was typed.
import { type DdzError, type Rank, type TypedCard, isPass, readCards } from "./ddz.js";
import type { Face } from "./deck.js";

export interface Typed {
  cards: TypedCard[];
  errors: DdzError[];
}

export function readTyped(text: string): Typed {
  const { cards, faults } = readCards(text);
  return { cards, errors: faults.map((fault) => fault.error) };
}

/** A play's text as a hand's: a pass has no cards, and `BJ` or `RJ` alone can only be the joker. */
export function cardsOfPlay(text: string): string {
  return isPass(text) ? "" : text.replace(/^\s*([BR])J\s*$/i, "$1");
}

export function rangeOf(error: DdzError): [start: number, end: number] {
  return error.place.characters ?? [0, 0];
}

const slice = (text: string, start: number, end?: number) => [...text].slice(start, end).join("");
const spell = (cards: Face[]) => cards.map(({ suit, rank }) => (suit ?? "") + rank).join(" ");

export function withCard(text: string, rank: Rank, spelling: string): string {
  const wanted = [...readTyped(text).cards, { rank, suit: null }];
  const spaced = `${text.trimEnd()} ${spelling}`.trimStart();
  return firstThatReads(/^\w{3,}$/.test(text) ? [text + rank, spaced] : [spaced], wanted, text);
}

export function withoutCard(text: string, index: number): string {
  const { cards } = readTyped(text);
  const [{ characters }] = cards.splice(index, 1) as [TypedCard];
  const [before, after] = [slice(text, 0, characters[0]), slice(text, characters[1])];
  const gap = /[\s,，、]*$/;
  const isWholeWord = !before || before.replace(gap, "") !== before;
  const joined = before + (isWholeWord ? after.replace(/^[\s,，、]+/, "") : after);
  return firstThatReads([joined.replace(gap, ""), `${before} ${after}`], cards, text);
}

/**
 * An edit can change how the rest reads, as when `3d 4h` becomes `3d`. If each of the `edits` does,
 * the cards are spelt afresh, with the mistakes after them, where they can still be mended.
 */
function firstThatReads(edits: string[], wanted: Face[], text: string): string {
  const mistakes = readTyped(text).errors.map((error) => slice(text, ...rangeOf(error)));
  const isRight = (edit: string) => {
    const { cards, errors } = readTyped(edit);
    return spell(cards) === spell(wanted) && errors.length === mistakes.length;
  };
  return edits.find(isRight) ?? [spell(wanted), ...mistakes].join(" ").trim();
}
