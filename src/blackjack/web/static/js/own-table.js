/** Making a table of one's own, and keeping it under a name. */
/** @import { Lobby, Preset, State } from "./types.js" */
/** @import { View } from "./dom.js" */

import { attempt, call, Refusal } from "./api.js";
import { agrees } from "./dialogs.js";
import { button, capitalised, el, fill, form } from "./dom.js";
import { leaveAfter } from "./leaving.js";
import { RuleForm } from "./rule-form.js";
import { seating } from "./seating.js";

/** @param {Lobby} lobby @param {State} state @returns {View} */
export function ownTableView(lobby, state) {
  const problem = el("p", { class: "problem", role: "alert" });
  const latest = lobby.own_tables.find((table) => !table.name) ?? lobby.tables[0];
  const ruleForm = new RuleForm(latest?.rules ?? "", problem);
  const company = seating(lobby, state);
  const name = el("input", { id: "table-name", autocomplete: "off", maxlength: 100 });
  const kept = el("ul", { class: "kept", "aria-label": "Your tables", "aria-live": "polite" });

  /** @param {string} name @param {string | null} rules null forgets it */
  const store = async (name, rules, replace = false) =>
    list(await call("own-tables", { name, rules, replace }));
  const keep = async () => {
    const [named, rules] = [name.value, await ruleForm.rules()];
    await store(named, rules).catch(async (error) => {
      const isTaken = error instanceof Refusal && error.offer;
      if (!isTaken || !(await agrees(error.offer, error.message, "Replace"))) throw error;
      await store(named, rules, true);
    });
  };
  const sit = async () => {
    if (name.value.trim()) await keep();
    return company.sit(await ruleForm.rules());
  };
  /** @param {Preset} table */
  const item = (table) => {
    const edit = () => {
      name.value = table.name;
      ruleForm.show(table.rules);
      scrollTo(0, 0);
    };
    const remove = () =>
      attempt(problem, async () => {
        await store(table.name, null);
        if (name.value.trim() === table.name) name.value = ""; // or sitting down would keep it again
      });
    const buttons = Object.entries({ Edit: edit, Remove: remove }).map(([label, action]) => {
      const element = button(label, action, { className: "quiet" });
      element.setAttribute("aria-label", `${label} ${table.title}`);
      return element;
    });
    const about = el("small", {}, capitalised(table.blurb));
    return el("li", {}, el("p", {}, el("bdi", {}, table.title), about), ...buttons);
  };
  /** @param {Preset[]} tables */
  const list = (tables) => fill(kept, ...tables.map(item));
  list(lobby.own_tables);

  const element = el(
    "div",
    { class: "page own-table" },
    el("h2", {}, "Make your own table"),
    el("div", { class: "panel" }, ruleForm.element),
    form(
      () => attempt(problem, keep),
      "field",
      el("label", { for: "table-name" }, "Give it a name, to keep it in your menu"),
      name,
      el("button", {}, "Keep"),
    ),
    kept,
    company.element,
    el("a", { href: "#lobby" }, "Back to the menu"),
    el(
      "div",
      { class: "footing" },
      el("div", {}, ruleForm.edge, problem),
      button("Sit down", () => leaveAfter(problem, sit), { className: "primary" }),
    ),
  );
  return { element };
}
