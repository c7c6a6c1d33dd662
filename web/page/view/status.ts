// What the table says: a headline, and a line under it.
import type { Game } from "../ddz.js";
import { isUsersTurn } from "../position.js";
import type { TableAnswer } from "../solving/table.js";
import type { State } from "../state.js";
import { type Words, playName } from "../words/index.js";
import { seatName } from "./seats.js";

export type Status = [headline: string, detail: string];

export function statusOf(game: Game, answer: TableAnswer, state: State, words: Words): Status {
  if (game.winner !== null) {
    const headline = game.sameSide(game.winner, 0) ? words.youWin : words.youLose;
    return [headline, words.wentOut(game.winner ? seatName(game.winner, state, words) : null)];
  }
  const name = game.turn === 0 ? null : seatName(game.turn, state, words);
  const turn = game.against ? words.turnOf(name) : words.leadOf(name);
  if (state.view === "endgame") {
    const moves = answer.wins && isUsersTurn(state) ? words.winningMoves(answer.winning) : "";
    return [verdictOf(game, answer, words), words.sentences(turn, moves)];
  }
  if (name !== null) return [turn, ""];
  if (!game.against) return [turn, words.raiseCards];
  const canBeat = answer.advice?.some((move) => move.kind !== "pass") ?? true;
  return [turn, canBeat ? words.beatOrPass(playName(game.against, words)) : words.mustPass];
}

function verdictOf(game: Game, { wins, progress }: TableAnswer, words: Words): string {
  if (wins === undefined) return words.solving(progress?.toLocaleString("en"));
  if (wins === null) return words.notSolved;
  return wins === game.sameSide(game.turn, 0) ? words.canWin : words.cannotWin;
}
