/** What opens over the table: the rules, the chart and the recap. */
/** @import { Chart, Grid, Line, Section } from "./types.js" */
/** @import { Child } from "./dom.js" */
/** @import { Game } from "./game.js" */

import { button, byId, capitalised, disclosure, el, fill } from "./dom.js";

export const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());

/** @param {string} title @param {Child[]} content */
export function open(title, ...content) {
  const close = button("Close", () => dialog.close(), { className: "quiet" });
  fill(
    dialog,
    el("div", { class: "title" }, el("h2", { id: "dialog-title" }, title), close),
    el("div", { class: "content", tabindex: 0, role: "group", "aria-label": title }, ...content),
  );
  dialog.showModal();
}

/**
 * Whether the player presses the button that says `yes`, rather than closing the dialog.
 * @param {string} question @param {string} reason @param {string} yes @returns {Promise<boolean>}
 */
export function agrees(question, reason, yes) {
  dialog.returnValue = "";
  open(
    question,
    el("p", {}, reason),
    button(yes, () => dialog.close(yes)),
  );
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === yes), { once: true });
  });
}

/** @param {string} rules */
const inShort = (rules) => disclosure("These rules in short codes", el("p", {}, rules));

/** @param {Game} game @param {string} rules */
export async function openRules(game, rules) {
  /** @type {Section[]} */
  const sections = await game.read("rules");
  const entries = sections.flatMap(({ heading, text }) => [
    el("dt", {}, heading),
    el("dd", {}, text),
  ]);
  open("The rules", el("dl", { class: "rules" }, ...entries), inShort(rules));
}

/**
 * @param {Grid[]} grids @param {string[]} upcards
 * @param {(code: string, row: string, upcard: string) => HTMLElement} cell
 * @param {(code: string) => string} label the words for a row or an upcard
 */
export function gridTables(grids, upcards, cell, label = (code) => code) {
  const tables = grids.map(({ title, rows }) =>
    el(
      "table",
      {},
      el("caption", {}, title),
      el("tr", {}, el("td"), ...upcards.map((up) => el("th", { scope: "col" }, label(up)))),
      ...Object.entries(rows).map(([row, codes]) =>
        el(
          "tr",
          {},
          el("th", { scope: "row" }, label(row)),
          ...codes.map((code, column) => cell(code, row, upcards[column] ?? "")),
        ),
      ),
    ),
  );
  return el("div", { class: "grids" }, ...tables);
}

/** @param {Game} game */
export async function openChart(game) {
  /** @type {Chart} */
  const { rules, upcards, grids, legend, current, labels } = await game.read("chart");
  const label = (/** @type {string} */ code) => labels[code] ?? code;
  const [yourRow, yourColumn] = current ?? [];
  /** @param {string} code @param {string} row @param {string} upcard */
  const square = (code, row, upcard) => {
    const here = row === yourRow && upcard === yourColumn;
    return el("td", { class: `code-${code[0]}`, "aria-current": here && "true" }, code);
  };
  const key = Object.entries(legend).map(([code, meaning]) =>
    el("li", {}, el("b", { class: `code-${code[0]}` }, code), " ", capitalised(meaning)),
  );
  const ringed = current ? " Your hand has a ring around it." : "";
  open(
    "The best moves",
    el("p", {}, `Find your hand on the left, and the dealer's card along the top.${ringed}`),
    el("ul", { class: "legend" }, ...key),
    gridTables(grids, upcards, square, label),
    inShort(rules),
  );
  dialog.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
}

/** @param {Game} game @param {string} rounds such as "3-7,9-9" */
export async function openRecap(game, rounds) {
  /** @type {Line[]} */
  const lines = rounds ? await game.read("recap", { rounds }) : [];
  if (lines.length === 0) return;
  open("Thank you for playing!", ...lines.map(({ text, tone }) => el("p", { class: tone }, text)));
}
