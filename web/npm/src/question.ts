// A call's options, as the text that the library reads.
import { Cards, type Hand, type RankOf } from "./cards.js";
import { isObject, optionalText, text } from "./check.js";
import type { Argument } from "./names.js";
import type { Play } from "./play.js";

export interface Options {
  /** One wild rank or two, such as `"7"`, `"7,8"` or `["7", "8"]`. */
  wild?: string | readonly string[] | null;
}

export interface CardsOptions<Card> extends Options {
  /** For this call, in place of the solver's own. */
  rankOf?: RankOf<Card>;
}

export interface ReplyOptions<Card = never> extends CardsOptions<Card> {
  /** How to read the play on the table, such as `"trio_solo_chain:3"`. By default, its first reading. */
  reading?: string | null;
}

export interface MovesOptions<Card = never> extends ReplyOptions<Card> {
  /** The play on the table. The moves are then its replies and the pass. */
  against?: Played<Card> | null;
}

/** A play, or its cards. No cards, `pass` and 不出 are no play. */
export type Played<Card = never> = Hand<Card> | Play<string> | Play<Card[]>;

/** @internal */
export function wildText({ wild }: Options): string | undefined {
  if (!Array.isArray(wild)) return optionalText(wild, "wild");
  return wild.map((rank) => text(rank, "a wild rank")).join(",");
}

/**
 * The cards of a play, and its reading if it has or is given one.
 * @internal
 */
export function readPlayed<Card>(
  played: Played<Card>,
  argument: Argument,
  options: ReplyOptions<Card>,
): [cards: Cards<Card>, reading: string | undefined] {
  const reading = optionalText(options.reading, "reading");
  if (!isObject(played))
    return [Cards.read(played as Hand<Card>, argument, options.rankOf), reading];
  const play = played as unknown as Play<Hand<Card>>;
  // Without their wild rank, the same cards could be read as a weaker play.
  if (play.wilds && !wildText(options)) {
    throw new TypeError("the play has wild cards, so pass its game's { wild } too");
  }
  const own = play.kind === "pass" ? undefined : text(play.reading, "a play's reading");
  return [Cards.read(play.cards, argument, options.rankOf), reading ?? own];
}
