// The table: a dealt game against two computer players, or an endgame with the cards face up.
import type { App } from "../app.js";
import type { Play } from "../ddz.js";
import { type Card, dealGame, ranksOf, take } from "../deck.js";
import { type Table, isUsersTurn, moveText, solverFor, tableOf } from "../position.js";
import { type Attempt, attempt } from "../solving/fault.js";
import type { TableAnswer } from "../solving/table.js";
import type { State } from "../state.js";
import { percent, playName, reason } from "../words/index.js";
import { drawPlay } from "./cards.js";
import { type Message, all, byId, fill, make, onChildClick, stamp } from "./dom.js";
import { setEnabled, setMessage, setText } from "./dom.js";
import { PuzzleForm } from "./puzzle.js";
import { SEATS, asHeld, showSeats } from "./seats.js";
import { onSlide } from "./slide.js";
import { type Status, statusOf } from "./status.js";

/** Long enough to see each move. */
const COMPUTER_MS = 700;

/** What the user has done towards one move. */
interface Choice {
  /** Which reading of the raised cards they mean, if they have said. */
  reading?: string;
  /** How often they have asked for a hint, and whether the last one is still to be shown. */
  hints: number;
  wantsHint?: boolean;
  /** What the hint is, or why the move was refused. */
  note?: (() => Message) | undefined;
}

export class TableView {
  isComputersTurn = false;
  readonly #puzzle: PuzzleForm;
  #state: State | undefined;
  #table: Attempt<Table> | undefined;
  #answer: TableAnswer = {};
  #raised: Card[] = [];
  #choice: Choice = { hints: 0 };
  /** The plays in the strip: the ways to read the raised cards, or else the winning moves. */
  #offered: Play[] = [];
  #isStopped = false;
  #timer: number | undefined;

