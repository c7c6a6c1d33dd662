import { isUsersTurn } from "./position.js";
import type { State } from "./state.js";

/** One view's state, with the states that Undo and Redo bring back. */
export class Timeline {
  readonly past: State[];
  future: State[] = [];
  #run: string | undefined;

  constructor(public now: State) {
    this.past = turnsBefore(now);
  }

  /** Goes to the state of a link, whose moves can then be undone one by one. */
  follow(state: State): void {
    this.change(state);
    if (this.now === state) this.past.push(...turnsBefore(state));
  }

  /** Changes in a row that name the same `run` are one step, as typing a word is. */
  change(next: State, run?: string): void {
    if (JSON.stringify(next) === JSON.stringify(this.now)) return;
    if (run === undefined || run !== this.#run) this.past.push(this.now);
    [this.now, this.future, this.#run] = [next, [], run];
  }

  undo(): void {
    this.#travel(this.past, this.future);
  }

  redo(): void {
    this.#travel(this.future, this.past);
  }

  #travel(towards: State[], behind: State[]): void {
    const state = towards.pop();
    if (!state) return;
    behind.push(this.now);
    [this.now, this.#run] = [state, undefined];
  }
}

function turnsBefore(state: State): State[] {
  const before = state.moves.map((_, made) => ({ ...state, moves: state.moves.slice(0, made) }));
  return before.filter(isUsersTurn);
}
