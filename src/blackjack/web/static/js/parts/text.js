/** Sentences, facts, and work in progress. */
/** @import { Facts, Paragraph, Waiting } from "../types.js" */

import { el } from "../dom.js";

/** @param {string} text @param {Paragraph["tone"]} tone @returns {Paragraph} */
export const paragraphOf = (text, tone) => ({
  kind: "paragraph",
  text,
  tone,
  lead: "",
  is_minor: false,
});

/** @param {Paragraph} part */
export const paragraph = ({ text, tone, lead, is_minor }) =>
  el(
    "p",
    { class: is_minor ? `${tone} minor` : tone },
    lead && el("b", { class: "lead" }, lead, " "),
    text,
  );

/** @param {Facts} part */
export const facts = ({ rows }) =>
  el(
    "dl",
    { class: "facts" },
    ...rows.flatMap(([label, value]) => [el("dt", {}, label), el("dd", {}, value)]),
  );

/** @param {Waiting} part */
export const waiting = ({ text, share }) =>
  el("label", { class: "waiting" }, text, el("progress", { value: share || null }));
