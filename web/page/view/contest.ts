// A pasted contest test, its answers and their plans.
import type { App } from "../app.js";
import type { Play } from "../ddz.js";
import { facesOf, withSuits } from "../deck.js";
import type { ContestAnswer } from "../solving/contest.js";
import { readTyped } from "../typed.js";
import type { Words } from "../words/index.js";
import { drawGroup } from "./cards.js";
import { byId, fill, make, setEnabled, setMessage, setText } from "./dom.js";

export class ContestView {
  readonly #input = byId<HTMLTextAreaElement>("test");
  #solved: ContestAnswer["solved"] | undefined;
  #words: Words | undefined;

  /** A test that is pasted in `handBox` comes here, since its numbers would be read as cards. */
  constructor(
    private readonly app: App,
    handBox: HTMLElement,
  ) {
    this.#input.oninput = (event) => {
      const isKey = (event as InputEvent).inputType !== "insertFromPaste";
      app.change({ test: this.#input.value }, isKey ? "test" : undefined);
    };
    const claim = (event: Event, test: string | null | undefined) => {
      if (!test || !looksLikeATest(test)) return;
      event.preventDefault();
      app.open("contest");
      app.change({ test });
    };
    handBox.addEventListener("paste", (event) =>
      claim(event, event.clipboardData?.getData("text")),
    );
    // A phone's keyboard pastes as if it typed.
    handBox.addEventListener("beforeinput", (event) => claim(event, event.data));
    byId("go-to-line").onclick = () => this.#selectLine(this.#solved?.fault?.place.line ?? 1);
    byId("copy").onclick = () => this.#copy();
  }

  show(): void {
    const { state, words, line } = this.app;
    // A text box keeps its line ends as \n, whatever it is given.
    if (this.#input.value !== state.test.replace(/\r\n?/g, "\n")) this.#input.value = state.test;
    const { solved } = line.ask("contest", state.test);
    byId("contest-view").classList.toggle("stale", !solved);
    setEnabled("copy", !!solved?.value?.answers.length);
    if (!solved || (solved === this.#solved && words === this.#words)) return;
    [this.#solved, this.#words] = [solved, words];

    const { value: { answers = [], plans = [] } = {}, fault } = solved;
    const note = plans.length < answers.length ? words.firstPlans(plans.length) : "";
    setMessage("test-message", fault ? ["fault", fault.messages[words.code]] : ["note", note]);
    this.#input.ariaInvalid = String(!!fault);
    byId("go-to-line").hidden = !fault?.place.line;
    setText("go-to-line", words.goToLine(fault?.place.line ?? 0));
    setText("copy", words.labels.copy);
    setText("numbers", answers.map((_, index) => index + 1).join("\n"));
    setText("answers", answers.join("\n"));
    fill(
      "test-plans",
      plans.map((plan, index) => planRow(plan, index + 1, words)),
    );
  }

  #selectLine(line: number): void {
    const input = this.#input;
    const lines = input.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    input.focus();
    input.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    const height = parseFloat(getComputedStyle(input).lineHeight);
    input.scrollTop = (line - 1) * height - input.clientHeight / 2;
  }

  /** A page that is not served securely has no clipboard. There the answers are left selected. */
  async #copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(`${byId("answers").textContent}\n`);
      setText("copy", this.app.words.copied);
    } catch {
      getSelection()?.selectAllChildren(byId("answers"));
      setText("copy", this.app.words.selected);
    }
  }
}

/** Whether most lines are two numbers. A hand may be typed so too, but only with a pair a line. */
function looksLikeATest(text: string): boolean {
  const lines = text.trim().split(/\s*[\r\n]\s*/);
  const pairs = lines.map((line) => line.match(/^(\d+)\s+(\d+)$/)).filter((pair) => pair !== null);
  const isHand = pairs.every(([, a, b]) => a === b || /(\d)\1/.test(`${a}`));
  const isTable = lines.length > 1 && pairs.length * 2 >= lines.length;
  return isTable && !(isHand && readTyped(text).errors.length === 0);
}

function planRow(plan: Play[], number: number, words: Words): HTMLElement {
  const [pile = []] = withSuits([facesOf(plan.map((play) => play.cards).join(""))]);
  const groups = plan.map((play) => drawGroup(play, pile, { words, wild: [] }));
  const title = make("h3", {}, words.handTakes(number, plan.length));
  return make("li", {}, title, make("div", { class: "groups" }, ...groups));
}
