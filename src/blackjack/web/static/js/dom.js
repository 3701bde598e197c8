/** Making elements. Strings always become text, never markup. */

/** @typedef {Node | string | null | false | undefined} Child */
/**
 * What the page shows at one address. `key` says whether it has used the key.
 * @typedef {{element: HTMLElement, shown?: () => void, hidden?: () => void,
 *   key?: (event: KeyboardEvent) => boolean}} View
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null>} attributes
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== null && value !== false) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * Like `fill`, but children that stay are left alone, and so keep their focus or a click begun.
 * @param {Element} element @param {Element[]} children
 */
export function refill(element, children) {
  for (const child of [...element.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, place) => {
    const there = element.children[place] ?? null;
    if (there !== child) element.insertBefore(child, there);
  });
}

/**
 * A picture from markup written in these modules. Nothing that a player typed may go in.
 * @param {string} viewBox @param {string} markup @param {string} className
 */
export function drawing(viewBox, markup, className = "") {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", viewBox);
  svg.setAttribute("class", className);
  svg.setAttribute("aria-hidden", "true");
  svg.innerHTML = markup;
  return svg;
}

/** A label with its key underlined; or after it, if it is none of its letters. @param {string} label */
export function keyed(label, key = "") {
  const place = /^[a-z]$/.test(key)
    ? [`\\b${key}`, key].map((it) => label.search(new RegExp(it, "i"))).find((it) => it >= 0)
    : undefined;
  if (place === undefined)
    return el("span", {}, label, key && el("kbd", { "aria-hidden": "true" }, key));
  return el("span", {}, label.slice(0, place), el("u", {}, label[place]), label.slice(place + 1));
}

/**
 * @param {string} label @param {() => unknown} action
 * @param {{key?: string, className?: string}} options
 */
export function button(label, action, { key, className = "" } = {}) {
  const element = el(
    "button",
    { type: "button", class: className, "aria-keyshortcuts": key || null },
    keyed(label, key),
  );
  element.addEventListener("click", (event) => {
    event.preventDefault(); // as a form's submit button, it would act twice
    action();
  });
  return element;
}

/** A large button with more than a label in it. @param {() => unknown} action @param {Child[]} content */
export function tile(action, content, key = "") {
  const element = button("", action, { key, className: "tile" });
  fill(element, ...content);
  return element;
}

/** What waits behind a tap. @param {string} label @param {Child[]} content */
export const disclosure = (label, ...content) =>
  el("details", {}, el("summary", {}, label), ...content);

/** @param {() => unknown} action @param {string} className @param {Child[]} children */
export function form(action, className, ...children) {
  const element = el("form", { class: className }, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
  return element;
}

/**
 * Press the button within `scope` whose shortcut this is, if there is one.
 * @param {Element} scope @param {KeyboardEvent} event
 */
export function pressShortcut(scope, event) {
  if (event.key === "Enter" && event.target instanceof Element) {
    if (event.target.closest("button, a, input, summary")) return false;
  }
  for (const candidate of scope.querySelectorAll("button")) {
    const keys = candidate.getAttribute("aria-keyshortcuts")?.toLowerCase().split(" ");
    if (keys?.includes(event.key.toLowerCase())) {
      candidate.click();
      return true;
    }
  }
  return false;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const hasMouse = () => matchMedia("(pointer: fine)").matches;

export const wantsMotion = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;
