/** A plan, laid out: the bets, the figures, the pictures and the index plays. */
/** @import { PlanAnswer } from "./types.js" */
/** @import { Child } from "./dom.js" */
/** @import { Series } from "./plot.js" */

import { startCounting } from "./counting.js";
import { button, capitalised, disclosure, el } from "./dom.js";
import { plot, roundNumbers } from "./plot.js";

const INDICES_ON_SHOW = 22;

/** @param {string} title @param {Child[]} content */
const panel = (title, ...content) =>
  el("section", { class: "panel" }, el("h3", {}, title), ...content);

/** @param {string} title @param {Child[]} content */
function widePanel(title, ...content) {
  const element = panel(title, ...content);
  element.classList.add("wide");
  return element;
}

/** @param {string[]} sentences */
const items = (sentences) => sentences.map((sentence) => el("li", {}, sentence));

/** @param {string} text */
const remark = (text) => el("p", { class: "muted" }, text);

/** @param {string[]} headings @param {string[][]} rows */
const table = (headings, rows) =>
  el(
    "table",
    {},
    el("tr", {}, ...headings.map((heading) => el("th", { scope: "col" }, heading))),
    ...rows.map((cells) => el("tr", {}, ...cells.map((cell) => el("td", {}, cell)))),
  );

/** @param {number} number */
const signed = (number, places = 0) => `${number > 0 ? "+" : ""}${number.toFixed(places)}`;

/** @param {PlanAnswer} answer */
function edgePanel({ edges, count_name }) {
  const title = `Your edge, by ${count_name.toLowerCase()}`;
  const counts = edges.map(([count]) => count);
  /** @type {Series[]} */
  const series = [
    { name: "Your edge", className: "actual", points: edges.map(([x, y]) => [x, 100 * y]) },
    { name: "Break even", className: "expected", points: counts.map((x) => [x, 0]) },
  ];
  /** @type {[number, string][]} */
  const marks = roundNumbers(Math.min(...counts), Math.max(...counts), 1).map((x) => [
    x,
    signed(x),
  ]);
  const rows = edges.map(([count, edge, error]) => [
    signed(count),
    `${signed(100 * edge, 2)}%`,
    `${(100 * error).toFixed(2)}%`,
  ]);
  return panel(
    title,
    edges.length > 1 && plot(title, series, { unit: "%", marks }),
    disclosure("Show the figures", table([count_name, "Edge", "Standard error"], rows)),
  );
}

/** @param {PlanAnswer} answer */
function bankrollPanel({ bankrolls }) {
  const title = "Likely bankrolls, by hours played";
  /** @type {Series[]} */
  const series = [
    { name: "Lucky", className: "lucky", points: bankrolls.map(([x, , , high]) => [x, high]) },
    { name: "Middle", className: "actual", points: bankrolls.map(([x, , middle]) => [x, middle]) },
    { name: "Unlucky", className: "unlucky", points: bankrolls.map(([x, low]) => [x, low]) },
  ];
  const [hours = 1] = bankrolls.at(-1) ?? [];
  /** @type {[number, string][]} */
  const marks = roundNumbers(0, hours).map((x) => [x, x.toLocaleString("en")]);
  return panel(
    title,
    plot(title, series, { fromZero: true, marks }),
    remark(
      "At any hour, 9 players in 10 are between the outer lines, if the win per hour is right.",
    ),
  );
}

/** @param {PlanAnswer} answer */
function indexPanel({ indices, about_indices }) {
  const [first, rest] = [indices.slice(0, INDICES_ON_SHOW), indices.slice(INDICES_ON_SHOW)];
  const more = el("ol", { start: INDICES_ON_SHOW + 1 }, ...items(rest));
  return widePanel(
    "Index plays",
    remark(about_indices),
    first.length > 0 && el("ol", {}, ...items(first)),
    rest.length > 0 && disclosure(`The other ${rest.length}`, more),
  );
}

/** All that follows the verdict. @param {PlanAnswer} answer @returns {Child[]} */
export function answerParts(answer) {
  const { remedies, alternatives } = answer;
  const figures = answer.figures.flatMap(([label, value]) => [
    el("dt", {}, capitalised(label)),
    el("dd", {}, value),
  ]);
  const ways = alternatives.flatMap(([change, sentences]) => [
    el("h4", {}, change),
    el("ul", {}, ...items(sentences)),
  ]);
  const problem = el("p", { class: "problem", role: "alert" });
  const practise = answer.practise.map(([label, fields], place) =>
    button(label, () => startCounting(fields, problem), { className: place ? "" : "primary" }),
  );
  const bets = table([answer.count_name, "Bet"], answer.bets);
  return [
    remedies.length > 0 && widePanel("What would do", el("ul", {}, ...items(remedies))),
    panel("The bets", bets, remark(answer.setting)),
    panel("What to expect", el("dl", {}, ...figures)),
    widePanel("Practise it", el("p", { class: "links" }, ...practise), problem),
    edgePanel(answer),
    bankrollPanel(answer),
    ways.length > 0 && widePanel("Other ways to play", ...ways),
    indexPanel(answer),
    widePanel("This assumes", el("ul", {}, ...items(answer.assumptions))),
  ];
}
