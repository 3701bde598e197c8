/** Each kind of part, and the module that draws it. */
/** @import { Grid, Section } from "../types.js" */
/** @import { Sender } from "../actions.js" */

import { disclosure, el } from "../dom.js";
import { tray } from "../tray.js";
import { bars } from "./bars.js";
import { choices } from "./choices.js";
import { graph } from "./graph.js";
import { charts, figures, isChart } from "./grid.js";
import { hands } from "./hands.js";
import { facts, paragraph, waiting } from "./text.js";
import { wallet } from "./wallet.js";

/** @typedef {Section["parts"][number]} Part */

const MOST_LINES_IN_A_NARROW_PANEL = 8;

/** @param {Part} part */
const isPanel = (part) => part.kind === "section" && !part.is_folded && !part.is_card;
/** @param {Part} part */
const isCard = (part) => part.kind === "section" && part.is_card;

/**
 * Charts that follow one another share a legend, and sections stand side by side.
 * @param {Part[]} parts @param {Sender} sender @returns {HTMLElement[]}
 */
export function drawParts(parts, sender) {
  /** @type {Part[][]} */
  const runs = [];
  for (const part of parts) {
    const run = runs.at(-1);
    if (run && [isChart, isPanel, isCard].some((is) => is(part) && run.every(is))) run.push(part);
    else runs.push([part]);
  }
  return runs.flatMap((run) => {
    if (run.every(isChart)) return charts(/** @type {Grid[]} */ (run));
    const drawn = run.flatMap((part) => drawPart(part, sender) ?? []);
    if (run.every(isCard)) return wallet(drawn);
    return run.every(isPanel) ? el("div", { class: "panels" }, ...drawn) : drawn;
  });
}

/** @param {Part} part @param {Sender} sender @returns {HTMLElement | null} */
function drawPart(part, sender) {
  switch (part.kind) {
    case "paragraph":
      return paragraph(part);
    case "facts":
      return facts(part);
    case "choices":
      return choices(part, sender);
    case "grid":
      return figures(part);
    case "graph":
      return graph(part);
    case "bars":
      return bars(part.rows);
    case "cards":
      return hands(part);
    case "waiting":
      return waiting(part);
    case "tray":
      return tray(part.discarded, part.decks);
    case "section":
      return section(part, sender);
    case "form": // these two last from one moment to the next, so a view keeps them
    case "card run":
      return null;
  }
}

/** @param {Section} part @param {Sender} sender */
function section({ title, parts, is_folded, is_card }, sender) {
  const content = drawParts(parts, sender);
  if (is_card) return el("div", { class: "side" }, ...content);
  if (is_folded) return title ? disclosure(title, ...content) : null;
  const lines = parts.flatMap((part) => (part.kind === "choices" ? part.offers.map(() => 1) : 1));
  const isWide = parts.some(isChart) || lines.length > MOST_LINES_IN_A_NARROW_PANEL;
  return el(
    "section",
    { class: isWide ? "panel wide" : "panel" },
    title && el("h3", {}, title),
    ...content,
  );
}
