// The answers to a test in the contest's format.
import { type Play, readContest } from "../ddz.js";
import { solverFor } from "../position.js";
import { BLANK } from "../state.js";
import { type Attempt, attempt } from "./fault.js";

/** As many as an official test has. Later hands get their answers alone. */
const MOST_PLANS = 100;

export interface ContestAnswer {
  solved: Attempt<{ answers: number[]; plans: Play[][] }>;
}

export function contest(test: string, post: (part: ContestAnswer) => void): void {
  const solver = solverFor({ ...BLANK, rules: "noip" });
  const solved = attempt(() => {
    const hands = test.trim() ? readContest(test) : [];
    const plans = hands.slice(0, MOST_PLANS).map((hand) => solver.plan(hand));
    return { answers: hands.map((hand) => solver.minPlays(hand)), plans };
  });
  post({ solved });
}
