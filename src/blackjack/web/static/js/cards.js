/** Cards, drawn in SVG on a 100 by 140 face. */

import { courtFigure } from "./courts.js";
import { drawing, el } from "./dom.js";

/** @type {Record<string, string>} Each is 20 across, about the origin. */
const SUITS = {
  s: "M0-11C3-6 9.5-3 9.5 2.5A4.6 4.6 0 0 1 1.2 5C1.4 8 2.4 9.5 4 11H-4C-2.4 9.5-1.4 8-1.2 5A4.6 4.6 0 0 1-9.5 2.5C-9.5-3-3-6 0-11Z",
  h: "M0 10.5C-3 5-10 1-10-4.8A5.1 5.1 0 0 1 0-6A5.1 5.1 0 0 1 10-4.8C10 1 3 5 0 10.5Z",
  d: "M0-11.5Q3.6-5.2 8.8 0Q3.6 5.2 0 11.5Q-3.6 5.2-8.8 0Q-3.6-5.2 0-11.5Z",
  c: "M-2.6-1.8A4.9 4.9 0 1 1 2.6-1.8A4.9 4.9 0 1 1 1.1 4.4C1.3 8 2.4 9.5 4 11H-4C-2.4 9.5-1.3 8-1.1 4.4A4.9 4.9 0 1 1-2.6-1.8Z",
};

/** @type {Record<string, [number[], number[]]>} Heights in the side columns, then the middle. */
const PIPS = {
  2: [[], [28, 112]],
  3: [[], [28, 70, 112]],
  4: [[28, 112], []],
  5: [[28, 112], [70]],
  6: [[28, 70, 112], []],
  7: [[28, 70, 112], [49]],
  8: [
    [28, 70, 112],
    [49, 91],
  ],
  9: [[28, 56, 84, 112], [70]],
  T: [
    [28, 56, 84, 112],
    [42, 98],
  ],
};

const BLANK = `<rect x=".5" y=".5" width="99" height="139" rx="7" fill="#fffdf7" stroke="#c9c3b2"/>`;

/** @param {string} markup */
const bothWaysUp = (markup) => `${markup}<g transform="rotate(180 50 70)">${markup}</g>`;

/** @param {string} suit @param {number} x @param {number} y @param {number} size */
function pip(suit, x, y, size) {
  const turn = y > 70 ? 180 : 0;
  return `<path d="${SUITS[suit]}" transform="translate(${x} ${y}) rotate(${turn}) scale(${size})"/>`;
}

/** @param {string} rank @param {string} suit @param {boolean} red */
function centre(rank, suit, red) {
  if (rank === "A") {
    const rings = `<g fill="none" stroke="#d9b65c"><circle cx="50" cy="70" r="29"/>
      <circle cx="50" cy="70" r="32" stroke-dasharray=".1 4" stroke-width="1.6" stroke-linecap="round"/></g>`;
    return rings + pip(suit, 50, 70, 1.9);
  }
  const layout = PIPS[rank];
  if (layout) {
    const sides = layout[0].map((y) => pip(suit, 35, y, 0.85) + pip(suit, 65, y, 0.85));
    return [...sides, ...layout[1].map((y) => pip(suit, 50, y, 0.85))].join("");
  }
  const half = `<g transform="translate(23.4 16.8) scale(.95)">${courtFigure(rank, red)}</g>`;
  return `<rect x="23.5" y="13" width="53" height="114" rx="2" fill="#f8efd6" stroke="#c9a24a"/>
    ${bothWaysUp(half + pip(suit, 30, 21, 0.45))}<path d="M23.5 70h53" stroke="#c9a24a" stroke-width="2"/>`;
}

/** @param {string} code such as "Th" */
function face(code) {
  const [rank = "", suit = ""] = code;
  const red = suit === "h" || suit === "d";
  const squeeze = rank === "T" ? `textLength="21" lengthAdjust="spacingAndGlyphs"` : "";
  const corner = `<text x="13" y="24" ${squeeze}>${rank === "T" ? "10" : rank}</text>${pip(suit, 13, 38, 0.72)}`;
  const ink = red ? "#c4161f" : "#171a21";
  const markup = `${BLANK}<g fill="${ink}">${bothWaysUp(`<g class="corner">${corner}</g>`)}
    <g class="centre">${centre(rank, suit, red)}</g></g>`;
  return drawing("0 0 100 140", markup, "face");
}

export function back() {
  let lattice = "";
  for (let y = 20; y <= 120; y += 10) {
    for (let x = y % 20 ? 26 : 18; x <= 82; x += 16) lattice += `M${x} ${y - 6}l5 6-5 6-5-6z`;
  }
  const markup = `${BLANK}<rect x="5" y="5" width="90" height="130" rx="4" fill="#8c1a28"/>
    <path d="${lattice}" fill="#a9303e"/><g fill="none" stroke="#e8c874">
    <rect x="9" y="9" width="82" height="122" rx="2"/>
    <circle cx="50" cy="70" r="21" fill="#6d111d" stroke-width="1.5"/><circle cx="50" cy="70" r="17.5" stroke-width=".5"/>
    </g><g fill="#e8c874">${pip("s", 50, 69.5, 1.05)}</g>`;
  return drawing("0 0 100 140", markup, "back");
}

/** @param {string | null} code null for a card face down */
export function card(code) {
  return el("div", { class: "card", "data-card": code }, code ? face(code) : back());
}
