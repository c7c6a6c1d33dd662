import * as wasm from "ddz-wasm";
import { type Last, mistyped, optionalFunction, options, whole } from "../check.js";
import { Handle } from "../handle.js";
import { call } from "../instance.js";
import { type Play, readPlays } from "../play.js";
import type { Game } from "./game.js";

export interface EndgameOptions {
  /** The most positions that one question may search. Past it, the error's kind is `not_solved`. */
  workLimit?: number | null;
  /** Called every few milliseconds with the positions searched. Return `false` to stop. */
  progress?: ((work: number) => unknown) | null;
  /** The most bytes to use for what has been proved, by default 250 MB. */
  memory?: number | null;
}

/** Tells `progress` of a search. What that throws must not unwind through WebAssembly, so it waits. */
class Watcher {
  thrown: unknown[] = [];

  constructor(private readonly progress: EndgameOptions["progress"]) {}

  goes_on(work: number): boolean {
    try {
      return this.progress?.(work) !== false;
    } catch (error) {
      this.thrown = [error];
      return false;
    }
  }
}

/**
 * Solves games in which every hand is known, and keeps what it has proved. A search that was
 * stopped goes on when it is asked again.
 */
export class Endgame {
  /** The most positions that one question may search. */
  workLimit: number | null;
  readonly #handle: Handle<wasm.Endgame>;
  readonly #watcher: Watcher;

  constructor(...last: Last<EndgameOptions>) {
    const { workLimit, progress, memory } = options(last, ["workLimit", "progress", "memory"]);
    const bytes = memory === undefined || memory === null ? undefined : whole(memory, "memory");
    this.workLimit = workLimit ?? null;
    this.#watcher = new Watcher(optionalFunction(progress, "progress"));
    this.#handle = new Handle(
      call(() => new wasm.Endgame(bytes, this.#watcher)),
      "endgame",
    );
  }

  /** Whether the side to move wins, however well the other plays. */
  wins<Kind>(game: Game<Kind>): boolean {
    return this.winningMove(game) !== null;
  }

  /** A move that wins, which may be the pass, or `null` if there is none. */
  winningMove<Kind>(game: Game<Kind>): Play<Kind> | null {
    return this.#moves(wasm.Finding.WinningMove, game)[0] ?? null;
  }

  /** Every move that wins, with the pass last. */
  winningMoves<Kind>(game: Game<Kind>): Play<Kind>[] {
    return this.#moves(wasm.Finding.WinningMoves, game);
  }

  /** A move that wins or, if none does, one that puts up a fight. */
  bestMove<Kind>(game: Game<Kind>): Play<Kind> {
    return this.#moves(wasm.Finding.BestMove, game)[0] as Play<Kind>;
  }

  /** The best move of each player in turn, in ranks, until one goes out. */
  line<Kind>(game: Game<Kind>): Play[] {
    return this.#find(wasm.Finding.Line, game);
  }

  /** Releases its memory now, and not when it is collected. It cannot be used afterwards. */
  free(): void {
    this.#handle.free();
  }

  #moves<Kind>(what: wasm.Finding, game: Game<Kind>): Play<Kind>[] {
    const plays = this.#find(what, game);
    return game.dealEach(plays);
  }

  #find<Kind>(what: wasm.Finding, game: Game<Kind>): Play[] {
    if (!(game?.inner instanceof wasm.Game)) throw mistyped("the game", "a Game", game);
    const limit = this.workLimit === null ? undefined : whole(this.workLimit, "workLimit", 2 ** 53);
    try {
      return readPlays(call(() => this.#handle.live.find(what, game.inner, limit)));
    } catch (error) {
      const [thrown = error] = this.#watcher.thrown.splice(0);
      throw thrown;
    }
  }
}
