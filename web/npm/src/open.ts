// The options that a solver is made with.
import type * as wasm from "ddz-wasm";
import type { RankOf } from "./cards.js";
import { isObject, mistyped, optionalText, options, text } from "./check.js";
import type { CostName, Kind, Rank, Settings } from "./names.js";

const BOMB_RANKS = "3456789TJQKA2".split("") as Rank[];

/** A play's cost, an integer. It is called when the solver is made, and kickers never count. */
export type CostFunction = (kind: Kind, length: number, rank: Rank) => number;

/** A name, the text of a cost file, a function, or one with another for soft bombs. */
export type Costs =
  | CostName
  | { toml: string }
  | CostFunction
  | { play: CostFunction; softBomb: (rank: Rank) => number };

export interface SolverOptions {
  /** The rank of one of your own cards, for every call and every game of this solver. */
  rankOf?: RankOf | null;
  /** What each play costs. Plans are then the cheapest, and not the shortest. */
  costs?: Costs | null;
}

export interface RulesOptions extends SolverOptions {
  /** Changes to the rules, such as `{ "chains.pair.shortest": 2 }`. */
  settings?: Partial<Settings> | null;
  /** What the rules are called. */
  name?: string | null;
}

/**
 * Applies the options to a new solver, and frees it if they are wrong.
 * @internal
 */
export function configure(
  solver: wasm.Solver,
  { settings, name, costs }: RulesOptions,
): wasm.Solver {
  try {
    changeRules(solver, settings ?? {}, optionalText(name, "name"));
    if (costs !== undefined && costs !== null) setCosts(solver, costs);
    return solver;
  } catch (error) {
    solver.free();
    throw error;
  }
}

function changeRules(solver: wasm.Solver, settings: unknown, name: string | undefined): void {
  if (!isObject(settings)) throw mistyped("settings", "an object", settings);
  for (const [key, value] of Object.entries(settings)) {
    if (typeof value !== "boolean")
      integer(value, `the setting ${key}`, "true, false or an integer");
  }
  solver.change_rules(name, Object.keys(settings), Object.values(settings));
}

function setCosts(solver: wasm.Solver, costs: Costs): void {
  if (typeof costs === "string") return solver.use_named_costs(costs);
  if (typeof costs === "function") return askCosts(solver, costs);
  if (!isObject(costs)) throw mistyped("costs", "a name, a function or { toml }", costs);
  if ("toml" in costs) {
    return solver.use_cost_file(text(options([costs], ["toml"]).toml, "a cost file"));
  }
  const { play, softBomb } = options([costs], ["play", "softBomb"]);
  const softCost = (rank: Rank) => integer(softBomb(rank), `the cost of a soft bomb of ${rank}`);
  askCosts(solver, play, Float64Array.from(BOMB_RANKS, softCost));
}

function askCosts(solver: wasm.Solver, cost: CostFunction, softBombs?: Float64Array): void {
  const ask: CostFunction = (kind, length, rank) =>
    integer(cost(kind, length, rank), `the cost of ("${kind}", ${length}, "${rank}")`);
  solver.ask_costs({ ask }, softBombs);
}

function integer(value: unknown, what: string, wanted = "an integer"): number {
  if (Number.isSafeInteger(value)) return value as number;
  if (typeof value === "number")
    throw new TypeError(`${what} must be ${wanted}, but it is ${value}`);
  throw mistyped(what, wanted, value);
}
