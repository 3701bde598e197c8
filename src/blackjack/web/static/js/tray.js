/** The discard tray. It holds the whole shoe, has a mark for each deck, and shows no number. */

import { drawing, el } from "./dom.js";

const [TOP, FLOOR] = [8, 88]; // of a full shoe, on a face of 60 by 100
const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"];

/** @param {number} discarded @param {number} decks */
function inWords(discarded, decks) {
  const quarters = Math.round(4 * discarded);
  if (decks === 1 && quarters % 2)
    return `about ${quarters === 1 ? "a quarter" : "three quarters"} of a deck`;
  const halves = Math.round(2 * discarded);
  if (halves === 0) return discarded ? "almost empty" : "empty";
  if (halves <= 2) return halves === 1 ? "about half a deck" : "about one deck";
  return `about ${NUMBERS[Math.floor(halves / 2)]}${halves % 2 ? " and a half" : ""} decks`;
}

/**
 * Whatever holds it may set --tray, its width.
 * @param {number} discarded in decks @param {number} decks in the whole shoe
 */
export function tray(discarded, decks) {
  const level = (/** @type {number} */ depth) => FLOOR - ((FLOOR - TOP) * depth) / decks;
  const top = level(discarded);
  let [edges, marks] = ["", ""];
  for (let y = FLOOR - 1.25; y > top; y -= 1.25) edges += `M11 ${y}h38`;
  for (let deck = 1; deck <= decks; deck++) marks += `M4 ${level(deck)}h7m38 0h7`;
  const stack = `<rect class="discards" x="11" y="${top}" width="38" height="${FLOOR - top}"/>
    <path class="edges" d="${edges}"/><path class="top-card" d="M11 ${top}h38"/>`;
  const markup = `<path class="glass" d="M7 ${FLOOR}V6a3 3 0 0 1 3-3h40a3 3 0 0 1 3 3V${FLOOR}z"/>
    ${discarded > 0 ? stack : ""}<path class="marks" d="${marks}"/>
    <rect class="foot" x="2" y="${FLOOR}" width="56" height="8" rx="2"/>`;
  const label = `Discard tray: ${inWords(discarded, decks)}`;
  return el(
    "div",
    { class: "discard-tray", role: "img", "aria-label": label },
    drawing("0 0 60 100", markup),
  );
}
