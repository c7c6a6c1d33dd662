// The frame around the views: tabs, language, rules, Undo and Redo.
import { App } from "../app.js";
import { Line } from "../solving/line.js";
import type { ViewName } from "../state.js";
import type { Words } from "../words/index.js";
import { ContestView } from "./contest.js";
import { all, byId, setEnabled, setText } from "./dom.js";
import { HandView } from "./hand.js";
import { guardTaps, keepingFocus, moveWithArrows } from "./input.js";
import { RulesSheet } from "./rules.js";
import { TableView } from "./table.js";

export function startPage(module: ArrayBuffer): void {
  const redraw = () => keepingFocus(show);
  const app = new App(new Line(module, redraw), redraw);
  const [rules, hand, table] = [new RulesSheet(app), new HandView(app), new TableView(app)];
  const contest = new ContestView(app, byId("hand-hand"));
  const views = { hand, game: table, endgame: table, contest };
  let spoken: Words | undefined;

  function show(): void {
    const { state, words, timeline, line, unused } = app;
    if (words !== spoken) showLabels((spoken = words));
    const isAtTable = views[state.view] === table;
    if (isAtTable) byId("table-tab").dataset.open = state.view;
    for (const tab of all("[data-open]")) tab.ariaPressed = String(tab.dataset.open === state.view);
    for (const part of all("[data-in]"))
      part.hidden = !part.dataset.in?.split(" ").includes(state.view);
    setEnabled("undo", timeline.past.length > 0);
    setEnabled("redo", timeline.future.length > 0);
    rules.show();
    views[state.view].show();
    const notice = unused.length ? words.unusedInLink(unused) : "";
    setText("notice", line.hasFailed ? words.noSolver : notice);
    document.body.dataset.view = state.view;
    document.body.ariaBusy = String(line.isBusy || (isAtTable && table.isComputersTurn));
  }

  for (const tab of all("[data-open]")) tab.onclick = () => app.open(tab.dataset.open as ViewName);
  for (const way of ["undo", "redo"] as const) byId(way).onclick = () => app.travel(way);
  byId("language").onclick = () => app.speak(app.words.code === "zh" ? "en" : "zh");
  addEventListener("keydown", moveWithArrows);
  guardTaps();
  show();
}

/** Fills in the fixed text that `index.html` names. */
function showLabels(words: Words): void {
  const labels: Record<string, string> = words.labels;
  document.documentElement.lang = words.code;
  document.title = `ddz · ${labels.title}`;
  for (const element of all("[data-text], [data-label]")) {
    const { text, label = "" } = element.dataset;
    if (text) element.textContent = labels[text] ?? "";
    else element.ariaLabel = labels[label] ?? "";
  }
}
