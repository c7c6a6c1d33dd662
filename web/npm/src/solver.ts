import * as wasm from "ddz-wasm";
import { Cards, type Hand, type RankOf } from "./cards.js";
import { type Last, mistyped, optionalFunction, options, text } from "./check.js";
import { Handle } from "./handle.js";
import { call } from "./instance.js";
import type { Preset, Settings } from "./names.js";
import { type RulesOptions, type SolverOptions, configure } from "./open.js";
import { type Move, type Play, readMoves, readPlays } from "./play.js";
import type { CardsOptions, MovesOptions, Options, Played, ReplyOptions } from "./question.js";
import { readPlayed, wildText } from "./question.js";

const RULES_KEYS = ["costs", "rankOf", "settings", "name"] as const;
const HAND_KEYS = ["wild", "rankOf"] as const;
const REPLY_KEYS = ["reading", ...HAND_KEYS] as const;
const MOVES_KEYS = ["against", ...REPLY_KEYS] as const;

/** The constructor's argument when the rules are not a preset. */
class Source {
  constructor(readonly open: () => wasm.Solver) {}
}

/**
 * Answers hands exactly under one rule set. A hand is text such as `"33TJQ2B"`, or an array of your
 * own cards, in which the plays then come back. Bad input throws a `DdzError`.
 */
export class Solver {
  readonly #handle: Handle<wasm.Solver>;
  /** @internal */
  readonly rankOf: RankOf | undefined;

