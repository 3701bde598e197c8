/** What a plan is for. The table and the play need a run; the money is answered as it is typed. */
/** @import { Planning, PlanRequest } from "./types.js" */

import { disclosure, el, form } from "./dom.js";
import { RuleForm } from "./rule-form.js";

const TIME_TO_TYPE = 350; // milliseconds

/** @param {string} label @param {HTMLElement} control */
function labelled(label, control) {
  control.id = `plan-${label.toLowerCase().replace(/\W+/g, "-")}`;
  return el("div", {}, el("label", { for: control.id }, label), control);
}

/** @param {string} value */
const typed = (value, placeholder = "") =>
  el("input", { value, placeholder, autocomplete: "off", autocapitalize: "off", maxlength: 40 });

/** @template T @param {[T, string][]} choices @param {T} chosen */
function choice(choices, chosen) {
  const options = choices.map(([value, said]) =>
    el("option", { selected: value === chosen }, said),
  );
  const element = el("select", {}, ...options);
  return { element, value: () => (choices[element.selectedIndex] ?? [chosen])[0] };
}

/**
 * @param {Planning} planning @param {Element} problem the place for a refusal
 * @param {(request: PlanRequest) => Promise<boolean>} send says whether it was accepted
 * @param {() => void} outdate takes away an answer that is not for the form as it stands
 */
export function planForm({ asked, counts, companies, progress, answer }, problem, send, outdate) {
  const ruleForm = new RuleForm(asked.rules, problem, { sideBets: false });
  const count = choice(
    [...new Set([...counts, asked.count])].map((name) => [name, name]),
    asked.count,
  );
  const others = choice(companies, asked.others ?? 0);
  const indices = choice(
    [
      [false, "no"],
      [true, "yes"],
    ],
    asked.indices,
  );
  const [rounds, seed] = [typed(asked.rounds, "to suit the table"), typed(asked.seed, "any")];
  const [bankroll, risk, spread] = [typed(asked.bankroll), typed(asked.risk), typed(asked.spread)];
  const [chip, hours] = [typed(asked.chip, "to suit"), typed(asked.hours, "no limit")];
  const terms = () => ({
    bankroll: bankroll.value,
    risk: risk.value,
    spread: spread.value,
    chip: chip.value,
    hours: hours.value,
  });

  /** The request that the run on show was made for. */
  let running = answer || progress !== null ? asked : null;
  const table = disclosure(
    "The table and your play",
    ruleForm.element,
    ruleForm.edge,
    el(
      "div",
      { class: "plan-fields plan-play" },
      labelled("Count", count.element),
      labelled("Index plays", indices.element),
      labelled("Other players", others.element),
    ),
    disclosure(
      "Rounds and seed",
      el("div", { class: "plan-fields" }, labelled("Rounds", rounds), labelled("Seed", seed)),
    ),
  );
  table.className = "panel plan-table";
  table.open = !running;

  let typing = 0;
  const changed = () => {
    clearTimeout(typing);
    running = null;
    outdate();
  };
  for (const event of ["input", "change"]) table.addEventListener(event, changed);
  const start = async () => {
    clearTimeout(typing);
    const request = {
      rules: await ruleForm.rules(),
      count: count.value(),
      others: others.value(),
      indices: indices.value(),
      rounds: rounds.value,
      seed: seed.value,
      ...terms(),
    };
    if (!(await send(request))) return;
    running = request;
    table.open = false; // which brings the answer into view
  };
  const money = form(
    start,
    "panel",
    el(
      "div",
      { class: "plan-fields" },
      labelled("Bankroll", bankroll),
      labelled("Risk of ruin", risk),
      labelled("Spread", spread),
      labelled("Chip", chip),
      labelled("Trip, in hours", hours),
      el("button", { class: "primary" }, "Make a plan"),
    ),
  );
  money.addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(() => running && send({ ...running, ...terms() }), TIME_TO_TYPE);
  });
  return [table, money];
}
