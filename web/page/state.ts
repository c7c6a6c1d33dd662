import type { CostName, Preset, Rank, Settings } from "./ddz.js";

/** The table has two sides, each with a state of its own: a dealt game, and an endgame face up. */
export const VIEWS = ["hand", "game", "endgame", "contest"] as const;
export type ViewName = (typeof VIEWS)[number];

export interface Setup {
  rules: Preset;
  /** House rules: the settings that are changed from `rules`. */
  house: Partial<Settings>;
  wild: Rank[];
}

/** The cards that can be typed. Each is kept as it was typed, mistakes and all. */
export type Field = "hand" | "next" | "last" | "against";

/** All that the user chose in one view. The view is drawn from it, and the address holds it. */
export interface State extends Setup, Record<Field, string> {
  view: ViewName;
  /** How to read `against`, the play to beat. */
  reading: string;
  costs: CostName | null;
  /** Which of the equally good plans, from 1. */
  plan: number;

  /** At the table, `hand`, `next` and `last` are seats 0, 1 and 2, before any of the `moves`. */
  moves: string[];
  /** The three cards that a deal leaves for the landlord. */
  kitty: string;
  /** `null` while a dealt game waits for the user to choose. */
  landlord: number | null;
  turn: number;
  passed: boolean;
  /** Whether the user makes the other seats' moves too. */
  manual: boolean;
  editing: boolean;

  test: string;
}

export const BLANK: State = {
  view: "hand",
  rules: "rlcard",
  house: {},
  wild: [],
  hand: "",
  next: "",
  last: "",
  against: "",
  reading: "",
  costs: null,
  plan: 1,
  moves: [],
  kitty: "",
  landlord: null,
  turn: 0,
  passed: false,
  manual: false,
  editing: false,
  test: "",
};

/** What a view starts with. */
export const EXAMPLES: Partial<Record<ViewName, Partial<State>>> = {
  hand: { hand: "344455567789TJKK222B" },
  endgame: { hand: "4 6 7 7 8 8 9 9 10 J", next: "4 5 6 7 A A A 2", editing: true },
};

export const setupOf = ({ rules, house, wild }: Setup): Setup => ({ rules, house, wild });
