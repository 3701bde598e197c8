/**
 * Which keys and clicks count. Each answers what is in view, or does nothing: none is kept for later.
 *
 * Between `wait` and `asked`, input only hurries the page along. A new question then needs a
 * moment to be seen, and a longer one before the same key or tap may answer it.
 */

import { byId } from "./dom.js";

// In milliseconds.
const TIME_TO_SEE = 250;
const REPEAT_TIME = 450;
const TYPING_GAP = 600;
const SAME_PLACE = 24; // pixels

const view = byId("view");
/** @type {(() => void) | null} While the page is about to change. */
let hurry = null;
let [about, last] = ["", ""];
let [deafUntil, repeatsUntil, brokenUntil] = [0, 0, 0];
/** Whether the last key went into a field, as it may again while it is held. */
let isTyping = false;
let lastClick = { name: "", x: -Infinity, y: 0 };

/** The page is about to change. @param {() => void} onInput */
export function wait(onInput = () => {}) {
  hurry = onInput;
  view.setAttribute("aria-busy", "true");
}

export const isWaiting = () => hurry !== null;

/** Note what is on show now. @param {string} question it changes when there is something new to see */
export function asked(question = about) {
  if (question !== about) {
    const now = performance.now();
    [about, deafUntil, repeatsUntil] = [question, now + TIME_TO_SEE, now + REPEAT_TIME];
  }
  hurry = null;
  view.removeAttribute("aria-busy");
}

/** Whatever is asked next is new, even if it is the same question. */
export function forget() {
  about = "";
}

/** Whether a key is a field's, and so no shortcut. @param {KeyboardEvent} event */
export function isText({ key, target }) {
  if (target instanceof HTMLSelectElement) return true;
  if (!(target instanceof HTMLInputElement)) return false;
  const takes = target.dataset.takes;
  if (takes && (key === "?" || key === "Escape")) return false;
  return takes !== "number" || !/^[a-z]$/i.test(key);
}

/** @param {KeyboardEvent} event */
export function keyCounts(event) {
  const { key, repeat, target } = event;
  if (key.length > 1 && key !== "Enter" && key !== "Escape") return true;
  if (key === " " && !isText(event) && !(/** @type {Element} */ (target).closest("button"))) {
    hurry?.();
    return !repeat || !view.querySelector(".card-run"); // it scrolls, or turns a card
  }
  if (repeat) return isTyping && !hurry;
  const [name, now] = [key.toLowerCase(), performance.now()];
  const isDigit = /^[\d.,$+-]$/.test(key);
  // What is left of a number whose start came too early would be another number.
  if (now < brokenUntil || (hurry && isDigit && view.querySelector(".felt, .stage"))) {
    brokenUntil = now + TYPING_GAP;
    hurry?.();
    return false;
  }
  isTyping =
    !hurry &&
    key.length === 1 &&
    isText(event) &&
    (isDigit || name !== last || now >= repeatsUntil);
  if (!isTyping) return counts(name);
  noteDeliberate(name);
  return true;
}

/** A click repeats the last one if it is in the same place, whatever is there now. @param {MouseEvent} event */
function clickCounts({ target, detail, clientX: x, clientY: y }) {
  if (detail === 0) return !hurry; // made by a key, which has been judged already
  const isRepeat = Math.hypot(x - lastClick.x, y - lastClick.y) < SAME_PLACE;
  lastClick = { name: isRepeat ? lastClick.name : `click at ${x} ${y}`, x, y };
  if (/** @type {Element} */ (target).closest("input, select, summary")) return true;
  return counts(lastClick.name);
}

/** @param {string} name the key, or the place of the click */
function counts(name) {
  const now = performance.now();
  if (!hurry && now >= (name === last ? repeatsUntil : deafUntil)) {
    noteDeliberate(name);
    return true;
  }
  // Drumming on one key plays nothing, however long it goes on.
  [last, repeatsUntil] = [name, Math.max(repeatsUntil, now + TIME_TO_SEE)];
  hurry?.();
  return false;
}

/** @param {string} name */
function noteDeliberate(name) {
  [last, deafUntil, repeatsUntil] = [name, 0, 0];
}

view.addEventListener(
  "click",
  (event) => {
    if (clickCounts(event)) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
