// Advice for the player to move and, with the cards face up, who wins.
import { Endgame, type Play } from "../ddz.js";
import { isUsersTurn, tableOf } from "../position.js";
import type { State } from "../state.js";
import { attempt } from "./fault.js";

/** More than anyone steps through. */
const MOST_MOVES = 60;

/** A phone may close a tab that takes much more. */
const MEMORY = 128_000_000;

/** Progress is shown this often. After Stop, each later position still gets this long. */
const BRIEF_MS = 200;

export interface TableAnswer {
  /** The positions that a long search has looked at so far. */
  progress?: number;
  /** Whether the side to move wins, or `null` if that was not found. */
  wins?: boolean | null;
  /** Winning moves if there are any, and otherwise hints. The computer plays the first. */
  advice?: (Play & { winChance?: number })[];
  /** How many winning moves there are, once all are found. */
  winning?: number;
}

type Post = (part: TableAnswer) => void;

/** It keeps what was proved for one move for the next. */
let endgame: Endgame | undefined;
let goesOn: (work: number) => boolean;

export function table([state, isStopped]: [State, boolean], post: Post): void {
  const { game } = tableOf(state);
  const hints = () => post({ advice: game.hints().slice(0, MOST_MOVES) });
  if (state.view === "game") return hints();

  const solver = (endgame ??= new Endgame({ memory: MEMORY, progress: (work) => goesOn(work) }));
  goesOn = watch(isStopped, post);
  const { value: move, fault } = attempt(() => solver.winningMove(game));
  post({ wins: fault ? null : move !== null });
  if (!move) return hints();
  post({ advice: [move] });
  const all = isUsersTurn(state) ? attempt(() => solver.winningMoves(game)).value : undefined;
  if (all) post({ advice: all.slice(0, MOST_MOVES), winning: all.length });
}

function watch(isStopped: boolean, post: Post): typeof goesOn {
  let [due, first] = [performance.now() + BRIEF_MS, Infinity];
  return (work) => {
    first = Math.min(first, work);
    if (performance.now() < due) return true;
    if (isStopped) return false;
    due = performance.now() + BRIEF_MS;
    post({ progress: work - first });
    return true;
  };
}
