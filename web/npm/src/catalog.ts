// What the library has, and what players call it.
import * as wasm from "ddz-wasm";
import { text } from "./check.js";
import type { Bilingual } from "./error.js";
import { call } from "./instance.js";
import type { CostName, Kind, Preset, Settings } from "./names.js";

/** One thing that rules can choose. */
export interface Setting {
  /** Its key in a rule file and in the `settings` option. */
  key: keyof Settings;
  description: Bilingual;
  /** The least and the most that a number can be; `null` for a setting that is true or false. */
  range: [least: number, most: number] | null;
}

interface Catalog {
  presets: Preset[];
  kinds: [Kind, Bilingual][];
  costs: CostName[];
  settings: Setting[];
}

const catalog = (): Catalog => JSON.parse(call(wasm.catalog));

/** The names of the rule sets that are built in. */
export function presets(): Preset[] {
  return catalog().presets;
}

/** What a preset allows, in one plain line. */
export function describePreset(preset: Preset): Bilingual {
  return JSON.parse(call(() => wasm.describe_preset(text(preset, "a preset's name"))));
}

/** What players call each kind of play. */
export function kindNames(): Record<Kind, Bilingual> {
  return Object.fromEntries(catalog().kinds) as Record<Kind, Bilingual>;
}

/** The names of the costs that are built in. */
export function costNames(): CostName[] {
  return catalog().costs;
}

/** Everything that rules can choose. */
export function settings(): Setting[] {
  return catalog().settings;
}
