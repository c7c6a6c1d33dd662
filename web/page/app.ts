// The page's state and the ways in which it changes. Each change redraws the page from the state.
import { type Kept, kept, writeAddress } from "./address.js";
import { type Link, readLink, writeLink } from "./link.js";
import type { Line } from "./solving/line.js";
import { type State, type ViewName, setupOf } from "./state.js";
import { Timeline } from "./timeline.js";
import { type Language, type Words, wordsFor } from "./words/index.js";

export class App {
  /** The parts of the opened link that could not be used. The next change clears them. */
  unused: string[] = [];
  /** `undefined` follows the browser. */
  #lang: Language | undefined;
  #view: ViewName = "hand";
  readonly #timelines = new Map<ViewName, Timeline>();

  constructor(
    readonly line: Line,
    readonly redraw: () => void,
  ) {
    const { links = [], test = "" } = kept() ?? {};
    for (const link of [...links.map((link) => readLink(link)), this.#followAddress()]) {
      const state = link.state.view === "contest" ? { ...link.state, test } : link.state;
      this.#timelines.set(state.view, new Timeline(state));
    }
    addEventListener("popstate", () => {
      // The language is the reader's. A link may set it, but it does not go back with the cards.
      const [isOwnEntry, lang] = [kept() !== null, this.#lang];
      const { state } = this.#followAddress();
      if (isOwnEntry) this.#lang = lang;
      if (!this.#timelines.has(state.view)) this.#timelines.set(state.view, new Timeline(state));
      else this.timeline.follow({ ...state, test: this.state.test });
      this.#writeAddress();
      redraw();
    });
  }

  get timeline(): Timeline {
    return this.#timelines.get(this.#view) as Timeline;
  }

  get state(): State {
    return this.timeline.now;
  }

  get words(): Words {
    return wordsFor(this.#lang);
  }

  /** One step of Undo, or a part of the `run` of steps that is going on. */
  change(changes: Partial<State>, run?: string): void {
    this.#update(() => this.timeline.change({ ...this.state, ...changes }, run));
  }

  /** A change that the browser's Back takes back too. */
  startAgain(changes: Partial<State>): void {
    this.#update(() => this.timeline.change({ ...this.state, ...changes }), true);
  }

  /** A change that the user did not make. Undo takes it back with the step before. */
  amend(changes: Partial<State>): void {
    this.#update(() => (this.timeline.now = { ...this.state, ...changes }));
  }

  travel(way: "undo" | "redo"): void {
    this.#update(() => this.timeline[way]());
  }

  speak(lang: Language): void {
    this.#update(() => (this.#lang = lang));
  }

  /** A view that is opened for the first time takes the rules of the one that is left. */
  open(view: ViewName): void {
    if (view === this.#view) return;
    const first = { ...readLink(`#view=${view}`).state, ...setupOf(this.state) };
    if (!this.#timelines.has(view)) this.#timelines.set(view, new Timeline(first));
    this.#update(() => (this.#view = view), true);
  }

  #update(change: () => void, isNewEntry = false): void {
    if (isNewEntry) this.#writeAddress();
    change();
    this.unused = [];
    this.#writeAddress(isNewEntry);
    this.redraw();
  }

  #followAddress(): Link {
    const link = readLink(location.hash, location.search);
    [this.#view, this.unused, this.#lang] = [link.state.view, link.unused, link.lang ?? this.#lang];
    return link;
  }

  #writeAddress(isNewEntry = false): void {
    const keep: Kept = {
      links: [...this.#timelines.values()].map(({ now }) => writeLink(now)),
      test: this.#timelines.get("contest")?.now.test ?? "",
    };
    writeAddress(writeLink(this.state, this.#lang), keep, isNewEntry);
  }
}
