/** A line graph, with round numbers along both axes. */
/** @import { Graph } from "../types.js" */

import { drawing, el } from "../dom.js";

const [MOST_TICKS, MOST_LEVELS] = [6, 4];

/** The least of 1, 2, 5, 10, 20 and so on that is this large. @param {number} least */
function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(Math.max(least, 1)));
  return power * ([1, 2, 5].find((each) => each * power >= least) ?? 10);
}

/** @param {number} first @param {number} last @param {number} step */
const multiples = (first, last, step) =>
  Array.from({ length: last - first + 1 }, (_, place) => (first + place) * step);

/** @param {number} low @param {number} high */
function ticksBetween(low, high) {
  const step = roundStep((high - low) / MOST_TICKS);
  return multiples(Math.ceil(low / step), Math.floor(high / step), step);
}

/** Two or more round numbers that hold the values, from the top down. @param {number[]} values */
function levelsFor(values) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const step = roundStep((most - least) / MOST_LEVELS);
  const [first, last] = [Math.floor(least / step), Math.ceil(most / step)];
  if (first < last) return multiples(first, last, step).reverse();
  return first > 0 ? [last * step, (last - 1) * step] : [(first + 1) * step, first * step];
}

/** Rounding can give a negative zero, which would be written "-0". @param {number} number */
const whole = (number) => (Math.round(number) || 0).toLocaleString("en");

/** @param {Graph} part */
export function graph({ title, across: axis, series, unit, is_from_zero }) {
  const xs = series.flatMap(({ points }) => points.map(([x]) => x));
  const ys = series.flatMap(({ points }) => points.map(([, y]) => y));
  if (xs.length === 0) return null;
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [ticks, levels] = [ticksBetween(left, right), levelsFor(is_from_zero ? [0, ...ys] : ys)];
  const [low, high] = [Math.min(...levels), Math.max(...levels)];
  const across = (/** @type {number} */ x) => (100 * (x - left)) / (right - left || 1);
  const down = (/** @type {number} */ y) => (100 * (high - y)) / (high - low);
  const lines = series.map(({ style, points }) => {
    const path = points.map(([x, y]) => `${across(x)},${down(y)}`).join(" ");
    return `<polyline data-style="${style}" points="${path}"/>`;
  });
  const grid = [
    ...levels.map((y) => `M0 ${down(y)}h100`),
    ...ticks.map((x) => `M${across(x)} 0v100`),
  ];
  const zero = levels.includes(0) ? `<path class="zero" d="M0 ${down(0)}h100"/>` : "";
  const picture = drawing("0 0 100 100", `<path d="${grid.join("")}"/>${zero}${lines.join("")}`);
  picture.setAttribute("preserveAspectRatio", "none");
  const tick = (/** @type {number} */ x) => {
    const element = el("span", {}, left < 0 && x > 0 ? `+${whole(x)}` : whole(x));
    element.style.left = `${across(x)}%`;
    return element;
  };
  const ends = series.map(
    ({ name, points }) => `${name} ends at ${whole(points.at(-1)?.[1] ?? 0)}${unit}`,
  );
  const keys = series.map(({ name, style }) =>
    el("span", { class: "key", "data-style": style }, name),
  );
  return el(
    "div",
    { class: "graph", role: "img", "aria-label": `${title}. ${ends.join("; ")}.` },
    el("div", { class: "y" }, ...levels.map((y) => el("span", {}, whole(y) + unit))),
    picture,
    el("div", { class: "x" }, ...ticks.map(tick)),
    el("div", { class: "keys" }, el("span", {}, `by ${axis}`), ...keys),
  );
}
