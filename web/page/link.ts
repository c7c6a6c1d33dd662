// A state as an address, and back. Links are kept for years, so a key's meaning must never change.
import { costNames, parseWild, presets, settings } from "./ddz.js";
import { dealGame } from "./deck.js";
import { attempt } from "./solving/fault.js";
import { BLANK, EXAMPLES, type State, VIEWS, type ViewName } from "./state.js";
import { LANGUAGES, type Language } from "./words/index.js";

/** A link with a hand and no rules means these. */
const UNNAMED_RULES = "douzero";

/** As much as a box takes. A whole deck, spelt in the longest way, is a third of it. */
const MOST_CHARACTERS = 2000;

const TABLE_KEYS = ["hand", "rules", "wild", "next", "last", "landlord", "moves"] as const;
const KEYS = {
  hand: ["hand", "rules", "wild", "costs", "against", "reading", "plan"],
  game: [...TABLE_KEYS, "kitty"],
  endgame: [...TABLE_KEYS, "turn", "against", "reading", "passed", "manual", "editing"],
  contest: [],
} as const;

type Key = (typeof KEYS)[ViewName][number];

const asTyped = (value: string) => value;
const oneOf = <Value>(values: readonly Value[], text: string) =>
  values.find((value) => String(value) === text.toLowerCase());
const flag = (text: string) => oneOf([true, false], text);
const seat = (text: string) => oneOf([0, 1, 2], text);

/** Each gives `undefined` for text that it cannot use. */
const READERS: { [Name in Key]: (text: string) => State[Name] | undefined } = {
  hand: asTyped,
  next: asTyped,
  last: asTyped,
  kitty: asTyped,
  against: asTyped,
  reading: asTyped,
  rules: (text) => oneOf(presets(), text),
  costs: (text) => (text ? oneOf(costNames(), text) : null),
  plan: (text) => (/^[1-9]\d{0,4}$/.test(text) ? Number(text) : undefined),
  wild: (text) => attempt(() => parseWild(text)).value,
  moves: (text) => text.split(",").filter(Boolean),
  landlord: seat,
  turn: seat,
  passed: flag,
  manual: flag,
  editing: flag,
};

export interface Link {
  state: State;
  lang?: Language;
  /** The parts that could not be used, such as `rules=poker`. */
  unused: string[];
}

export function readLink(hash: string, search = ""): Link {
  const parts = partsOf(hash.slice(1), search);
  const view = oneOf(VIEWS, parts.get("view") ?? "") ?? "hand";
  const start = view === "game" ? dealGame() : EXAMPLES[view];
  const state: State = {
    ...BLANK,
    view,
    ...(parts.has("hand") ? { rules: UNNAMED_RULES } : start),
  };
  const link: Link = { state, unused: [] };
  for (const key of new Set(parts.keys())) {
    const text = parts.get(key) ?? "";
    if (text.length > MOST_CHARACTERS || !apply(key, text, link))
      link.unused.push(text ? `${key}=${text}` : key);
  }
  return link;
}

export function writeLink(state: State, lang?: Language): string {
  const parts = new URLSearchParams(state.view === "hand" ? {} : { view: state.view });
  for (const key of KEYS[state.view]) {
    const text = String(state[key]);
    if (key === "hand" || key === "rules" || text !== String(BLANK[key])) parts.set(key, text);
  }
  for (const [key, value] of Object.entries({ ...state.house, lang })) {
    if (value !== undefined) parts.set(key, String(value));
  }
  return `#${parts}`;
}

function partsOf(fragment: string, search: string): URLSearchParams {
  // Chat programs escape a whole fragment once more. Read as one key, it is unescaped.
  const isEscaped = !fragment.includes("=") && /%3D/i.test(fragment);
  if (isEscaped) return new URLSearchParams([...new URLSearchParams(fragment).keys()].join("&"));
  // They also add queries of their own, so a query counts only if it has a hand.
  const query = new URLSearchParams(search);
  return !fragment && query.has("hand") ? query : new URLSearchParams(fragment);
}

/** Sets what one part of a link says, and tells whether it could. */
function apply(key: string, text: string, link: Link): boolean {
  const { state } = link;
  if (key === "view") return text.toLowerCase() === state.view;
  if (key === "lang") {
    link.lang = oneOf(LANGUAGES, text.replace(/-.*/, ""));
    return !text || link.lang !== undefined;
  }
  const field = KEYS[state.view].find((name) => name === key);
  const value = field ? READERS[field](text) : settingOf(key, text);
  if (value === undefined) return false;
  Object.assign(state, field ? { [key]: value } : { house: { ...state.house, [key]: value } });
  return true;
}

function settingOf(key: string, text: string): boolean | number | undefined {
  const range = settings().find((setting) => setting.key === key)?.range;
  if (range === undefined) return undefined;
  if (range === null) return flag(text);
  const number = Number(text);
  return /^\d+$/.test(text) && number >= range[0] && number <= range[1] ? number : undefined;
}
