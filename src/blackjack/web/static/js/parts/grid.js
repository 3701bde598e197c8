/** Grids: a chart of shaded squares, or a table of figures. */
/** @import { Grid, Square } from "../types.js" */
/** @import { Part } from "./all.js" */

import { capitalised, el } from "../dom.js";

/** @type {Record<string, string>} A mark says what a shade does, for those who cannot tell them apart. */
const MARKS = { poor: "✗", fair: "~", good: "✓", "": "" };

/** @param {Part} part */
export const isChart = (part) => part.kind === "grid" && part.legend.length > 0;

/** @param {Square} square */
const markOf = ({ text, shade }) => MARKS[shade] ?? text;

/** @param {Grid} grid @param {(square: Square, isCurrent: boolean) => HTMLElement} cell */
function table({ title, columns, rows, current }, cell) {
  const headings = columns.map((text) => (text ? el("th", { scope: "col" }, text) : el("td")));
  const lines = rows.map(([label, squares], row) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, label),
      ...squares.map((square, place) => cell(square, current?.[0] === row && current[1] === place)),
    ),
  );
  return el("table", {}, title && el("caption", {}, title), el("tr", {}, ...headings), ...lines);
}

/** @param {Grid} grid */
export const figures = (grid) =>
  el(
    "div",
    { class: "figures" },
    table(grid, ({ text }) => el("td", {}, text)),
  );

/** @param {Grid[]} grids */
export function charts(grids) {
  /** @param {Square} square @param {boolean} isCurrent */
  const cell = (square, isCurrent) =>
    el(
      "td",
      { "data-shade": square.shade, title: square.meaning, "aria-current": isCurrent && "true" },
      markOf(square),
    );
  const legend = new Map(
    grids.flatMap(({ legend }) => legend.map((square) => [square.text, square])),
  );
  const key = [...legend.values()].map((square) =>
    el(
      "li",
      {},
      el("b", { "data-shade": square.shade }, markOf(square)),
      " ",
      capitalised(square.meaning),
    ),
  );
  return [
    el("ul", { class: "legend" }, ...key),
    el("div", { class: "grids" }, ...grids.map((grid) => table(grid, cell))),
  ];
}
