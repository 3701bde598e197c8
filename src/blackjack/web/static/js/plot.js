/** A line chart. */

import { drawing, el } from "./dom.js";

/** @typedef {{name: string, className: string, points: [number, number][]}} Series */

const [MOST_MARKS, MOST_LEVELS] = [8, 4];

/** The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is this large. @param {number} least */
function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((each) => each * power >= least) ?? 10);
}

/** @param {number} first @param {number} last @param {number} step */
const multiples = (first, last, step) =>
  Array.from({ length: last - first + 1 }, (_, place) => (first + place) * step || 0);

/** Round numbers along an axis. @param {number} low @param {number} high */
export function roundNumbers(low, high, leastStep = 0) {
  const step = roundStep(Math.max((high - low) / MOST_MARKS, leastStep));
  return multiples(Math.ceil(low / step), Math.floor(high / step), step);
}

/** Two or more round, whole numbers that hold the values, from the top down. @param {number[]} values */
function levelsFor(values) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const step = roundStep(Math.max((most - least) / MOST_LEVELS, 1));
  const [first, last] = [Math.floor(least / step), Math.ceil(most / step)];
  if (first < last) return multiples(first, last, step).reverse();
  return first > 0 ? [last * step, (last - 1) * step] : [(first + 1) * step, first * step];
}

/**
 * It runs over rounds, unless `marks` label places along the bottom.
 * @param {string} title @param {Series[]} series
 * @param {{fromZero?: boolean, unit?: string, marks?: [number, string][]}} [scale]
 */
export function plot(title, series, { fromZero, unit = "", marks } = {}) {
  const xs = series.flatMap(({ points }) => points.map(([x]) => x));
  const ys = series.flatMap(({ points }) => points.map(([, y]) => y));
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const levels = levelsFor(fromZero ? [0, ...ys] : ys);
  const [low, high] = [Math.min(...levels), Math.max(...levels)];
  // Rounding can give a negative zero, which would be written "-0".
  const format = (/** @type {number} */ y) => `${(Math.round(y) || 0).toLocaleString("en")}${unit}`;
  const across = (/** @type {number} */ x) => (100 * (x - left)) / (right - left || 1);
  const down = (/** @type {number} */ y) => (100 * (high - y)) / (high - low);
  const lines = series.map(({ className, points }) => {
    const path = points.map(([x, y]) => `${across(x)},${down(y)}`).join(" ");
    return `<polyline class="${className}" points="${path}"/>`;
  });
  const uprights = (marks ?? []).map(([x]) => `M${across(x)} 0v100`).join("");
  const grid = levels.map((y) => `M0 ${down(y)}h100`).join("") + uprights;
  const picture = drawing("0 0 100 100", `<path d="${grid}"/>${lines.join("")}`);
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
    axis("y", levels.map(format)),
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
