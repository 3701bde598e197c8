/** Choosing a drill. */
/** @import { Drill, DrillOffer, DrillSetting, NextStep, PracticeRoom } from "./types.js" */
/** @import { View } from "./dom.js" */

import { call } from "./api.js";
import { card } from "./cards.js";
import { open } from "./dialogs.js";
import { button, el, form, tile } from "./dom.js";
import { leaveAfter } from "./leaving.js";

/** @typedef {Record<string, string>} Fields */

/** @param {object} body @param {Element} problem */
export function startDrill(body, problem, route = "practice") {
  return leaveAfter(problem, async () => {
    /** @type {Drill} */
    const drill = await call(route, body);
    return `drill/${drill.id}`;
  });
}

/** A choice with no view of its own leads to the lobby. @param {string} choice */
export const goTo = (choice) => location.assign(`#${choice}`);

/**
 * @param {NextStep | null} step @param {Element} problem
 * @param {(choice: string) => unknown} [go] takes a step that is not a drill
 */
export function nextStep(step, problem, go) {
  if (!step) return null;
  const { text, drill, choice } = step;
  const start = drill ? () => startDrill(drill, problem) : go && (() => go(choice));
  return el(
    "p",
    { class: "links next" },
    text,
    start && button("Start", start, { className: "primary" }),
  );
}

/** @param {PracticeRoom["settings"]} settings @param {string[]} names */
function choosers(settings, names) {
  /** @param {string} name @param {DrillSetting} setting */
  const chooser = (name, { question, usual, choices }) => {
    if (choices.length === 0) {
      const typed = { name, value: usual, autocomplete: "off", autocapitalize: "off" };
      return el("label", { class: "typed" }, question, el("input", { ...typed, maxlength: 400 }));
    }
    const options = choices.map(([value, label]) =>
      el("option", { value, selected: value === usual }, label),
    );
    return el("label", {}, question, el("select", { name }, ...options));
  };
  const element = el(
    "div",
    { class: "settings" },
    ...names.map((name) => settings[name] && chooser(name, settings[name])),
  );
  const fields = [...element.querySelectorAll("select"), ...element.querySelectorAll("input")];
  const chosen = () => Object.fromEntries(fields.map(({ name, value }) => [name, value]));
  return { element, chosen };
}

/** @param {DrillOffer} offer @param {PracticeRoom["settings"]} settings @param {Fields} fields */
function askThenStart({ label, about, asks }, settings, fields) {
  const problem = el("p", { class: "problem", role: "alert" });
  const { element, chosen } = choosers(settings, asks);
  const start = () => startDrill({ ...fields, ...chosen() }, problem);
  const go = el("button", { class: "primary", autofocus: true }, "Start");
  open(label, el("p", {}, about), form(start, "asks", element, go, problem));
}

/** @param {DrillOffer} offer */
function progress({ ideas, standing }) {
  const pips = ideas.map(({ is_learned }) => el("i", { class: is_learned ? "on" : "" }));
  return ideas.length > 0 && el("em", {}, el("span", { class: "pips" }, ...pips), standing);
}

/** The next step, with the ideas that it is made of. @param {DrillOffer} offer @param {() => unknown} start */
function suggestion({ label, standing, ideas }, start) {
  const items = ideas.map(({ name, is_learned }) =>
    el(
      "li",
      { class: is_learned ? "learned" : "" },
      name,
      is_learned && el("span", { class: "unseen" }, ", learned"),
    ),
  );
  return el(
    "section",
    { class: "panel suggestion" },
    el("div", { class: "fan" }, ...["6d", "Ts"].map(card)),
    el("div", {}, el("h3", {}, `Next step: ${label.toLowerCase()}`), el("p", {}, standing)),
    el("ul", { class: "ideas" }, ...items),
    button("Start", start, { className: "primary" }),
  );
}

/** @param {PracticeRoom} room @returns {View} */
export function practiceView({ offers, settings, drill, next_step }) {
  const problem = el("p", { class: "problem", role: "alert" });
  const common = choosers(settings, ["rules", "length"]);
  /** @param {DrillOffer} offer */
  const start = (offer) => {
    const fields = { ...common.chosen(), ...offer.fields };
    return offer.asks.length ? askThenStart(offer, settings, fields) : startDrill(fields, problem);
  };
  /** @param {DrillOffer} offer */
  const offered = (offer) =>
    tile(
      () => start(offer),
      [el("strong", {}, offer.label), " ", el("span", {}, offer.about), progress(offer)],
    );
  const groups = [...new Set(offers.map(({ group }) => group))].flatMap((name) => [
    el("h3", {}, name),
    el("div", { class: "tiles" }, ...offers.filter(({ group }) => group === name).map(offered)),
  ]);
  const next = offers.find(
    ({ fields }) => JSON.stringify(fields) === JSON.stringify(next_step.drill),
  );
  const element = el(
    "div",
    { class: "page practice" },
    el("h2", {}, "Practice"),
    el(
      "p",
      {},
      "Learn one idea at a time. The hands that you miss come back. No chips are at stake.",
    ),
    drill?.question &&
      el(
        "a",
        { href: `#drill/${drill.id}` },
        `Go on with your drill (${drill.standing.toLowerCase()})`,
      ),
    next ? suggestion(next, () => start(next)) : nextStep(next_step, problem, goTo),
    common.element,
    problem,
    ...groups,
    el("a", { href: "#lobby" }, "Back to the tables"),
  );
  return { element };
}
