import * as wasm from "ddz-wasm";
import { Cards, type Hand, type RankOf, checkDistinct } from "../cards.js";
import { type Last, mistyped, options, whole } from "../check.js";
import { Handle } from "../handle.js";
import { call } from "../instance.js";
import type { Rank } from "../names.js";
import { type Move, type Play, readMoves, readPlays } from "../play.js";
import { type CardsOptions, type MovesOptions, type Played } from "../question.js";
import { readPlayed, wildText } from "../question.js";
import { Solver } from "../solver.js";
import { Endgame, type EndgameOptions } from "./endgame.js";

/** `Kind` is what a game's hands are: text, or arrays of your own cards. */
type CardOf<Kind> = Kind extends readonly (infer Card)[] ? Card : string;

export interface GameOptions<Card = string> extends MovesOptions<Card> {
  /** The landlord's index in `hands`, by default 0. The others play together. */
  landlord?: number;
  /** The index of the player to move, by default 0. */
  turn?: number;
  /** Whether the last player passed on `against`, so that the one before made it. */
  passed?: boolean;
  /** Other cards known to be gone. Any card that is not placed may be in a hidden hand. */
  played?: Hand<Card>;
}

export interface MoveOptions {
  /** What the player means the cards as, such as `"bomb"` or `"trio_solo:K"`. */
  reading?: string | null;
}

export interface Hint<Kind = string> extends Play<Kind> {
  /** An estimate, from 0 to 1, that the player's side wins after this move. */
  winChance: number;
}

/** A play, its cards, or `null`, no cards or `"pass"` to pass. */
type Given<Kind> = Played<CardOf<Kind>> | Play<Kind> | null;

const KEYS = [
  "landlord",
  "turn",
  "against",
  "reading",
  "passed",
  "played",
  "wild",
  "rankOf",
] as const;

/** All that a game holds. It is the constructor's argument for a copy. */
class Parts {
  constructor(
    readonly handle: Handle<wasm.Game>,
    /** Each seat's cards, if they are the caller's own. */
    readonly seats: (Cards<unknown> | undefined)[],
    readonly reader: CardsOptions<unknown>,
  ) {}
}

/**
 * A game of two or three players, from any point on. Players are indexes into its hands. If the
 * hands are arrays of your own cards, its moves come in those cards.
 */
export class Game<Kind = string> {
  readonly #parts: Parts;

  /** `hands` are in playing order. Each is cards, or a number of hidden cards. */
  constructor(
    solver: Solver,
    hands: readonly (Kind | number)[],
    options?: GameOptions<CardOf<Kind>>,
  );
  constructor(
    solver: Solver | Parts,
    hands: readonly unknown[],
    ...last: Last<GameOptions<CardOf<Kind>>>
  ) {
    if (solver instanceof Parts) this.#parts = solver;
    else this.#parts = call(() => start(solver, hands, options(last, KEYS)));
  }

  /** Each player's cards now, or the number of them if they are hidden. */
  get hands(): (Kind | number)[] {
    const { seats } = this.#parts;
    return this.#live.hands().map((hand, seat) => seats[seat]?.own?.slice() ?? hand);
  }

  get landlord(): number {
    return this.#live.landlord();
  }

  /** The player to move. */
  get turn(): number {
    return this.#live.turn();
  }

  /** The player who has gone out, if one has. A peasant wins for both peasants. */
  get winner(): number | null {
    return this.#live.winner() ?? null;
  }

