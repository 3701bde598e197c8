/** Cards away from the felt. */
/** @import { Cards } from "../types.js" */

import { card } from "../cards.js";
import { el } from "../dom.js";

/** @param {string[]} codes */
export const fanOf = (codes) => el("div", { class: "fan" }, ...codes.map(card));

/** @param {Cards} part */
export function hands({ hands, description, is_small }) {
  const held = hands.map(([caption, codes]) =>
    el("div", {}, el("div", { class: "cards" }, ...codes.map(card)), caption),
  );
  const className = is_small ? "laid-out small" : "laid-out";
  return el("div", { class: className, role: "img", "aria-label": description }, ...held);
}
