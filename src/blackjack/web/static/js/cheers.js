/** Celebrations: a rosette, a trophy, the applauding robot, and three for a perfect match. */

import { drawing, el } from "./dom.js";

/** @param {string} side */
const arm = (side) => `<g class="arm ${side}">
  <path d="M30 84Q14 106 44 100" fill="none" stroke="#7f8fa3" stroke-width="7" stroke-linecap="round"/>
  <rect x="42" y="88" width="11" height="19" rx="5.5" fill="#f3d78a" stroke="#8a6a1f"/></g>`;

/** @param {boolean} crowned */
function robot(crowned) {
  const top = crowned
    ? `<path d="M40 24L36 5l13 9L60 1l11 13 13-9-4 19z" fill="#f3c84b" stroke="#8a6a1f"/>`
    : `<path d="M60 24V12" stroke="#7f8fa3" stroke-width="3"/><circle cx="60" cy="9" r="5" fill="#ff6b6b"/>`;
  return drawing(
    "0 0 120 140",
    `<path d="M48 116v14M72 116v14" stroke="#7f8fa3" stroke-width="8"/>
     <path d="M38 134h17M65 134h17" stroke="#c9d4e2" stroke-width="8" stroke-linecap="round"/>
     <rect x="53" y="64" width="14" height="12" fill="#7f8fa3"/>
     <rect x="33" y="73" width="54" height="46" rx="13" fill="#c9d4e2"/>
     <path d="M60 77l-11-5v10zM60 77l11-5v10z" fill="#c22a33"/>${top}
     <rect x="21" y="37" width="78" height="16" rx="5" fill="#7f8fa3"/>
     <rect x="27" y="22" width="66" height="45" rx="15" fill="#e3ebf5"/>
     <rect x="34" y="29" width="52" height="31" rx="10" fill="#18222f"/>
     <path d="M42 43q5-8 10 0M68 43q5-8 10 0M51 49q9 9 18 0" fill="none" stroke="#7df0ff"
       stroke-width="3" stroke-linecap="round"/>
     ${arm("left")}<g transform="matrix(-1 0 0 1 120 0)">${arm("right")}</g>
     <path class="spark" d="M10 76l-7-4M13 68l-4-7M110 76l7-4M107 68l4-7" stroke="#f3d78a"
       stroke-width="2.5" stroke-linecap="round"/>`,
  );
}

const trophy = () =>
  drawing(
    "0 0 120 120",
    `<path d="M32 22H12q0 34 28 38M88 22h20q0 34-28 38" fill="none" stroke="#d3a53f" stroke-width="7"/>
     <path d="M54 72h12v22l14 8H40l14-8z" fill="#d3a53f"/>
     <path d="M28 8h64v26q0 38-32 44q-32-6-32-44z" fill="#f3d78a"/>
     <path d="M60 22l5 12 13 1-10 8 3 13-11-7-11 7 3-13-10-8 13-1z" fill="#a87a1c"/>
     <rect x="32" y="101" width="56" height="15" rx="3" fill="#5b3317" stroke="#d3a53f" stroke-width="2"/>`,
  );

/** @param {number} scraps */
const confetti = (scraps) =>
  Array.from({ length: scraps }, () => {
    const scrap = el("i", { class: "scrap" });
    scrap.style.left = `${100 * Math.random()}%`;
    scrap.style.background = `hsl(${360 * Math.random()} 85% 65%)`;
    scrap.style.setProperty("--lag", String(Math.random()));
    return scrap;
  });

/** @param {string} label @param {Element[]} parts */
const figure = (label, ...parts) =>
  el("div", { class: "robot", role: "img", "aria-label": label }, ...parts);

/** @param {string} words */
const rosette = (words) => el("div", {}, ...confetti(24), el("b", { class: "rosette" }, words));

/** @type {Record<string, () => HTMLElement>} */
const CHEERS = {
  robot: () => figure("A robot applauds", robot(false)),
  trophy: () => el("div", {}, ...confetti(40), figure("A trophy", trophy())),
  blackjack: () => rosette("Blackjack!"),
  "big win": () => rosette("Big win!"),
  "side bet": () => rosette("Side bet!"),
  sweep,
};

/** @param {string} kind a step's or a notice's `celebration` */
export const cheer = (kind) => CHEERS[kind]?.();

function sweep() {
  return el(
    "div",
    { class: "sweep", role: "img", "aria-label": "A clean sweep: three robots applaud" },
    ...confetti(70),
    el("div", {}, robot(false), robot(true), robot(false)),
    el("strong", {}, "Clean sweep"),
  );
}
