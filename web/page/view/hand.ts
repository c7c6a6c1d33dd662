// A hand, how it is arranged, and the replies to a play.
import type { App } from "../app.js";
import { costNames } from "../ddz.js";
import { type Card, clashes, deal } from "../deck.js";
import type { HandAnswer } from "../solving/hand.js";
import { cardName, reason } from "../words/index.js";
import { drawGroup } from "./cards.js";
import { type Message, all, byId, fill, make, onChildClick } from "./dom.js";
import { setEnabled, setMessage, setText } from "./dom.js";
import { Editor } from "./editor.js";

export class HandView {
  readonly editor: Editor;
  readonly #costs = [null, ...costNames()];
  /** The last answer that had a plan. It stays, dimmed, until the next one comes. */
  #shown: HandAnswer = {};

  constructor(private readonly app: App) {
    this.editor = new Editor(app, "hand", ["hand", "against"]);
    for (const button of all("[data-deal]")) {
      button.onclick = () => {
        const [hand] = deal(Number(button.dataset.deal));
        app.startAgain({ hand: hand?.replaceAll(" ", ""), plan: 1, against: "", reading: "" });
      };
    }
    onChildClick("costs", (place) => app.change({ costs: this.#costs[place], plan: 1 }));
    byId("previous").onclick = () => this.#step(-1);
    byId("next").onclick = () => this.#step(1);
  }

  show(): void {
    const { state, words, line } = this.app;
    const typed = this.editor.boxes.map((box) => box.typed.cards);
    const twice = clashes(typed[0] ?? [], typed[1] ?? []);
    const names = twice.map(({ rank, suit }) => (suit ?? "") + cardName(rank, words));
    const clash: Message | undefined = names[0] ? ["warning", words.notOneDeck(names)] : undefined;
    const [held = []] = this.editor.show([words.yourHand, words.playToBeat], [undefined, clash]);

    const choice = (costs: (typeof state)["costs"]) => {
      const attributes = { "aria-pressed": String(costs === state.costs) };
      return make("button", attributes, words.costs[costs ?? "none"][0]);
    };
    fill("costs", this.#costs.map(choice));

    const answer = this.editor.isUnfinished ? {} : line.ask("hand", state);
    const hasCome = answer.plan !== undefined || answer.fault !== undefined;
    byId("hand-view").classList.toggle("stale", !hasCome);
    if (!hasCome) return;
    this.#shown = answer;
    this.#showPlan(answer, held);
    this.#showReplies(answer, held);
    for (const count of all("[data-count]")) {
      const plays = answer.counts?.[count.dataset.count as typeof state.rules];
      count.textContent = plays ? words.plays(plays) : "";
    }
  }

  /** It goes from the state's number, which runs ahead of the answers, so that no tap is lost. */
  #step(by: number): void {
    const { total } = this.#shown;
    const last = total?.isAll ? total.count : Infinity;
    const from = this.app.state.plan > last ? 1 : this.app.state.plan;
    this.app.change({ plan: Math.max(1, Math.min(from + by, last)) }, "plan");
  }

  #showPlan({ plan, total, fault }: HandAnswer, held: Card[]): void {
    const { state, words } = this.app;
    const { plays = [], number = 1, fewest = 0 } = plan ?? {};
    const [pile, look] = [[...held], { words, wild: state.wild }];
    fill(
      "plan",
      plays.map((play) => drawGroup(play, pile, look)),
    );
    setText("count", plays.length ? String(plays.length) : "–");
    setText("unit", plays.length ? words.unit(plays.length, fewest) : "");

    const count = total ? total.count.toLocaleString("en") + (total.isAll ? "" : "+") : "…";
    setText("step", plays.length ? `${number.toLocaleString("en")} / ${count}` : "–");
    setEnabled("previous", number > 1);
    setEnabled("next", plays.length > 0 && !(total?.isAll && number >= total.count));

    const [name, explanation] = words.costs[state.costs ?? "none"];
    let message: Message = ["note", explanation];
    if (fault?.place.characters) message = ["note", words.mendTheCards];
    else if (fault) message = ["fault", reason(fault, words)];
    else if (plays.length === 0) message = ["note", words.noCards];
    else if (plan?.isTooLargeForCosts) message = ["warning", words.tooLargeFor(name)];
    else if (number !== state.plan) message = ["warning", words.noSuchPlan(state.plan)];
    setMessage("plan-message", message);
  }

  #showReplies({ replies }: HandAnswer, held: Card[]): void {
    const { state, words } = this.app;
    const least = Math.min(...(replies ?? []).map(({ left }) => left));
    const groups = (replies ?? []).map(({ play, left }) => {
      const note = make("b", { class: left === least ? "left least" : "left" }, words.left(left));
      return drawGroup(play, [...held], { words, wild: state.wild }, note);
    });
    fill("replies", groups);
    const title = groups.length ? words.replies : words.noReplies;
    setText("replies-title", replies ? title : words.enterAPlay);
  }
}
