/** Chips: seen from above in the rack, and from the side on the felt. */

import { drawing } from "./dom.js";

/** @type {[number, string][]} */
export const CHIPS = [
  [0.5, "#8a6a3a"],
  [1, "#2f63b5"],
  [5, "#c22a33"],
  [25, "#17804a"],
  [100, "#23252d"],
  [500, "#6b3aa3"],
  [5000, "#b45a0c"],
];

const TALLEST = 9;

/** @param {number} value @param {string} colour */
export function chip(value, colour) {
  const label = value >= 1000 ? `${value / 1000}K` : value < 1 ? "½" : value;
  return drawing(
    "-25 -25 50 50",
    `<circle r="24" fill="${colour}"/>
     <circle r="21" fill="none" stroke="#fffaf0" stroke-width="6" stroke-dasharray="7 14.99"/>
     <circle r="24" fill="none" stroke="#0005"/><circle r="14.5" fill="#fffaf0"/>
     <circle r="16.3" fill="none" stroke="#fffaf0" stroke-width=".7" stroke-dasharray="2 1.4"/>
     <text y="4.6" fill="#171a21">${label}</text>`,
    "chip",
  );
}

/** @param {number} amount */
export function stack(amount) {
  let left = amount;
  const colours = [];
  for (const [value, colour] of CHIPS.toReversed()) {
    for (; left >= value && colours.length < TALLEST; left -= value) colours.push(colour);
  }
  const layers = colours.map(
    (colour, height) => `<g transform="translate(${(height % 3) * 0.5} ${-3.6 * height})">
      <path d="M-20 0v3.6a20 10 0 0 0 40 0V0" fill="${colour}" stroke="#0009" stroke-width=".7"/>
      <path d="M-20 1.8a20 10 0 0 0 40 0" fill="none" stroke="#ece6d6" stroke-width="3"
        stroke-dasharray="4.5 7.6" stroke-dashoffset="${height * 4}"/>
      <ellipse rx="20" ry="10" fill="${colour}" stroke="#0006" stroke-width=".6"/>
      <ellipse rx="17.3" ry="8.4" fill="none" stroke="#fffaf0" stroke-width="3" stroke-dasharray="4.6 9.2"/>
      <ellipse rx="10.5" ry="5" fill="#fffaf0" opacity=".9"/></g>`,
  );
  return drawing("-22 -14 44 29", layers.join(""), "stack");
}
