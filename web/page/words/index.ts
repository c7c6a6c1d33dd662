// What the page says. The names of plays, rules and errors come from the library.
import { type Play, kindNames, settings } from "../ddz.js";
import type { Fault } from "../solving/fault.js";
import { chinese } from "./chinese.js";
import { type Words, english } from "./english.js";

export type { Words };

export const LANGUAGES = ["en", "zh"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The chosen language, or else the first of the two that the browser lists. */
export function wordsFor(chosen: Language | undefined): Words {
  const code = chosen ?? navigator.languages.find((code) => /^(en|zh)\b/.test(code));
  return code?.startsWith("zh") ? chinese : english;
}

export const face = (rank: string): string => (rank === "T" ? "10" : rank);
export const cardName = (rank: string, words: Words): string => words.jokers[rank] ?? face(rank);

/** An estimate never shows as certain. */
export const percent = (chance: number): string =>
  `${Math.min(99, Math.max(1, Math.round(chance * 100)))}%`;

/** The library names a setting by its key, which a player has never seen. */
export function reason({ kind, messages }: Fault, { code }: Words): string {
  if (kind !== "bad_rules") return messages[code];
  const names = new Map<string, string>(settings().map((s) => [s.key, `“${s.description[code]}”`]));
  return messages[code].replace(/[a-z_.]+/g, (word) => names.get(word) ?? word);
}

let kinds: ReturnType<typeof kindNames> | undefined;

export function playName({ kind, soft }: Play, words: Words): string {
  if (kind === "pass") return words.pass;
  if (soft) return words.softBomb;
  return (kinds ??= kindNames())[kind][words.code];
}

/** Such as "airplane 3–5". */
export function readingName(play: Play, words: Words): string {
  const ends = new Set([play.body.charAt(0), play.body.slice(-1)]);
  const ranks = play.kind === "rocket" ? [] : [...ends].map((rank) => cardName(rank, words));
  return `${playName(play, words)} ${ranks.join("–")}`;
}
