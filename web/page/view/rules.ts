// The sheet of rules, house rules and wild ranks.
import type { App } from "../app.js";
import type { Preset, Rank, Setting, Settings } from "../ddz.js";
import { describePreset, presets, settings } from "../ddz.js";
import { RANKS, isJoker } from "../deck.js";
import { solverFor } from "../position.js";
import { attempt } from "../solving/fault.js";
import type { Setup } from "../state.js";
import { type Words, face, reason } from "../words/index.js";
import { all, byId, make, setEnabled, setMessage, setText } from "./dom.js";

type Control = HTMLInputElement & HTMLSelectElement;

const WILD_MENUS = ["wild", "second-wild"];

/** The house rules that differ most from table to table. */
const COMMON: (keyof Settings)[] = [
  "plays.trio_pair",
  "plays.four_two_solo",
  "plays.four_two_pair",
  "chains.pair.shortest",
  "plays.long_bomb",
];

export class RulesSheet {
  readonly #sheet = byId<HTMLDialogElement>("rules-sheet");
  #words: Words | undefined;

  constructor(private readonly app: App) {
    // Other rules give the cards other plans and readings, and a game starts again under them.
    const choose = (setup: Partial<Setup>) =>
      app.change({ ...setup, plan: 1, reading: "", moves: [] });
    const listen = (id: string, changes: (control: Control) => Partial<Setup>) =>
      byId(id).addEventListener("change", (event) => choose(changes(event.target as Control)));
    listen("presets", ({ value }) => ({ rules: value as Preset }));
    listen("wilds", () => {
      const ranks = WILD_MENUS.map((id) => byId<Control>(id).value).filter(Boolean);
      return { wild: [...new Set(ranks)] as Rank[] };
    });
    listen("house", (control) => ({ house: houseWith(app.state, control) }));
    byId("reset").onclick = () => choose({ house: {} });
    byId("open-rules").onclick = () => this.#sheet.showModal();
    byId("close-rules").onclick = () => this.#sheet.close();
    this.#sheet.onclick = ({ target }) => {
      if (target === this.#sheet) this.#sheet.close();
    };
  }

  show(): void {
    const { state, words } = this.app;
    if (this.#words !== words) build(words);
    this.#words = words;
    for (const radio of all<Control>("#presets input")) radio.checked = radio.value === state.rules;
    WILD_MENUS.forEach((id, index) => (byId<Control>(id).value = state.wild[index] ?? ""));
    byId<Control>("second-wild").disabled = state.wild.length === 0;

    const { fault } = attempt(() => solverFor(state));
    const restarts = state.moves.length ? words.rulesRestart : "";
    setMessage("rules-message", fault ? ["fault", reason(fault, words)] : ["note", restarts]);
    const values = valuesOf(state);
    for (const control of all<Control>("#house [name]")) {
      const value = values[control.name as keyof Settings];
      // The library leaves out what does not apply, such as the length of a chain that is not allowed.
      control.disabled = value === undefined;
      if (typeof value === "number") control.value = String(value);
      else control.checked = value === true;
      control.parentElement?.classList.toggle("changed", control.name in state.house);
    }
    const changed = Object.keys(state.house).length;
    setEnabled("reset", changed > 0);
    setText("in-force", words.inForce(state.rules, changed, state.wild.map(face)));
  }
}

/** Every setting's value. House rules that contradict each other still show as they were set. */
function valuesOf(setup: Setup): Partial<Settings> {
  const values = attempt(() => solverFor(setup).settings).value;
  return { ...(values ?? solverFor({ ...setup, house: {} }).settings), ...setup.house };
}

/** A setting that is put back to the preset's value is a house rule no longer. */
function houseWith(setup: Setup, { name, type, checked, value }: Control): Partial<Settings> {
  const chosen = (type as string) === "checkbox" ? checked : Number(value);
  const house = Object.fromEntries(Object.entries(setup.house).filter(([key]) => key !== name));
  const isUsual = valuesOf({ ...setup, house })[name as keyof Settings] === chosen;
  return isUsual ? house : { ...house, [name]: chosen };
}

function build(words: Words): void {
  const preset = (name: Preset) =>
    make(
      "label",
      {},
      make("input", { type: "radio", name: "rules", value: name }),
      make("b", {}, name),
      make("em", { "data-count": name }),
      make("span", { class: "note" }, describePreset(name)[words.code]),
    );
  // The ordinary game comes first.
  byId("presets").replaceChildren(...[...new Set(["rlcard" as const, ...presets()])].map(preset));

  for (const id of WILD_MENUS) {
    const ranks = RANKS.filter((rank) => !isJoker(rank));
    const options = ranks.map((rank) => new Option(face(rank), rank));
    byId(id).replaceChildren(new Option(words.none, ""), ...options);
  }
  const choices = settings().filter(({ key }) => key !== "plays.solo" && key !== "plays.bomb");
  const rows = (isCommon: boolean) =>
    choices.filter(({ key }) => COMMON.includes(key) === isCommon).map((one) => row(one, words));
  byId("common-rules").replaceChildren(...rows(true));
  byId("other-rules").replaceChildren(...rows(false));
  setText("more-rules", words.moreRules(choices.length - COMMON.length));
}

function row({ key, description, range }: Setting, words: Words): HTMLElement {
  const text = make("span", {}, description[words.code]);
  if (!range) return make("label", {}, text, make("input", { type: "checkbox", name: key }));
  const [least, most] = range;
  const option = (_: unknown, step: number) => new Option(String(least + step));
  const options = Array.from({ length: most - least + 1 }, option);
  return make("label", {}, text, make("select", { name: key }, ...options));
}
