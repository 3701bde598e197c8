/** The player's record, in pictures first. */
/** @import { CountingSummary, PlayerRecord } from "./types.js" */
/** @import { Child, View } from "./dom.js" */

import { valueBars } from "./coach.js";
import { summaryOf } from "./counting-table.js";
import { gridTables } from "./dialogs.js";
import { button, el } from "./dom.js";
import { plot } from "./plot.js";
import { goTo, nextStep, startDrill } from "./practice.js";
import { PastRounds } from "./rounds.js";

const MARKS = ["✗", "~", "✓"];

/** @param {string} title @param {string} className @param {Child[]} content */
const panel = (title, className, ...content) =>
  el("section", { class: `panel ${className}` }, el("h3", {}, title), ...content);

/** @param {PlayerRecord} record */
function pictures({ bankroll_title, bankroll, parts, luck, accuracy, scope }) {
  /** @param {string} name @param {"actual" | "expected"} which */
  const line = (name, which) => ({
    name,
    className: which,
    points: bankroll.map((point) => /** @type {[number, number]} */ ([point.played, point[which]])),
  });
  const lines = [line("You", "actual"), line("Expected", "expected")];
  const bars = parts.map(({ name, amount, label }) => ({
    move: name,
    value: Number(amount),
    label,
  }));
  /** @type {[number, number][]} */
  const percentages = accuracy.map(([round, share]) => [round, 100 * share]);
  const shares = [{ name: "Right", className: "actual", points: percentages }];
  return [
    panel(bankroll_title, "wide", plot(bankroll_title, lines)),
    panel(
      `Skill and luck, in ${scope}`,
      "parts",
      valueBars(bars, "What made up your result"),
      el("p", {}, luck),
      el(
        "p",
        { class: "muted" },
        "The house edge is what perfect play would have cost you, on average.",
      ),
    ),
    panel(
      "Decisions without a mistake, at every table",
      "",
      accuracy.length > 1
        ? plot("Accuracy", shares, { unit: "%" })
        : el("p", { class: "muted" }, "This will show once you have played a few more rounds."),
    ),
  ];
}

/** @param {PlayerRecord} record */
function heatMap({ mastery, upcards, levels, labels, mastery_axes }) {
  const label = (/** @type {string} */ code) => labels[code] ?? code;
  const grids = mastery.flatMap(({ title, rows }) => {
    const met = Object.entries(rows).filter(([, squares]) => squares.some(Boolean));
    const named = Object.fromEntries(met.map(([row, squares]) => [label(row), squares]));
    return met.length > 0 ? [{ title, rows: named }] : [];
  });
  const key = levels.map((meaning, level) => `${MARKS[level]} ${meaning}`).join("; ");
  return panel(
    "How well you know each hand",
    "wide heat",
    el("p", {}, mastery_axes),
    gridTables(grids, upcards.map(label), (level) =>
      level
        ? el(
            "td",
            { class: `level-${level}`, title: levels[Number(level)] ?? "" },
            MARKS[Number(level)],
          )
        : el("td", { class: "unmet" }),
    ),
    el("p", { class: "muted" }, `${key}. A blank has not come up yet.`),
  );
}

/** @param {PlayerRecord} record @param {CountingSummary[]} counting @returns {View} */
export function recordView(record, counting) {
  const problem = el("p", { class: "problem", role: "alert" });
  const played = record.rounds > 0;
  const leaks = record.leaks.map(({ text, drill }) =>
    el(
      "li",
      {},
      text,
      button("Drill it", () => startDrill(drill ?? {}, problem)),
    ),
  );
  const facts = record.facts.flatMap(([label, value]) => [
    el("dt", {}, label),
    el("dd", {}, value),
  ]);
  const element = el(
    "div",
    { class: "page record" },
    el("h2", { class: "wide" }, "Your record"),
    el("div", { class: "wide" }, nextStep(record.next_step, problem, goTo), problem),
    record.bests.length > 0 &&
      panel("Personal bests", "wide bests", ...record.bests.map((best) => el("p", {}, best))),
    ...(played ? pictures(record) : []),
    !played && counting.length === 0 && el("p", { class: "wide" }, record.if_empty),
    ...counting.map((each) => panel(`Counting: ${each.name}`, "wide", summaryOf(each))),
    record.mastery.length > 0 && heatMap(record),
    played &&
      panel(
        `Your costliest mistakes, in ${record.scope}`,
        "",
        leaks.length ? el("ol", {}, ...leaks) : "Nothing costly so far.",
      ),
    played && panel("Totals", "", el("dl", {}, ...facts)),
    played && new PastRounds(record.recent, record.rounds).element,
    el("a", { href: "#lobby" }, "Back to the tables"),
  );
  return { element };
}
