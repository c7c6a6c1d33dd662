// A box of cards: their text, which can be typed, and the cards themselves, which a tap takes out.
import type { App } from "../app.js";
import type { Play, TypedCard } from "../ddz.js";
import { type Card, sorted, take } from "../deck.js";
import { solverFor } from "../position.js";
import { attempt } from "../solving/fault.js";
import type { Field } from "../state.js";
import { type Typed, cardsOfPlay, rangeOf, readTyped, withoutCard } from "../typed.js";
import { cardName, readingName, reason } from "../words/index.js";
import { drawCard } from "./cards.js";
import { type Message, byId, fill, make, onChildClick, stamp } from "./dom.js";
import { setEnabled, setMessage, setText } from "./dom.js";

/** A mistake that the next key may mend, such as the `1` of `10`, is not pointed out for this long. */
const TYPING_MS = 900;

export class Box {
  readonly input: HTMLTextAreaElement;
  /** The cards as they are drawn, in that order. */
  cards: (Card & TypedCard)[] = [];
  #typing: number | undefined;
  /** The text that was last put in the box. An input method's letters are not in the state yet. */
  #shown = "";

  constructor(
    private readonly app: App,
    readonly id: string,
    readonly field: Field,
  ) {
    stamp("box", id);
    const input = (this.input = byId(`${id}-text`));
    input.setAttribute("aria-labelledby", `${id}-title`);
    input.setAttribute("aria-describedby", `${id}-message`);
    const onTyped = (isKey: boolean) => {
      clearTimeout(this.#typing);
      this.#typing = isKey ? setTimeout(() => this.#finishTyping(), TYPING_MS) : undefined;
      this.write(input.value, isKey ? field : undefined);
    };
    input.addEventListener("input", (event) => {
      const { isComposing, inputType, data } = event as InputEvent;
      // An input method spells 大王 in letters first, and those are not cards.
      if (!isComposing) onTyped(data?.length === 1 || /^deleteContent/.test(inputType));
    });
    input.addEventListener("compositionend", () => onTyped(true));
    input.onblur = () => this.#finishTyping();
    input.onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      this.#finishTyping();
    };
    byId(`${id}-clear`).onclick = () => this.write("");
    byId(`${id}-reading`).oninput = ({ target }) =>
      app.change({ reading: (target as HTMLSelectElement).value });
    onChildClick(`${id}-cards`, (place) => this.#remove(place));
  }

  /** The text that a tap changes. */
  get text(): string {
    const text = this.app.state[this.field];
    return this.field === "against" ? cardsOfPlay(text) : text;
  }

  get typed(): Typed {
    return readTyped(this.text);
  }

  /** Whether the text has a mistake that is still being typed. */
  get isUnfinished(): boolean {
    return this.#typing !== undefined && this.typed.errors.length > 0;
  }

  write(text: string, run?: string): void {
    const renewed = this.field === "against" ? { reading: "" } : { plan: 1 };
    this.app.change({ [this.field]: text, moves: [], ...renewed }, run);
  }

  show(cards: (Card & TypedCard)[], title: string, otherwise: Message): void {
    const { id, field, input } = this;
    const { state, words } = this.app;
    const errors = this.isUnfinished ? [] : this.typed.errors;
    if (this.#shown !== state[field] && input.value !== state[field]) input.value = state[field];
    this.#shown = state[field];
    input.ariaInvalid = String(errors.length > 0);
    input.placeholder = field === "against" ? words.typePlay : words.typeHand;
    fill(`${id}-marks`, marked(state[field], errors.map(rangeOf)));
    setText(`${id}-title`, title);
    setEnabled(`${id}-clear`, state[field] !== "");

    const { play, message } = field === "against" ? this.#showReadings() : {};
    setText(`${id}-size`, cards.length && field !== "against" ? words.cards(cards.length) : "");
    this.cards = play ? take([...cards], play.layout) : sorted(cards);
    const meant = play && play.body + play.kickers;
    const button = (card: Card, place: number) => {
      const label = words.remove(cardName(card.rank, words));
      const drawn = drawCard(card, { words, wild: state.wild }, meant?.[place]);
      return make("button", { "aria-label": label }, drawn);
    };
    fill(`${id}-cards`, this.cards.map(button));
    const mistake: Message | undefined = errors[0] && ["fault", reason(errors[0], words)];
    setMessage(`${id}-message`, mistake ?? message ?? otherwise);
  }

  #finishTyping(): void {
    if (this.#typing === undefined) return;
    clearTimeout(this.#typing);
    this.#typing = undefined;
    this.app.redraw();
  }

  #remove(place: number): void {
    const [card] = this.cards.splice(place, 1);
    const isTapped = ({ rank, characters }: TypedCard) =>
      rank === card?.rank && characters[0] === card.characters[0];
    this.write(withoutCard(this.text, this.typed.cards.findIndex(isTapped)));
  }

  /** The ways to read the play to beat. It gives the chosen one, or why there is none. */
  #showReadings(): { play?: Play | null; message?: Message } {
    const { state, words } = this.app;
    const { against, wild, reading } = state;
    const readings = attempt(() => solverFor(state).readings(against, { wild })).value ?? [];
    const { value: play, fault } = attempt(() =>
      solverFor(state).playToBeat(against, { wild, reading: reading || null }),
    );
    const menu = byId<HTMLSelectElement>(`${this.id}-reading`);
    fill(
      menu.id,
      readings.map((play) => new Option(readingName(play, words), play.reading ?? "")),
    );
    menu.value = play?.reading ?? "";
    menu.hidden = readings.length === 0;
    menu.disabled = readings.length === 1 && !fault;
    if (!fault || fault.kind === "bad_rules" || this.isUnfinished) return { play };
    // Most plays are no play until their last card is in, so that is not shown as a fault.
    if (fault.kind === "not_a_play") return { message: ["note", words.notAPlay(against.trim())] };
    const isReading = reading && readings.length > 0;
    return { message: ["fault", isReading ? words.noSuchReading(reading) : reason(fault, words)] };
  }
}

/** A copy of the text lies behind the box, to mark its mistakes and to give it its height. */
function marked(text: string, ranges: [number, number][]): HTMLElement[] {
  const characters = [...`${text} `];
  const piece = (tag: "span" | "mark", start: number, end?: number) =>
    make(tag, {}, characters.slice(start, end).join(""));
  let done = 0;
  const pieces = ranges.flatMap(([start, end]) => {
    const [from, to] = [Math.max(start, done), Math.max(end, done)];
    const pair = [piece("span", done, from), piece("mark", from, to)];
    done = to;
    return pair;
  });
  return [...pieces, piece("span", done)];
}