  /** The solver for a preset. */
  constructor(preset: Preset, options?: RulesOptions);
  constructor(source: Preset | Source, ...last: Last<RulesOptions>) {
    const given = options(last, RULES_KEYS);
    const open = () =>
      source instanceof Source
        ? source.open()
        : wasm.Solver.preset(text(source, "a preset's name"));
    this.rankOf = optionalFunction(given.rankOf, "rankOf");
    this.#handle = new Handle(
      call(() => configure(open(), given)),
      "solver",
    );
  }

  /** The solver for the text of a rule file. */
  static fromToml(toml: string, ...last: Last<RulesOptions>): Solver {
    const source = new Source(() => wasm.Solver.from_toml(text(toml, "a rule file")));
    return Reflect.construct(Solver, [source, ...last]);
  }

  /** The solver for a compiled table, which holds its rules. It gives the same answers, sooner. */
  static fromTable(table: Uint8Array | ArrayBuffer, ...last: Last<SolverOptions>): Solver {
    const source = new Source(() => wasm.Solver.from_table(bytesOf(table)));
    return Reflect.construct(Solver, [source, options(last, ["costs", "rankOf"])]);
  }

  /** The name of the rule set. */
  get name(): string {
    return this.inner.name();
  }

  /** The value of each setting. The lengths of a chain that is not allowed are left out. */
  get settings(): Settings {
    return Object.fromEntries(JSON.parse(this.inner.settings())) as unknown as Settings;
  }

  /** The fewest plays that empty the hand, whatever the costs. */
  minPlays<Card>(hand: Hand<Card>, ...last: Last<CardsOptions<Card>>): number {
    return this.#ask(hand, last, (solver, asked, wild) => {
      const plays = solver.min_plays(asked.text, wild);
      if (plays === undefined) wasm.check_hand(asked.text, wild);
      return plays as number;
    });
  }

  /** What the cheapest plan costs. With no costs, each play costs 1. */
  minCost<Card>(hand: Hand<Card>, ...last: Last<CardsOptions<Card>>): number {
    return this.#ask(hand, last, (solver, asked, wild) => solver.min_cost(asked.text, wild));
  }

  /** The best plan: a shortest one or, under costs, a cheapest one. */
  plan(hand: string, options?: Options): Play[];
  plan<Card>(hand: readonly Card[], options?: CardsOptions<Card>): Play<Card[]>[];
  plan<Card>(hand: Hand<Card>, ...last: Last<CardsOptions<Card>>): unknown {
    return this.#ask(hand, last, (solver, asked, wild) =>
      asked.deal(readPlays(solver.plan(asked.text, wild))),
    );
  }

  /** All plans as short, or as cheap, starting with {@link plan}. Each is found when asked for. */
  plans(hand: string, options?: Options): Generator<Play[], void>;
  plans<Card>(hand: readonly Card[], options?: CardsOptions<Card>): Generator<Play<Card[]>[], void>;
  plans<Card>(hand: Hand<Card>, ...last: Last<CardsOptions<Card>>): Generator<unknown, void> {
    // The list is made outside the generator, so that bad input throws now and not at the first plan.
    return this.#ask(hand, last, (solver, asked, wild) =>
      each(solver.plans(asked.text, wild), asked),
    );
  }

  /** Every play that these cards are: a bomb first, then the longest body, then the highest. */
  readings(cards: string, options?: Options): Play[];
  readings<Card>(cards: readonly Card[], options?: CardsOptions<Card>): Play<Card[]>[];
  readings<Card>(cards: Hand<Card>, ...last: Last<CardsOptions<Card>>): unknown {
    return this.#ask(cards, last, (solver, asked, wild) =>
      asked.dealEach(readPlays(solver.readings(asked.text, wild))),
    );
  }

  /** The legal moves, best first, each with what is left after it. */
  moves(hand: string, options?: MovesOptions<string>): Move[];
  moves<Card>(hand: readonly Card[], options?: MovesOptions<Card>): Move<Card[]>[];
  moves<Card>(hand: Hand<Card>, ...last: Last<MovesOptions<Card>>): unknown {
    return this.#list(wasm.MoveList.All, hand, "", last);
  }

  /** For a hint button: each play once, with its best kickers. Bombs come last, and there is no pass. */
  suggestions(hand: string, options?: MovesOptions<string>): Move[];
  suggestions<Card>(hand: readonly Card[], options?: MovesOptions<Card>): Move<Card[]>[];
  suggestions<Card>(hand: Hand<Card>, ...last: Last<MovesOptions<Card>>): unknown {
    return this.#list(wasm.MoveList.Suggestions, hand, "", last);
  }

  /** For a slide of the finger: the largest legal play among some cards of the hand, or `null`. */
  largestWithin(hand: string, cards: string, options?: MovesOptions<string>): Move | null;
  largestWithin<Card>(
    hand: readonly Card[],
    cards: readonly Card[],
    options?: MovesOptions<Card>,
  ): Move<Card[]> | null;
  largestWithin<Card>(hand: Hand<Card>, cards: Hand<Card>, ...last: Last<MovesOptions<Card>>) {
    return (this.#list(wasm.MoveList.Within, hand, cards, last)[0] ?? null) as unknown;
  }

  /** To complete a choice: the best legal play that has these cards of the hand, or `null`. */
  bestContaining(hand: string, cards: string, options?: MovesOptions<string>): Move | null;
  bestContaining<Card>(
    hand: readonly Card[],
    cards: readonly Card[],
    options?: MovesOptions<Card>,
  ): Move<Card[]> | null;
  bestContaining<Card>(hand: Hand<Card>, cards: Hand<Card>, ...last: Last<MovesOptions<Card>>) {
    return (this.#list(wasm.MoveList.Containing, hand, cards, last)[0] ?? null) as unknown;
  }

  /** The play that `against` is taken for, in ranks, or `null` for a free lead. */
  playToBeat<Card = string>(
    against: Played<Card> | null,
    ...last: Last<ReplyOptions<Card>>
  ): Play | null {
    const given = this.optionsOf(last, REPLY_KEYS);
    return call(() => {
      const [cards, reading] = readPlayed(against ?? "", "against", given);
      return readPlays(this.inner.play_to_beat(wildText(given), cards.text, reading))[0] ?? null;
    });
  }

  /**
   * Whether `play` may follow `against`. Cards may if any of their readings does. Any play may
   * follow a free lead, and a pass beats nothing.
   */
  beats<Card = string>(
    play: Played<Card>,
    against: Played<Card> | null,
    ...last: Last<ReplyOptions<Card>>
  ): boolean {
    const given = this.optionsOf(last, REPLY_KEYS);
    if (against === undefined) throw mistyped("the play to beat", "a play, cards or null", against);
    return call(() => {
      const [cards, ownReading] = readPlayed(play, "hand", { ...given, reading: null });
      const [table, reading] = readPlayed(against ?? "", "against", given);
      return this.inner.beats(cards.text, ownReading, wildText(given), table.text, reading);
    });
  }

  /** Releases its memory now, and not when it is collected. It cannot be used afterwards. */
  free(): void {
    this.#handle.free();
  }

  /** @internal */
  get inner(): wasm.Solver {
    return this.#handle.live;
  }

  /**
   * A call's options, with this solver's `rankOf` unless they have their own.
   * @internal
   */
  optionsOf<Given extends CardsOptions<never>>(
    last: Last<Given>,
    known: readonly (keyof Given & string)[],
  ): Given {
    const given = options(last, known);
    return this.rankOf && !given.rankOf ? { ...given, rankOf: this.rankOf } : given;
  }

  #list<Card>(
    list: wasm.MoveList,
    hand: Hand<Card>,
    some: Hand<Card>,
    last: Last<MovesOptions<Card>>,
  ): Move[] {
    const given = this.optionsOf(last, MOVES_KEYS);
    return call(() => {
      const held = Cards.read(hand, "hand", given.rankOf);
      const chosen = Cards.read(some, "cards", given.rankOf);
      const [against, reading] = readPlayed(given.against ?? "", "against", given);
      const wild = wildText(given);
      const numbers = this.inner.moves(list, held.text, chosen.text, wild, against.text, reading);
      return held.withFirst(chosen).dealEach(readMoves(numbers));
    });
  }

  #ask<Card, Result>(
    hand: Hand<Card>,
    last: Last<CardsOptions<Card>>,
    work: (solver: wasm.Solver, asked: Cards<Card>, wild: string | undefined) => Result,
  ): Result {
    const given = this.optionsOf(last, HAND_KEYS);
    return call(() => {
      const asked = Cards.read(hand, "hand", given.rankOf);
      return work(this.inner, asked, wildText(given));
    });
  }
}

function* each<Card>(plans: wasm.Plans, asked: Cards<Card>): Generator<unknown, void> {
  try {
    for (let plan; (plan = plans.advance()) !== undefined;) yield asked.deal(readPlays(plan));
  } finally {
    plans.free();
  }
}

/** Tells buffers by their tag, since `instanceof` fails for those that a host makes. */
function bytesOf(table: Uint8Array | ArrayBuffer): Uint8Array {
  if (ArrayBuffer.isView(table))
    return new Uint8Array(table.buffer, table.byteOffset, table.byteLength);
  if (table?.[Symbol.toStringTag] === "ArrayBuffer") return new Uint8Array(table);
  throw mistyped("a table", "the bytes of a .ddzt file", table);
}
