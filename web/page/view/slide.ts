// Touching a row of cards, or sliding a finger along it.
import { byId, onChildClick, placeOf } from "./dom.js";

/** Calls `listener` with the places of the cards that the finger went over, once it is lifted. */
export function onSlide(id: string, listener: (places: number[]) => void): void {
  const row = byId(id);
  let [first, last] = [-1, -1];
  const places = () =>
    [...row.children]
      .map((_, place) => place)
      .filter((place) => place >= Math.min(first, last) && place <= Math.max(first, last));
  const mark = (from: number, to: number) => {
    [first, last] = [from, to];
    const touched = places();
    [...row.children].forEach((card, at) => card.classList.toggle("touched", touched.includes(at)));
  };

  row.onpointerdown = (event) => {
    const place = placeOf(id, event.target);
    if (event.button !== 0 || place < 0) return;
    row.setPointerCapture(event.pointerId);
    mark(place, place);
  };
  row.onpointermove = ({ clientX, clientY }) => {
    if (first < 0) return;
    const place = placeOf(id, document.elementFromPoint(clientX, clientY));
    if (place >= 0) mark(first, place);
  };
  row.onpointerup = () => {
    const touched = places();
    mark(-1, -1);
    if (touched.length > 0) listener(touched);
  };
  row.onpointercancel = () => mark(-1, -1);
  // A click from the keyboard or a screen reader has no pointer behind it.
  onChildClick(id, (place, { detail }) => detail === 0 && listener([place]));
}
