/** Choosing a drill. */
/** @import { Drill, NextStep, PracticeRoom } from "./types.js" */
/** @import { View } from "./dom.js" */

import { call } from "./api.js";
import { button, el, form } from "./dom.js";
import { leaveAfter } from "./leaving.js";

/** @param {Record<string, string>} fields @param {Element} problem */
export function startDrill(fields, problem) {
  return leaveAfter(problem, async () => {
    /** @type {Drill} */
    const drill = await call("practice", fields);
    return `drill/${drill.id}`;
  });
}

/** @param {NextStep | null} step @param {Element} problem */
export function nextStep(step, problem) {
  const drill = step?.drill;
  return el(
    "p",
    { class: "links next" },
    step?.text,
    drill && button("Start", () => startDrill(drill, problem), { className: "primary" }),
  );
}

/** @param {PracticeRoom} room @param {NextStep | null} step @returns {View} */
export function practiceView({ offers, questions, drill }, step) {
  const problem = el("p", { class: "problem", role: "alert" });
  const rules = el("input", { id: "rules", placeholder: "Your last casino table", maxlength: 200 });
  const length = el("input", { id: "length", inputmode: "numeric", placeholder: "The usual" });
  const tiles = offers.map(({ label, fields, asks }) => {
    const inputs = asks.map((name) => el("input", { name, value: questions[name]?.[1] ?? "" }));
    const start = () => {
      const typed = Object.fromEntries(inputs.map(({ name, value }) => [name, value]));
      return startDrill({ rules: rules.value, length: length.value, ...fields, ...typed }, problem);
    };
    return form(
      start,
      "panel offer",
      el("button", {}, label),
      ...inputs.map((input) => el("label", {}, questions[input.name]?.[0], input)),
    );
  });
  const element = el(
    "div",
    { class: "page" },
    el("h2", {}, "Practice"),
    el("p", {}, "The hands that cost you most come first, and come back. No money moves."),
    drill?.question &&
      el(
        "a",
        { href: `#drill/${drill.id}` },
        `Go on with your drill (${drill.standing.toLowerCase()})`,
      ),
    nextStep(step, problem),
    problem,
    el(
      "div",
      { class: "offer settings" },
      el("label", {}, "Table", rules),
      el("label", {}, "Questions", length),
    ),
    el("div", { class: "offers" }, ...tiles),
    el("a", { href: "#lobby" }, "Back to the tables"),
  );
  return { element };
}
