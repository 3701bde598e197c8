/** Choosing a counting session, or setting one up. */
/** @import { CountingField, CountingMenu, CountingStart, SavedCounting } from "./types.js" */
/** @import { View } from "./dom.js" */

import { attempt, call } from "./api.js";
import { dialog, open } from "./dialogs.js";
import { button, disclosure, el, fill, form, tile } from "./dom.js";
import { addressOf } from "./game.js";
import { leaveAfter, news } from "./leaving.js";
import { RuleForm } from "./rule-form.js";

/** @typedef {Record<string, string>} Fields */

/** @param {Fields | Promise<Fields>} fields @param {Element} problem */
export function startCounting(fields, problem, isNew = false) {
  return leaveAfter(problem, async () => {
    /** @type {CountingStart} */
    const state = await call("counting", { fields: await fields, new: isNew });
    news.push(...state.notes);
    return addressOf(state.game);
  });
}

/** A value that was typed elsewhere joins the choices. @param {CountingField} field @param {string} value */
function control({ name, if_empty, choices }, value) {
  const id = `counting-${name}`;
  if (choices.length === 0) {
    const plain = { autocomplete: "off", autocapitalize: "off", maxlength: 400 };
    return el("input", { id, value, placeholder: if_empty, ...plain });
  }
  const all = choices.some(([each]) => each === value) ? choices : [...choices, [value, value]];
  const options = all.map(([each = "", said]) =>
    el("option", { value: each, selected: each === value }, said),
  );
  return el("select", { id }, ...options);
}

/** @param {CountingMenu} menu @param {Fields} first */
function setupForm(menu, first) {
  const problem = el("p", { class: "problem", role: "alert" });
  const ruleForm = new RuleForm(first.rules ?? "", problem, { sideBets: false });
  const controls = menu.form
    .filter(({ name }) => name !== "rules")
    .map((field) => ({ ...field, element: control(field, first[field.name] ?? "") }));
  const file = el("input", { id: "counting-file", type: "file" });
  const filePlace = el("div", { class: "wide" }, el("label", { for: file.id }, "Index file"), file);
  const rows = controls.flatMap(({ name, label, element }) => [
    el(
      "div",
      { class: name === "ramp" && "wide" },
      el("label", { for: element.id }, label),
      element,
      name === "ramp" && el("small", { class: "muted" }, menu.about_ramps),
    ),
    name === "indices" && filePlace,
  ]);
  /** @returns {Fields} */
  const entered = () => Object.fromEntries(controls.map((each) => [each.name, each.element.value]));
  const fields = async () => {
    // A saved session keeps its own file, which need not be sent again.
    const kept = entered().name === first.name ? undefined : first.index_file;
    const index_file = filePlace.hidden ? undefined : ((await file.files?.[0]?.text()) ?? kept);
    return { ...entered(), rules: await ruleForm.rules(), ...(index_file && { index_file }) };
  };
  const element = form(
    () => startCounting(fields(), problem, !first.name || entered().name !== first.name),
    "panel",
    disclosure("The table's rules", ruleForm.element),
    ruleForm.edge,
    el("div", { class: "counting-fields" }, ...rows),
    problem,
    el("button", { class: "primary" }, "Start"),
  );
  const showFile = () => {
    filePlace.hidden = entered().indices !== "file";
  };
  element.addEventListener("change", showFile);
  showFile();
  return element;
}

/** @param {CountingMenu} menu @returns {View} */
export function countingView(menu) {
  const problem = el("p", { class: "problem", role: "alert" });
  const formPlace = el("div", {}, setupForm(menu, menu.usual));
  const heading = el("h3", { tabindex: -1 }, "A new session");

  /** @param {Fields} fields */
  const change = (fields) => {
    fill(heading, `Change ${fields.name}`);
    fill(formPlace, setupForm(menu, fields));
    heading.focus();
  };
  /** @param {string} name */
  const forget = (name) => {
    const confirmed = async () => {
      dialog.close();
      if (await attempt(problem, () => call("counting/forget", { name }))) {
        dispatchEvent(new Event("outdated"));
      }
    };
    const warning = el("p", {}, "Its chips and its record go too.");
    open(`Forget ${name}?`, warning, button("Forget it", confirmed));
  };
  /** @param {SavedCounting} session */
  const savedSession = ({ about, fields }) => {
    const { name = "" } = fields;
    return el(
      "div",
      { class: "saved", role: "group", "aria-label": name },
      tile(
        () => startCounting({ name }, problem),
        [el("strong", {}, name), " ", el("span", {}, about)],
      ),
      button("Change", () => change(fields), { className: "quiet" }),
      button("Forget", () => forget(name), { className: "quiet" }),
    );
  };

  const element = el(
    "div",
    { class: "page counting" },
    el("h2", {}, menu.title),
    el("p", {}, menu.about),
    ...menu.sessions.map(savedSession),
    problem,
    heading,
    formPlace,
    el("a", { href: "#lobby" }, "Back to the menu"),
  );
  return { element };
}
