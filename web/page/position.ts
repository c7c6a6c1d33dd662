// A state as the library sees it. The page and its worker both use this.
import { type CostName, Game, type Play, Solver, landlordChance, parseHand } from "./ddz.js";
import { type Card, isJoker, ranksOf, take, withSuits } from "./deck.js";
import type { Setup, State } from "./state.js";
import { cardsOfPlay, readTyped } from "./typed.js";

let kept: { key: string; solver: Solver } | undefined;

/** It is good until the next call. */
export function solverFor({ rules, house }: Setup, costs: CostName | null = null): Solver {
  const key = JSON.stringify([rules, house, costs]);
  if (kept?.key === key) return kept.solver;
  const solver = new Solver(rules, { settings: house, costs });
  kept?.solver.free();
  kept = { key, solver };
  return solver;
}

export const seatsOf = (state: State): number => (state.last.trim() ? 3 : 2);

/** Who is the landlord and who starts. Choices that need a third seat wait until there is one. */
export function startOf(state: State): { landlord: number; turn: number; passed: boolean } {
  const landlord = state.landlord ?? 0;
  if (state.view === "game") return { landlord, turn: landlord, passed: false };
  if (seatsOf(state) === 2) return { landlord: 0, turn: Math.min(state.turn, 1), passed: false };
  return { landlord, turn: state.turn, passed: state.passed && state.against.trim() !== "" };
}

export function isUsersTurn(state: State): boolean {
  return state.manual || (startOf(state).turn + state.moves.length) % seatsOf(state) === 0;
}

/** A play with its cards, in the order of its layout. */
export interface Laid {
  play: Play;
  cards: Card[];
}

export interface Table {
  game: Game;
  /** Each seat's cards, and its last move. */
  seats: { cards: Card[]; laid?: Laid }[];
  kitty: Card[];
  /** Until a dealt game has its landlord: how likely each seat is to win as that. */
  chances?: number[];
}

/** The table after the state's moves. It throws if the position or a move is impossible. */
export function tableOf(state: State): Table {
  const texts = [state.hand, state.next, state.last, state.kitty];
  texts.forEach(parseHand);
  const piles = withSuits([...texts, cardsOfPlay(state.against)].map((t) => readTyped(t).cards));
  const [kitty = [], onTable = []] = piles.slice(3);
  const seats: Table["seats"] = piles.slice(0, seatsOf(state)).map((cards) => ({ cards }));
  if (state.landlord !== null) seats[state.landlord]?.cards.push(...kitty);

  const hands = seats.map(({ cards }) => ranksOf(cards));
  const { against, reading, wild } = state;
  const options = { ...startOf(state), against, reading: reading || null, wild };
  const game = new Game(solverFor(state), hands, options);
  if (state.view === "game" && state.landlord === null) {
    const chances = hands.map((hand) => landlordChance(solverFor(state), hand, { wild }));
    return { game, seats, kitty, chances };
  }

  const lay = (seat: number, play: Play, cards: Card[]) =>
    Object.assign(seats[seat] ?? {}, { laid: { play, cards: take(cards, play.layout) } });
  if (game.against) lay(game.playedBy ?? 0, game.against, onTable);
  for (const move of state.moves) {
    const [cards = "", reading] = move.split("~");
    const seat = game.turn;
    const play = game.play(cards, { reading });
    lay(seat, play, take(seats[seat]?.cards ?? [], readTyped(cardsOfPlay(cards)).cards));
  }
  return { game, seats, kitty };
}

/** A move as a link holds it: the user's own `cards` by suit, and the reading if there is a choice. */
export function moveText(game: Game, play: Play, cards?: Card[]): string {
  if (play.kind === "pass") return "pass";
  const suited = cards?.map(({ rank, drawn }) => (isJoker(rank) ? rank : drawn + rank)).join(" ");
  const text = suited ?? play.cards;
  return game.meanings(play.cards).length > 1 ? `${text}~${play.reading}` : text;
}
