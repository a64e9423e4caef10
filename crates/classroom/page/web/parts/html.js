// Templates that escape every value. Only the result of another template is taken as HTML.

export class Markup {
  /** @param {string} source */
  constructor(source) {
    this.source = source;
  }
}

/** @type {(value: unknown) => string} */
function sourceOf(value) {
  if (value instanceof Markup) return value.source;
  if (Array.isArray(value)) return value.map(sourceOf).join("");
  if (value === undefined || value === null || value === false) return "";
  return String(value).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/**
 * Lists are joined, and `false` or a missing value is left out.
 * @type {(parts: TemplateStringsArray, ...values: unknown[]) => Markup}
 */
export const html = (parts, ...values) => new Markup(String.raw({ raw: parts }, ...values.map(sourceOf)));

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/**
 * Hands numbers to the style sheet.
 * @type {(element: HTMLElement, values: Record<string, number>) => void}
 */
export function setVariables(element, values) {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, String(value));
}

/** @type {WeakMap<Element, string>} */
const shownSource = new WeakMap();

/**
 * Leaves an element alone if it shows this already, so that it keeps its scrolling and a screen
 * reader does not repeat it. Returns whether it changed.
 * @param {Element} element
 * @param {Markup} markup
 */
export function fill(element, { source }) {
  if (shownSource.get(element) === source) return false;
  shownSource.set(element, source);
  const focused = element.contains(document.activeElement) && document.activeElement?.id;
  element.innerHTML = source;
  // A button that is drawn again keeps the keyboard's focus.
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  return true;
}
