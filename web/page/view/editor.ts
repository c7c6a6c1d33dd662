// Boxes of cards, and the keypad that adds to one of them. The keypad is docked, so it never moves.
import type { App } from "../app.js";
import type { Rank } from "../ddz.js";
import { type Card, RANKS, copies, count, withSuits } from "../deck.js";
import { BLANK, EXAMPLES, type Field } from "../state.js";
import { withCard, withoutCard } from "../typed.js";
import { cardName, face } from "../words/index.js";
import { Box } from "./box.js";
import { type Message, byId, fill, make, onChildClick, stamp } from "./dom.js";

export class Editor {
  readonly boxes: Box[];
  #target: Box;

  constructor(
    private readonly app: App,
    private readonly id: string,
    fields: Field[],
  ) {
    this.boxes = fields.map((field) => new Box(app, `${id}-${field}`, field));
    this.#target = this.boxes[0] as Box;
    for (const box of this.boxes) {
      byId(box.id).addEventListener("click", () => this.#aim(box));
      box.input.onfocus = () => {
        if (this.#isExample) box.input.select();
        this.#aim(box);
      };
    }
    stamp("keypad", `${id}-keypad`);
    onChildClick(`${id}-keypad-targets`, (place) => {
      this.#aim(this.boxes[place] as Box);
      byId(this.#target.id).scrollIntoView({ block: "start" });
    });
    onChildClick(`${id}-keypad-keys`, (place) => this.#press(RANKS[place]));
  }

  get isUnfinished(): boolean {
    return this.boxes.some((box) => box.isUnfinished);
  }

  /** Gives each box's cards, in suits from one deck. */
  show(titles: string[], messages: (Message | undefined)[] = []): Card[][] {
    const { boxes, id } = this;
    const hands = withSuits(
      boxes.map((box) => box.typed.cards),
      boxes.map((box) => box.cards),
    );
    boxes.forEach((box, index) => {
      const usual = index === 0 ? this.app.words.tapToRemove : "";
      box.show(hands[index] ?? [], titles[index] ?? "", messages[index] ?? ["note", usual]);
      byId(box.id).classList.toggle("target", box === this.#target);
      byId(`${box.id}-example`).hidden = !this.#isExample || index > 0;
    });
    const target = (box: Box, index: number) =>
      make("button", { "aria-pressed": String(box === this.#target) }, titles[index] ?? "");
    fill(`${id}-keypad-targets`, boxes.map(target));
    fill(`${id}-keypad-keys`, [...RANKS.map((rank) => this.#key(rank)), this.#deleteKey()]);
    return hands;
  }

  get #example(): [Field, unknown][] {
    const example = EXAMPLES[this.app.state.view] ?? {};
    return this.boxes.flatMap(({ field }) => (example[field] ? [[field, example[field]]] : []));
  }

  get #isExample(): boolean {
    return this.#example.every(([field, text]) => this.app.state[field] === text);
  }

  /** Whether the next key starts a new hand in place of the example. */
  get #replacesExample(): boolean {
    return this.#isExample && this.#example.some(([field]) => field === this.#target.field);
  }

  #aim(box: Box): void {
    this.#target = box;
    this.app.redraw();
  }

  /** With no rank, it deletes the last card. */
  #press(rank: Rank | undefined): void {
    const { app } = this;
    const box = this.#target;
    if (!rank) return box.write(withoutCard(box.text, box.typed.cards.length - 1));
    const spelling = app.words.jokerSpellings[rank] ?? face(rank);
    if (this.#replacesExample) {
      const blank = Object.fromEntries(this.#example.map(([field]) => [field, BLANK[field]]));
      return app.change({ ...blank, [box.field]: spelling, plan: 1, moves: [] });
    }
    box.write(withCard(box.text, rank, spelling));
  }

  #key(rank: Rank): HTMLElement {
    const { words } = this.app;
    const spare = copies(rank) - (this.#replacesExample ? 0 : count(this.#target.cards, rank));
    const attributes = {
      "data-add": rank,
      "aria-label": words.add(cardName(rank, words)),
      "aria-disabled": String(spare <= 0),
    };
    const dots = make("small", {}, "•".repeat(Math.max(spare, 0)));
    return make("button", attributes, words.jokerKeys[rank] ?? face(rank), dots);
  }

  #deleteKey(): HTMLElement {
    const isEmpty = this.#target.cards.length === 0;
    const label = this.app.words.deleteLast;
    return make("button", { "aria-label": label, "aria-disabled": String(isEmpty) }, "⌫");
  }
}