  /** The play to beat, in ranks, or `null` if the player to move leads. */
  get against(): Play | null {
    return readPlays(this.#live.against())[0] ?? null;
  }

  /** The player who made the play to beat. */
  get playedBy(): number | null {
    return this.#live.played_by() ?? null;
  }

  /** Whether the last player passed on the play to beat. */
  get passed(): boolean {
    return this.#live.passed();
  }

  /** The ranks of the cards that are gone, other than the play to beat. */
  get played(): string {
    return this.#live.played();
  }

  get wild(): Rank[] {
    return this.#live.wild().split("") as Rank[];
  }

  sameSide(one: number, other: number): boolean {
    return this.#live.same_side(this.#player(one), this.#player(other));
  }

  /**
   * Checks a move and makes it. A move that is refused throws a `DdzError`, and changes nothing.
   * Wild cards that could be plays of two kinds need a `reading`.
   */
  play(move: Given<Kind>, ...last: Last<MoveOptions>): Play<Kind> {
    const [turn, { seats }] = [this.turn, this.#parts];
    const play = this.#judge(move, last, (...move) => this.#live.play(...move))[0] as Play<Kind>;
    seats[turn] = seats[turn]?.without(play.cards as unknown[], "move");
    return play;
  }

  /** What {@link play} would return, without making the move. */
  check(move: Given<Kind>, ...last: Last<MoveOptions>): Play<Kind> {
    return this.#judge(move, last, (...move) => this.#live.check(...move))[0] as Play<Kind>;
  }

  /** Every way in which these cards may be played now, for the player to choose from. */
  meanings(move: Given<Kind>, ...last: Last<MoveOptions>): Play<Kind>[] {
    return this.#judge(move, last, (...move) => this.#live.meanings(...move));
  }

  /** Whether an opponent of the player to move can beat a play, or may be able to with hidden cards. */
  canBeBeaten(play: Given<Kind>, ...last: Last<MoveOptions>): boolean {
    return call(() => {
      const [cards, reading] = this.#read(play, last);
      return this.#live.can_be_beaten(cards.text, reading);
    });
  }

  /** The legal moves. */
  moves(): Move<Kind>[] {
    return this.dealEach(readMoves(call(() => this.#live.moves()))) as Move<Kind>[];
  }

  /** The plays, in order, of a win that nothing can stop, if the player to move has one. */
  sureWin(): Play<Kind>[] | null {
    const numbers = call(() => this.#live.sure_win());
    if (!numbers) return null;
    const plays = readPlays(numbers);
    return (this.#parts.seats[this.turn]?.deal(plays) ?? plays) as Play<Kind>[];
  }

  /** The best move for the player to move, from what that player may know. */
  hint(): Hint<Kind> {
    return this.#hints(false)[0] as Hint<Kind>;
  }

  /** The moves worth considering, best first. */
  hints(): Hint<Kind>[] {
    return this.#hints(true);
  }

  /** With every hand face up: whether the side to move wins. To ask often, keep an {@link Endgame}. */
  wins(...last: Last<EndgameOptions>): boolean {
    return this.winningMove(...last) !== null;
  }

  /** With every hand face up: a move that wins, or `null` if there is none. */
  winningMove(...last: Last<EndgameOptions>): Play<Kind> | null {
    return once(last, (endgame) => endgame.winningMove(this));
  }

  /** With every hand face up: every move that wins, the pass included. */
  winningMoves(...last: Last<EndgameOptions>): Play<Kind>[] {
    return once(last, (endgame) => endgame.winningMoves(this));
  }

  clone(): Game<Kind> {
    return this.#copy(undefined);
  }

  /** A copy in which only this player's cards are known. */
  seenBy(player: number): Game<Kind> {
    return this.#copy(this.#player(player));
  }

  /** Releases its memory now, and not when it is collected. It cannot be used afterwards. */
  free(): void {
    this.#parts.handle.free();
  }

  /** @internal */
  get inner(): wasm.Game {
    return this.#live;
  }

  /**
   * Moves of the player to move, in that player's own cards.
   * @internal
   */
  dealEach(plays: Play[]): Play<Kind>[] {
    return (this.#parts.seats[this.turn]?.dealEach(plays) ?? plays) as Play<Kind>[];
  }

  get #live(): wasm.Game {
    return this.#parts.handle.live;
  }

  #player(index: number): number {
    return whole(index, "a player", this.#parts.seats.length);
  }

  #copy(viewer: number | undefined): Game<Kind> {
    const { seats, reader } = this.#parts;
    const known = seats.map((cards, seat) => ((viewer ?? seat) === seat ? cards : undefined));
    const handle = new Handle(this.#live.copy(viewer), "game");
    return Reflect.construct(Game, [new Parts(handle, known, reader)]);
  }

  #read(move: Given<Kind>, last: Last<MoveOptions>): [Cards<unknown>, string | undefined] {
    if (move === undefined) throw mistyped("a move", "a play, cards or null", move);
    const { reading } = options(last, ["reading"]);
    const { wild, rankOf } = this.#parts.reader;
    return readPlayed((move ?? "") as Played<unknown>, "move", { reading, wild, rankOf });
  }

  /** The plays that `judge` makes of a move, in the cards that were given or else in the hand's. */
  #judge(
    move: Given<Kind>,
    last: Last<MoveOptions>,
    judge: (cards: string, reading: string | undefined) => Uint32Array,
  ): Play<Kind>[] {
    return call(() => {
      const [given, reading] = this.#read(move, last);
      const held = this.#parts.seats[this.turn];
      if (given.own) held?.without(given.own, "move");
      const plays = readPlays(judge(given.text, reading));
      return (given.own ? given : (held ?? given)).dealEach(plays) as Play<Kind>[];
    });
  }

  #hints(all: boolean): Hint<Kind>[] {
    const numbers = call(() => this.#live.hints(all));
    const count = numbers.length / 2;
    const hints = readPlays(numbers.subarray(0, count)) as Hint[];
    hints.forEach((hint, index) => (hint.winChance = numbers[count + index] as number));
    return this.dealEach(hints) as Hint<Kind>[];
  }
}

/** How likely 17 cards are to win as the landlord, from 0 to 1, before the three cards are shown. */
export function landlordChance<Card>(
  solver: Solver,
  hand: Hand<Card>,
  ...last: Last<CardsOptions<Card>>
): number {
  const given = ownSolver(solver).optionsOf(last, ["wild", "rankOf"]);
  return call(() => {
    const { text } = Cards.read(hand, "hand", given.rankOf);
    return wasm.landlord_chance(solver.inner, text, wildText(given));
  });
}

function ownSolver(solver: unknown): Solver {
  if (solver instanceof Solver) return solver;
  throw new TypeError("the first argument must be a Solver, imported from the same entry as Game");
}

function start<Card>(solver: Solver, hands: readonly unknown[], given: GameOptions<Card>): Parts {
  if (!Array.isArray(hands)) throw mistyped("hands", "an array", hands);
  const { landlord = 0, turn = 0, passed = false } = given;
  if (typeof passed !== "boolean") throw mistyped("passed", "true or false", passed);
  const rankOf = (given.rankOf ?? ownSolver(solver).rankOf) as RankOf | undefined;
  const reader = { wild: wildText(given), rankOf };

  const read = (hand: Hand<unknown> | number) =>
    typeof hand === "number" ? whole(hand, "a hidden hand") : Cards.read(hand, "hand", rankOf);
  const seats = Array.from(hands, read);
  const own = seats.map((seat) => (typeof seat === "number" || !seat.own ? undefined : seat));
  const [against, reading] = readPlayed(given.against ?? "", "against", { ...given, rankOf });
  const played = Cards.read(given.played ?? "", "played", rankOf);
  checkDistinct(
    [against, played, ...own].map((cards) => cards?.own ?? []),
    "hand",
  );
  const game = new wasm.Game(
    ownSolver(solver).inner,
    seats.map((seat) => (typeof seat === "number" ? seat : seat.text)),
    whole(landlord, "landlord"),
    whole(turn, "turn"),
    against.text,
    reading,
    passed,
    played.text,
    reader.wild,
  );
  return new Parts(new Handle(game, "game"), own, reader);
}

function once<Result>(last: Last<EndgameOptions>, ask: (endgame: Endgame) => Result): Result {
  const endgame = new Endgame(...last);
  try {
    return ask(endgame);
  } finally {
    endgame.free();
  }
}
