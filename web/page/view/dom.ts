/** A new element. Strings among its children become text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export function byId<Element extends HTMLElement = HTMLElement>(id: string): Element {
  return document.getElementById(id) as Element;
}

export function all<Element extends HTMLElement = HTMLElement>(selector: string): Element[] {
  return [...document.querySelectorAll<Element>(selector)];
}

/** A copy of a template of `index.html`, in which each `data-id` becomes an id after `prefix`. */
export function stamp(template: string, prefix: string): void {
  const copy = byId<HTMLTemplateElement>(template).content.cloneNode(true) as DocumentFragment;
  for (const part of copy.querySelectorAll<HTMLElement>("[data-id]"))
    part.id = `${prefix}-${part.dataset.id}`;
  byId(prefix).append(copy);
}

/** Writes only what differs, since screen readers announce every write to a live region. */
export function setText(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

export type Message = [tone: "note" | "warning" | "fault", text: string];

export function setMessage(id: string, [tone, text]: Message): void {
  byId(id).dataset.tone = tone;
  setText(id, text);
}

/** A button that cannot be used keeps its place and the keyboard's focus. */
export function setEnabled(id: string, isEnabled: boolean): void {
  byId(id).ariaDisabled = String(!isEnabled);
}

const filledWith = new WeakMap<HTMLElement, string>();

/**
 * Replaces an element's children if they have changed, so that a tap on one is not lost. Their
 * buttons are one stop of the Tab key, and the focus stays at its place among them.
 */
export function fill(id: string, children: HTMLElement[]): void {
  const [parent, markup] = [byId(id), children.map((child) => child.outerHTML).join("")];
  if (filledWith.get(parent) === markup) return;
  filledWith.set(parent, markup);
  const focused = [...parent.children].indexOf(document.activeElement as Element);
  parent.replaceChildren(...children);
  if (parent.role !== "toolbar") return;
  const stop = children[Math.max(focused, 0)] ?? children.at(-1);
  for (const child of children) child.tabIndex = child === stop ? 0 : -1;
  if (focused >= 0) stop?.focus({ preventScroll: true });
}

/** The place among the children of `id` of the one that holds `target`, or -1. */
export function placeOf(id: string, target: EventTarget | null): number {
  return [...byId(id).children].findIndex((child) => child.contains(target as Node | null));
}

export function onChildClick(id: string, listener: (place: number, event: MouseEvent) => void) {
  byId(id).onclick = (event) => {
    const place = placeOf(id, event.target);
    if (place >= 0) listener(place, event);
  };
}
