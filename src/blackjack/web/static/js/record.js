/** The player's record, in pictures first. */
/** @import { PastRound, PlayerRecord } from "./types.js" */
/** @import { Child, View } from "./dom.js" */

import { card } from "./cards.js";
import { coachNote, valueBars } from "./coach.js";
import { gridTables } from "./dialogs.js";
import { button, el } from "./dom.js";
import { plot } from "./plot.js";
import { nextStep, startDrill } from "./practice.js";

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
    panel(bankroll_title, "wide", plot(bankroll_title, lines, { step: 2 })),
    panel(
      `Where the net came from, in ${scope}`,
      "parts",
      valueBars(bars, "The parts of the net"),
      el("p", {}, luck),
      el("p", { class: "muted" }, "The house edge and mistakes are worked out from a fresh shoe."),
    ),
    panel(
      "Decisions without a mistake, at every table",
      "",
      accuracy.length > 1
        ? plot("Accuracy", shares, { step: 10, unit: "%" })
        : el("p", { class: "muted" }, "This will show once you have played a few more rounds."),
    ),
  ];
}

/** @param {PlayerRecord} record */
function heatMap({ mastery, upcards, levels }) {
  const key = levels.map((meaning, level) => `${MARKS[level]} ${meaning}`).join("; ");
  return panel(
    "Mastery, at the table and in practice",
    "wide",
    gridTables(mastery, upcards, (level) =>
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

/** @param {PastRound} round */
function pastRound({ number, at, rules, dealer, hands, description, result, moves }) {
  const cards = (/** @type {string[]} */ codes) =>
    el("span", { class: "cards" }, ...codes.map(card));
  return el(
    "details",
    {},
    el(
      "summary",
      {},
      el("span", { class: "muted" }, `#${number}`),
      el(
        "span",
        { class: "dealt", role: "img", "aria-label": description },
        ...hands.map(cards),
        "v",
        cards(dealer),
      ),
      el("b", {}, result),
      moves.some((move) => move.is_mistake) && el("span", { class: "bad" }, "mistake"),
    ),
    el("p", { class: "muted" }, at ? `${new Date(at).toLocaleString()}. ${rules}` : rules),
    ...moves.map(({ text, values }) => coachNote(text, values)),
    moves.length === 0 && el("p", {}, "There was no move to make."),
  );
}

/** @param {PlayerRecord} record @returns {View} */
export function recordView(record) {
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
    ...(played ? pictures(record) : [el("p", { class: "wide" }, record.if_empty)]),
    record.mastery.length > 0 && heatMap(record),
    played &&
      panel(
        `Your costliest mistakes, in ${record.scope}`,
        "",
        leaks.length ? el("ol", {}, ...leaks) : "Nothing costly so far.",
      ),
    played && panel("Totals", "", el("dl", {}, ...facts)),
    played && panel("Recent rounds", "wide", ...record.recent.map(pastRound)),
    el("div", { class: "wide" }, nextStep(record.next_step, problem), problem),
    el("a", { href: "#lobby" }, "Back to the tables"),
  );
  return { element };
}
