/** A line chart. */

import { drawing, el } from "./dom.js";

/** @typedef {{name: string, className: string, points: [number, number][]}} Series */

/**
 * Two different multiples of `step` that hold the values between them.
 * @param {number[]} values @param {number} step @returns {[number, number]}
 */
function bounds(values, step) {
  const low = Math.floor(Math.min(...values) / step) * step;
  const high = Math.ceil(Math.max(...values) / step) * step;
  if (low < high) return [low, high];
  return low > 0 ? [low - step, high] : [low, high + step];
}

/**
 * `step` is even, so that the middle of the axis is a whole number too.
 * It runs over rounds, unless `marks` label places along the bottom.
 * @param {string} title @param {Series[]} series
 * @param {{step: number, unit?: string, marks?: [number, string][]}} scale
 */
export function plot(title, series, { step, unit = "", marks }) {
  const xs = series.flatMap(({ points }) => points.map(([x]) => x));
  const ys = series.flatMap(({ points }) => points.map(([, y]) => y));
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [low, high] = bounds(ys, step);
  // Rounding can give a negative zero, which would be written "-0".
  const format = (/** @type {number} */ y) => `${(Math.round(y) || 0).toLocaleString("en")}${unit}`;
  const across = (/** @type {number} */ x) => (100 * (x - left)) / (right - left || 1);
  const down = (/** @type {number} */ y) => (100 * (high - y)) / (high - low);
  const lines = series.map(({ className, points }) => {
    const path = points.map(([x, y]) => `${across(x)},${down(y)}`).join(" ");
    return `<polyline class="${className}" points="${path}"/>`;
  });
  const uprights = (marks ?? []).map(([x]) => `M${across(x)} 0v100`).join("");
  const picture = drawing(
    "0 0 100 100",
    `<path d="M0 0h100M0 50h100M0 100h100${uprights}"/>${lines.join("")}`,
  );
  picture.setAttribute("preserveAspectRatio", "none");
  const ends = series.map(
    ({ name, points }) => `${name} ends at ${format(points.at(-1)?.[1] ?? 0)}`,
  );
  /** @param {string} className @param {string[]} labels */
  const axis = (className, labels) =>
    el("div", { class: className }, ...labels.map((label) => el("span", {}, label)));
  /** @param {[number, string]} mark */
  const placed = ([x, label]) => {
    const element = el("span", {}, label);
    element.style.left = `${across(x)}%`;
    return element;
  };
  return el(
    "div",
    { class: "plot", role: "img", "aria-label": `${title}. ${ends.join("; ")}.` },
    axis("y", [high, (high + low) / 2, low].map(format)),
    picture,
    marks && el("div", { class: "marks" }, ...marks.map(placed)),
    el(
      "div",
      { class: "x" },
      !marks && el("span", {}, `round ${left.toLocaleString("en")}`),
      ...series.map(({ name, className }) => el("span", { class: `key ${className}` }, name)),
      !marks && el("span", {}, right.toLocaleString("en")),
    ),
  );
}
