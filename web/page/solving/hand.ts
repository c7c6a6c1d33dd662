// Everything that is solved for one hand, in parts, so that a slow part delays no other.
import { type Play, type Preset, type Solver, presets } from "../ddz.js";
import { ranksOf, take, withSuits } from "../deck.js";
import { solverFor } from "../position.js";
import type { State } from "../state.js";
import { readTyped } from "../typed.js";
import { type Fault, attempt } from "./fault.js";

/** A hand may have billions of plans, so they are counted for this long. */
const COUNTING_MS = 250;

export interface HandAnswer {
  fault?: Fault;
  /** The plan that was asked for, or the first if the hand has fewer. */
  plan?: { plays: Play[]; number: number; fewest: number; isTooLargeForCosts: boolean };
  total?: { count: number; isAll: boolean };
  /** Each with the plays that the rest of the hand takes, arranged as the plan is. */
  replies?: { play: Play; left: number }[];
  /** The fewest plays under each preset. */
  counts?: Partial<Record<Preset, number>>;
}

export function hand(state: State, post: (part: HandAnswer) => void): void {
  const { hand, wild, costs } = state;
  const { value: fewest, fault } = attempt(() => solverFor(state).minPlays(hand, { wild }));
  if (fault) return post({ fault });
  const isTooLargeForCosts = !!attempt(() => solverFor(state, costs).minCost(hand, { wild })).fault;
  const solver = solverFor(state, isTooLargeForCosts ? null : costs);
  const show = (plays: Play[], number: number) =>
    post({ plan: { plays, number, fewest, isTooLargeForCosts }, replies: replies(solver, state) });

  let [count, isAll, deadline] = [0, true, Infinity];
  for (const plays of solver.plans(hand, { wild })) {
    if (++count === state.plan) {
      show(plays, count);
      deadline = performance.now() + COUNTING_MS;
    } else if (performance.now() > deadline) {
      isAll = false;
      break;
    }
  }
  if (count < state.plan) show(solver.plan(hand, { wild }), 1);

  const countUnder = (rules: Preset) =>
    attempt(() => solverFor({ ...state, rules }).minPlays(hand, { wild })).value;
  const counts = Object.fromEntries(presets().map((rules) => [rules, countUnder(rules)]));
  post({ total: { count, isAll }, counts });
}

/** None if there is no play to beat. What is wrong with that play is said in its box. */
function replies(solver: Solver, { hand, wild, ...state }: State): HandAnswer["replies"] {
  const reading = state.reading || null;
  const against = attempt(() => solver.playToBeat(state.against, { wild, reading })).value;
  const [held = []] = withSuits([readTyped(hand).cards]);
  if (!against || held.length === 0) return undefined;
  return solver.suggestions(hand, { wild, against }).map((play) => {
    const rest = [...held];
    take(rest, play.cards);
    return { play, left: solver.plan(ranksOf(rest), { wild }).length };
  });
}
