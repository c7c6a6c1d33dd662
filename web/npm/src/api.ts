// What every entry exports.
export type { Hand, RankOf } from "./cards.js";
export type { Setting } from "./catalog.js";
export { costNames, describePreset, kindNames, presets, settings } from "./catalog.js";
export type { Bilingual, Place } from "./error.js";
export { DdzError } from "./error.js";
export type { CostName, ErrorKind, Kind, Preset, Rank, Settings } from "./names.js";
export type { CostFunction, Costs, RulesOptions, SolverOptions } from "./open.js";
export type { Move, Play } from "./play.js";
export type { CardsOptions, MovesOptions, Options, Played, ReplyOptions } from "./question.js";
export { Solver } from "./solver.js";
export type { Suit, TypedCard, TypedCards, TypedFault } from "./text.js";
export { isPass, parseHand, parseWild, readCards, readContest } from "./text.js";
