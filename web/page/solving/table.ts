// Advice for the player to move and, with the cards face up, who wins.
import { Endgame, type Play } from "../ddz.js";
import { isUsersTurn, tableOf } from "../position.js";
import type { State } from "../state.js";
import { attempt } from "./fault.js";

/** More than anyone steps through. */
const MOST_MOVES = 60;

/** A phone may close a tab that takes much more. */
const MEMORY = 128_000_000;

/** A search pauses this often. After Stop, each position still gets one slice, in case it is easy. */
const SLICE_MS = 150;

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

/** It keeps what was proved for one move for the next, and through a Stop. */
let endgame: Endgame | undefined;
let [work, deadline] = [0, 0];

function goesOn(positions: number): boolean {
  work = positions;
  return performance.now() < deadline;
}

export async function table(
  [state, isStopped]: [State, boolean],
  post: (part: TableAnswer) => void,
  isStillWanted: () => Promise<boolean>,
): Promise<void> {
  const { game } = tableOf(state);
  const hints = () => post({ advice: game.hints().slice(0, MOST_MOVES) });
  if (state.view === "game") return hints();

  const solver = (endgame ??= new Endgame({ memory: MEMORY, progress: goesOn }));
  const workBefore = work;
  const solve = async <Found>(search: () => Found): Promise<Found | undefined> => {
    do {
      deadline = performance.now() + SLICE_MS;
      const { value, fault } = attempt(search);
      if (fault?.kind !== "not_solved" || isStopped) return value;
      post({ progress: work - workBefore });
    } while (await isStillWanted());
  };

  const move = await solve(() => solver.winningMove(game));
  post({ wins: move === undefined ? null : move !== null });
  if (!move) return hints();
  post({ advice: [move] });
  const all = isUsersTurn(state) && (await solve(() => solver.winningMoves(game)));
  if (all) post({ advice: all.slice(0, MOST_MOVES), winning: all.length });
}
