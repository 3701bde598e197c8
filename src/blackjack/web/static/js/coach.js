/** The coach's words, with a bar for each move's value. */
/** @import { MoveValue } from "./types.js" */

import { open } from "./dialogs.js";
import { button, capitalised, el } from "./dom.js";

/**
 * Bars run left of the middle for a loss, and right for a gain.
 * @param {{move: string, value: number, label: string}[]} values @param {string} title
 */
export function valueBars(values, title = "Each move's average result") {
  const scale = Math.max(0.5, ...values.map(({ value }) => Math.abs(value)));
  const rows = values.map(({ move, value, label }) => {
    const bar = el("i", { class: value < 0 ? "loss" : "gain" });
    bar.style.width = `${(50 * Math.abs(value)) / scale}%`;
    return el("li", {}, capitalised(move), el("span", { class: "bar" }, bar), el("b", {}, label));
  });
  return el("ul", { class: "values", "aria-label": title }, ...rows);
}

/** @param {string} text @param {MoveValue[]} values */
export function coachNote(text, values = []) {
  return el("div", { class: "note" }, el("p", {}, text), values.length > 0 && valueBars(values));
}

/** Plain words, with any figures a tap away. @param {string} text @param {MoveValue[]} values */
export function hintNote(text, values, figures = "") {
  const meaning = el("p", { class: "muted" }, "What each move wins or loses, on average:");
  const show = () =>
    open("The figures", figures && el("p", {}, figures), meaning, valueBars(values));
  const more = values.length > 0 && button("Figures", show, { className: "quiet" });
  return el("div", { class: "note hint" }, el("p", {}, text), more);
}
