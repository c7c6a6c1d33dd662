// Entering an endgame: the hands, the play to beat, and who is who.
import type { App } from "../app.js";
import { seatsOf, startOf } from "../position.js";
import { byId, fill, setText } from "./dom.js";
import { Editor } from "./editor.js";
import { SEATS, seatName } from "./seats.js";

export class PuzzleForm {
  readonly editor: Editor;

  constructor(private readonly app: App) {
    this.editor = new Editor(app, "puzzle", ["hand", "next", "last", "against"]);
    for (const key of ["turn", "landlord"]) {
      const menu = byId<HTMLSelectElement>(key);
      menu.onchange = () => app.change({ [key]: Number(menu.value), moves: [] });
    }
    const [passed, auto] = [byId<HTMLInputElement>("passed"), byId<HTMLInputElement>("auto")];
    passed.onchange = () => app.change({ passed: passed.checked, moves: [] });
    auto.onchange = () => app.change({ manual: !auto.checked });
    byId("edit").onclick = () => app.change({ editing: !app.state.editing, moves: [] });
  }

  show(): void {
    const { state, words } = this.app;
    setText("edit", state.editing ? words.playItOut : words.editCards);
    byId("edit").classList.toggle("primary", state.editing);
    byId<HTMLInputElement>("auto").checked = !state.manual;
    if (!state.editing) return;

    const isOfThree = seatsOf(state) === 3;
    const names = SEATS.slice(0, seatsOf(state)).map((seat) => seatName(seat, state, words));
    const titles = [...names, ...(isOfThree ? [] : [words.thirdHand]), words.toBeat];
    const optional = isOfThree ? undefined : (["note", words.thirdIsOptional] as ["note", string]);
    this.editor.show(titles, [undefined, undefined, optional]);

    const start = startOf(state);
    for (const key of ["turn", "landlord"] as const) {
      fill(
        key,
        names.map((name, seat) => new Option(name, String(seat))),
      );
      byId<HTMLSelectElement>(key).value = String(start[key]);
    }
    byId<HTMLSelectElement>("landlord").disabled = !isOfThree;
    const passed = byId<HTMLInputElement>("passed");
    [passed.checked, passed.disabled] = [start.passed, !isOfThree || !state.against.trim()];
  }
}
