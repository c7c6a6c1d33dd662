// How fingers and keys behave on the whole page.

const DOUBLE_TAP = { ms: 400, px: 24 };

/** Controls for which two quick taps mean two. */
const REPEATS = "[data-repeats], textarea";

/** Drops clicks on disabled buttons, and the second tap of a double tap, whatever is under it by then. */
export function guardTaps(): void {
  let last = { time: -Infinity, x: 0, y: 0, repeats: false };
  let isEcho = false;
  const note = ({ timeStamp: time, clientX: x, clientY: y, target }: PointerEvent) => {
    const repeats = (target as Element).closest(REPEATS) !== null;
    const isNear = Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP.px;
    isEcho = isNear && time - last.time < DOUBLE_TAP.ms && !(repeats && last.repeats);
    if (!isEcho) last = { time, x, y, repeats };
  };
  const drop = (event: Event) => {
    if (!isEcho && !(event.target as Element).closest("[aria-disabled=true]")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("pointerdown", note, true);
  addEventListener("keydown", () => ([isEcho, last.time] = [false, -Infinity]), true);
  for (const type of ["pointerdown", "mousedown", "click"]) addEventListener(type, drop, true);
}

/** The arrow keys move along a row of buttons. */
export function moveWithArrows(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  if (target.parentElement?.role !== "toolbar" || event.altKey || event.metaKey) return;
  const buttons = [...target.parentElement.children] as HTMLElement[];
  const at = buttons.indexOf(target);
  const place = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
  if (place === undefined) return;
  event.preventDefault();
  const stop = buttons.at(place % buttons.length) as HTMLElement;
  [target.tabIndex, stop.tabIndex] = [-1, 0];
  stop.focus();
}

/** If `redraw` takes away the control that has the focus, the nearest one that is left gets it. */
export function keepingFocus(redraw: () => void): void {
  const around: Element[] = [];
  for (let part = document.activeElement; part; part = part.parentElement) around.push(part);
  redraw();
  const isShown = (element: Element) => element.getClientRects().length > 0;
  if (document.activeElement !== document.body && isShown(document.activeElement as Element))
    return;
  if (around[0] === document.body) return;
  const buttons = around.flatMap((part) => [...part.querySelectorAll("button")]);
  buttons.find((button) => button.tabIndex >= 0 && isShown(button))?.focus({ preventScroll: true });
}
