/**
 * Which keys and clicks count, so that each means what the player saw when they made it.
 *
 * Between `wait` and `asked`, input only hurries the page along. Moves are queued, and a number
 * being typed is kept. If the question has then changed, the queue is dropped, and a repeat is
 * ignored for a moment. terminal/full_screen/keys.py has the same rule.
 */

import { byId } from "./dom.js";

// In milliseconds. After a skip nothing counts until the player has had time to see.
const TIME_TO_SEE = 300;
const REPEAT_TIME = 450;
const HELD_KEY_GAP = 150;
const DOUBLE_CLICK = 200;
const SAME_PLACE = 24; // pixels
const AWAITS_A_WORD = /\d,? \D*$/; // the name of a side bet

const view = byId("view");
/** @type {{moves: string[], hurry: () => void} | null} */
let waiting = null;
/** @type {string[]} */
let queue = [];
let [about, last, typed] = ["", "", ""];
let [deafUntil, repeatsUntil] = [0, 0];
let hurried = false;
let lastClick = { name: "", x: -Infinity, y: 0, at: 0 };

/** The page is about to change. @param {string[]} moves the keys to queue @param {() => void} hurry */
export function wait(moves = [], hurry = () => {}) {
  waiting = { moves, hurry };
  view.setAttribute("aria-busy", "true");
}

export const isWaiting = () => waiting !== null;

/**
 * Note what is on show now, and take what was entered early for it.
 * @param {string} question the same for as long as the same thing is asked of the same hand
 */
export function asked(question = about) {
  if (question !== about) {
    [about, queue] = [question, []];
    repeatsUntil = performance.now() + REPEAT_TIME;
    deafUntil = hurried ? performance.now() + TIME_TO_SEE : 0;
  }
  const move = queue.shift();
  // A number typed after a queued move is meant for whatever follows that move.
  const early = { move, typed: move ? "" : typed };
  if (!move) typed = "";
  [waiting, hurried] = [null, false];
  view.removeAttribute("aria-busy");
  return early;
}

/** Nothing entered so far may count, even if the same question comes back. */
export function forget() {
  about = "";
}

/** A letter of a side bet's name is no shortcut. @param {KeyboardEvent} event */
export function isInAWord({ key, target }) {
  if (waiting || key.length > 1 || !(target instanceof HTMLInputElement)) return false;
  return AWAITS_A_WORD.test(target.value.slice(0, target.selectionStart ?? 0));
}

/** Letters inside a bet stay in it: without them, "2x10" would be dealt as 210. @param {string} key */
function continuesTyped(key) {
  if (typed === "" || key.length > 1) return typed !== "" && key === "Backspace";
  return !waiting?.moves.includes(key.toLowerCase()) || AWAITS_A_WORD.test(typed);
}

/** @param {KeyboardEvent} event */
export function keyCounts({ key, target }) {
  const isNumber = /^[\d.,$+-]$/.test(key) || continuesTyped(key);
  if (isNumber && waiting) {
    typed = key === "Backspace" ? typed.slice(0, -1) : typed + key;
    waiting.hurry();
    noteDeliberate(key);
    return false;
  }
  if (key.length > 1 && key !== "Enter") return true;
  const isText = isNumber || (key !== "Enter" && target instanceof HTMLInputElement);
  if (waiting || !isText) return counts(key.toLowerCase(), key.toLowerCase());
  noteDeliberate(key);
  return true;
}

/** A click repeats the last one if it is in the same place, whatever is there now. @param {MouseEvent} event */
function clickCounts({ target, detail, clientX: x, clientY: y, timeStamp: at }) {
  if (detail === 0) return !waiting; // made by a key, which has been judged already
  const key = /** @type {Element} */ (target).closest("button")?.getAttribute("aria-keyshortcuts");
  const before = lastClick;
  const isRepeat = Math.hypot(x - before.x, y - before.y) < SAME_PLACE;
  lastClick = { name: isRepeat ? before.name : `click at ${x} ${y}`, x, y, at };
  if (key && detail > 1 && at - before.at < DOUBLE_CLICK) return false;
  return counts(lastClick.name, key ?? "");
}

/** @param {string} name the key, or the place of the click @param {string} key what it would press */
function counts(name, key) {
  if (waiting) {
    [last, hurried] = [name, true];
    if (waiting.moves.includes(key)) queue.push(key);
    waiting.hurry();
    return false;
  }
  if (performance.now() < (name === last ? repeatsUntil : deafUntil)) {
    repeatsUntil = Math.max(repeatsUntil, performance.now() + HELD_KEY_GAP);
    return false;
  }
  noteDeliberate(name);
  return true;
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
