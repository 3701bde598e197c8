/** Bars, which run left of the middle for a loss and right for a gain. */

import { el } from "../dom.js";

/** @param {[string, number, string][]} rows each one's name, its amount, and that as text */
export function bars(rows) {
  const scale = Math.max(0.5, ...rows.map(([, amount]) => Math.abs(amount)));
  const items = rows.map(([name, amount, text]) => {
    const bar = el("i", { class: amount < 0 ? "loss" : "gain" });
    bar.style.width = `${(50 * Math.abs(amount)) / scale}%`;
    return el("li", {}, el("span", {}, name), el("span", { class: "bar" }, bar), el("b", {}, text));
  });
  return el("ul", { class: "bars" }, ...items);
}
