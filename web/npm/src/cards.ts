// Cards as a caller has them, as the text that the library reads, and back.
import * as wasm from "ddz-wasm";
import { mistyped } from "./check.js";
import { DdzError } from "./error.js";
import type { Argument } from "./names.js";
import type { Play } from "./play.js";

export type Hand<Card> = string | readonly Card[];

/** A card's rank as text. It is not needed for cards that are text already, such as `"♠3"`. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- A solver takes any kind of card.
export type RankOf<Card = any> = (card: Card) => string;

/** @internal */
export class Cards<Card> {
  constructor(
    readonly text: string,
    /** The caller's own cards, if they came as an array. */
    readonly own?: readonly Card[],
    /** The rank of each of those. */
    private readonly ranks = "",
  ) {}

  static read<Card>(cards: Hand<Card>, argument: Argument, rankOf?: RankOf<Card>): Cards<Card> {
    if (typeof cards === "string") return new Cards(cards);
    if (!Array.isArray(cards)) {
      const what = { against: "a play", move: "a move" }[argument as string] ?? "a hand";
      throw mistyped(what, "a string or an array of cards", cards);
    }
    const own: Card[] = [...cards];
    checkDistinct([own], argument);
    const texts = own.map((card, index) => cardText(rankOf ? rankOf(card) : card, index));
    const [ranks, text = ""] = wasm.read_list(texts, argument).split(" ");
    return new Cards(text, own, ranks);
  }

  /** Plays that share these cards out. */
  deal<Some extends Play>(plays: Some[]): Some[] {
    const { own } = this;
    if (!own) return plays;
    const unused = this.ranks.split("");
    const take = (rank: string) => {
      const index = unused.indexOf(rank);
      unused[index] = "";
      return own[index];
    };
    for (const play of plays) {
      const layout = play.layout.split("").map(take);
      Object.assign(play, { layout, cards: [...layout] });
    }
    return plays;
  }

  /** Plays that are alternatives, which may all use the same cards. */
  dealEach<Some extends Play>(plays: Some[]): Some[] {
    if (this.own) for (const play of plays) this.deal([play]);
    return plays;
  }

  /** The same cards, in an order in which plays take those of `chosen` first. */
  withFirst(chosen: Cards<Card>): Cards<Card> {
    if (!this.own || !chosen.own) return this;
    const { own = [], ranks } = this.without(chosen.own, "cards");
    return new Cards(this.text, [...chosen.own, ...own], chosen.ranks + ranks);
  }

  /** The caller's other cards, with no text. It throws if `some` are not all among these. */
  without(some: readonly Card[], argument: Argument): Cards<Card> {
    const [own, ranks] = [[...(this.own ?? [])], this.ranks.split("")];
    some.forEach((card, row) => {
      const index = own.indexOf(card);
      if (index < 0) {
        const en = `card ${row} is not in the hand; pass the very cards that the hand was given as`;
        const zh = `第 ${row} 张牌不在手牌里；请传入手牌里原来的那些牌`;
        const kind = argument === "move" ? "illegal_move" : "bad_input";
        throw new DdzError(kind, { argument, row }, { en, zh });
      }
      own.splice(index, 1);
      ranks.splice(index, 1);
    });
    return new Cards("", own, ranks.join(""));
  }
}

/**
 * Text and numbers may stand for any card of their rank, but an object is one card.
 * @internal
 */
export function checkDistinct(lists: (readonly unknown[])[], argument: Argument): void {
  const seen = new Set();
  for (const list of lists) {
    list.forEach((card, row) => {
      if (typeof card !== "object") return;
      if (seen.has(card)) {
        const en = `card ${row} is the same object as an earlier card`;
        const zh = `第 ${row} 张牌和前面的一张是同一个对象`;
        throw new DdzError("too_many_cards", { argument, row }, { en, zh });
      }
      seen.add(card);
    });
  }
}

function cardText(text: unknown, index: number): string {
  if (typeof text === "string") return text;
  // A number could be a face value or a card id, and a guess would give a wrong plan.
  throw new TypeError(`card ${index} is not text such as "♠3"; pass rankOf to give its rank`);
}