  constructor(private readonly app: App) {
    this.#puzzle = new PuzzleForm(app);
    for (const seat of SEATS) {
      stamp("seat", `seat-${seat}`);
      onSlide(`seat-${seat}-cards`, (places) => this.#touch(seat, places));
    }
    const on = (id: string, act: () => unknown) =>
      (byId(id).onclick = () => {
        act();
        app.redraw();
      });
    on("play", () => this.#play(this.#raised));
    on("pass", () => this.#play([]));
    on("hint", () => (this.#choice.wantsHint = true));
    on("stop", () => (this.#isStopped = !this.#isStopped));
    on("be-landlord", () => app.change({ landlord: 0 }));
    on("be-peasant", () => {
      const [, next = 0, last = 0] = this.#table?.value?.chances ?? [];
      app.change({ landlord: next >= last ? 1 : 2 });
    });
    on("deal", () => app.startAgain(dealGame()));
    on("again", () => app.startAgain(app.state.view === "game" ? dealGame() : { moves: [] }));
    onChildClick("offered", (place) => {
      const play = this.#offered[place] as Play;
      if (app.state.editing) app.change({ editing: false });
      this.#raise(play);
      app.redraw();
    });
  }

  show(): void {
    const { state, words, line } = this.app;
    if (state.view === "endgame") this.#puzzle.show();
    if (state !== this.#state) this.#enter(state);
    const { value: table } = this.#table ?? {};
    const phase = this.#phase;
    byId("table-view").classList.toggle("editing", state.editing);
    for (const part of all("[data-phase]")) part.hidden = part.dataset.phase !== phase;

    if (phase !== "playing") line.rest();
    // Leaving the form asks nothing new, so the search goes on.
    const position = { ...state, editing: false };
    this.#answer = phase === "playing" ? line.ask("table", [position, this.#isStopped]) : {};
    this.isComputersTurn = phase === "playing" && !state.editing && !isUsersTurn(state);
    if (this.isComputersTurn) this.#moveSoon(state);
    if (this.#choice.wantsHint) this.#hint();

    showSeats(table, state, words);
    this.#showRaised();
    this.#showOffered();
    this.#showControls();
    const [headline, detail] = this.#status;
    setText("headline", headline);
    setMessage("detail", this.#choice.note?.() ?? [table ? "note" : "warning", detail]);
  }

  /** Cards that are raised stay so while the computer players move. */
  #enter(state: State): void {
    const [before, seat] = [this.#state, this.#seat];
    this.#table?.value?.game.free();
    [this.#state, this.#table] = [state, attempt(() => tableOf(state))];
    this.#choice = { hints: 0 };
    const startOf = (some?: State) => JSON.stringify({ ...some, moves: 0, manual: 0, editing: 0 });
    const isSameGame = startOf(before) === startOf(state);
    const raised = this.#raised.map(({ rank, drawn }) => ({ rank, suit: drawn }));
    this.#raised = isSameGame && seat === this.#seat ? take([...this.#held], raised) : [];
    this.#isStopped &&= isSameGame;
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  get #phase(): "impossible" | "bidding" | "playing" | "over" {
    const table = this.#table?.value;
    if (!table) return "impossible";
    if (table.chances) return "bidding";
    return table.game.winner === null ? "playing" : "over";
  }

  /** The seat whose cards the user may raise. */
  get #seat(): number {
    return this.#state?.manual ? (this.#table?.value?.game.turn ?? 0) : 0;
  }

  get #held(): Card[] {
    return asHeld(this.#table?.value?.seats[this.#seat]?.cards ?? [], this.app.state);
  }

  get #status(): Status {
    const { state, words } = this.app;
    const { value: table, fault } = this.#table as Attempt<Table>;
    if (fault) {
      if (!state.hand.trim() || !state.next.trim()) return [words.enterHands, ""];
      const isMarked = state.editing && (fault.place.characters || fault.kind === "not_a_play");
      return [words.noPosition, isMarked ? words.mendTheCards : reason(fault, words)];
    }
    if (table.chances) return [words.bid, words.asLandlord(percent(table.chances[0] ?? 0))];
    return statusOf(table.game, this.#answer, state, words);
  }

  #moveSoon(state: State): void {
    const [move] = this.#answer.advice ?? [];
    if (!move) return;
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      const game = this.#table?.value?.game;
      if (game && state === this.app.state)
        this.app.amend({ moves: [...state.moves, moveText(game, move)] });
    }, COMPUTER_MS);
  }

  /** A slide over cards that are all down raises the largest play among them. */
  #touch(seat: number, places: number[]): void {
    const game = this.#table?.value?.game;
    if (!game || seat !== this.#seat || this.#phase !== "playing") return;
    const { state } = this.app;
    const touched = this.#held.filter((_, place) => places.includes(place));
    const options = { wild: state.wild, against: game.turn === seat ? game.against : null };
    const isSlide = touched.length > 1 && this.#raised.length === 0;
    const play =
      isSlide && solverFor(state).largestWithin(ranksOf(this.#held), ranksOf(touched), options);
    const isUp = (card: Card) => this.#raised.includes(card) !== touched.includes(card);
    this.#raised = play ? take(touched, play.layout) : this.#held.filter(isUp);
    this.#choice = { hints: 0 };
    this.app.redraw();
  }

  /** Cards that are up already stay up, if they fit. */
  #raise(play: Play): void {
    this.#raised = take([...new Set([...this.#raised, ...this.#held])], play.layout);
    this.#choice = { hints: this.#choice.hints, reading: play.reading ?? undefined };
  }

  #hint(): void {
    const { advice = [] } = this.#answer;
    const move = advice[this.#choice.hints % advice.length];
    if (!move) return;
    this.#raise(move);
    this.#choice.hints++;
    const isLost = this.#answer.wins === false;
    this.#choice.note = () => {
      const { words } = this.app;
      const chance = move.winChance ?? 1;
      const outlook = chance === 1 ? words.winsForSure : words.winChance(percent(chance));
      return ["note", words.hintIs(playName(move, words), isLost ? words.nothingWins : outlook)];
    };
  }

  #play(cards: Card[]): void {
    const { game } = this.#table?.value as Table;
    const reading = cards.length ? this.#choice.reading : undefined;
    const { value: play, fault } = attempt(() => game.check(ranksOf(cards), { reading }));
    if (fault) {
      this.#choice.note = () => {
        const { words } = this.app;
        const beaten = game.against ? words.doesNotBeat(playName(game.against, words)) : "";
        const own = {
          not_a_play: words.noPlay,
          ambiguous: words.chooseReading,
          illegal_move: beaten,
        };
        return ["fault", own[fault.kind as keyof typeof own] || reason(fault, words)];
      };
      return;
    }
    this.#raised = [];
    this.app.change({ moves: [...this.app.state.moves, moveText(game, play, cards)] });
  }

  #showRaised(): void {
    const held = this.#held;
    for (const seat of SEATS) {
      const isOwn = seat === this.#seat && this.#phase === "playing";
      byId(`seat-${seat}-cards`).classList.toggle("live", isOwn);
      all(`#seat-${seat}-cards button`).forEach((button, place) => {
        button.ariaPressed = String(isOwn && this.#raised.includes(held[place] as Card));
      });
    }
  }

  #showOffered(): void {
    const { state, words } = this.app;
    const { wins, advice = [] } = this.#answer;
    const game = isUsersTurn(state) && this.#phase === "playing" && this.#table?.value?.game;
    const readings = (game && attempt(() => game.meanings(ranksOf(this.#raised))).value) || [];
    this.#offered = readings.length > 1 ? readings : wins && game ? advice : [];
    const chosen = readings.find((play) => play.reading === this.#choice.reading) ?? readings[0];
    const isOpen = readings.length > 1 && !this.#choice.reading;
    const offer = (play: Play) => {
      const isChosen = !isOpen && play.cards === chosen?.cards && play.reading === chosen.reading;
      const attributes = { "aria-pressed": String(isChosen), title: playName(play, words) };
      const pile = [...new Set([...(readings.length > 1 ? this.#raised : []), ...this.#held])];
      return make("button", attributes, drawPlay(play, pile, { words, wild: state.wild }));
    };
    fill("offered", this.#offered.map(offer));
  }

  #showControls(): void {
    const { state, words, line } = this.app;
    const isOwnTurn = this.#phase === "playing" && isUsersTurn(state);
    const { advice = [], progress, wins, winning } = this.#answer;
    setEnabled("hint", isOwnTurn);
    setEnabled("pass", isOwnTurn && !!this.#table?.value?.game.against);
    setEnabled("play", isOwnTurn && this.#raised.length > 0);
    const hinted = this.#choice.note && advice[(this.#choice.hints - 1) % advice.length];
    const mustPass = isOwnTurn && !wins && advice.length === 1 && advice[0]?.kind === "pass";
    byId("pass").classList.toggle("primary", mustPass || hinted?.kind === "pass");
    setText("again", state.view === "game" ? words.labels.newDeal : words.tryAgain);

    const isSearching = line.isBusy && progress !== undefined && !this.#isStopped;
    const isUnsolved = wins === null || (wins && isOwnTurn && !winning && !line.isBusy);
    byId("stop").hidden = !isSearching && !(isUnsolved && this.#isStopped);
    setText("stop", this.#isStopped ? words.solve : words.stop);
    byId("headline").classList.toggle("searching", isSearching);
  }
}
