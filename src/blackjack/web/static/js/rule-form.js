/** A table's rules as questions in words, with the house edge that the answers give. */
/** @import { RuleQuestion } from "./types.js" */

import { attempt, call, patiently, refusedAs } from "./api.js";
import { disclosure, el, fill } from "./dom.js";

const TOO_MANY = 429;
// In milliseconds. Each new set of rules costs the server an analysis, and it rations them.
const TIME_TO_CHOOSE = 350;
const TIME_TO_RETRY = 2000;

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export class RuleForm {
  #problem;
  #sideBets;
  /** @type {RuleQuestion[]} */
  #questions = [];
  /** @type {Map<string, HTMLSelectElement>} By label. One that stays keeps its focus. */
  #selects = new Map();
  /** @type {Promise<unknown>} Changes take their turn, as each builds on the last one's rules. */
  #changes = Promise.resolve();
  #edgesAsked = 0;
  #list = el("div", { class: "questions" });
  #typed = el("input", { id: "own", autocomplete: "off", autocapitalize: "off", maxlength: 200 });
  #notes = el("p", { class: "muted notes", role: "status" });
  /** The house edge, for the page to put where it stays in view. */
  edge = el("p", { class: "edge", role: "status" });
  element = el(
    "div",
    { class: "rule-form" },
    this.#list,
    disclosure(
      "Type the rules instead",
      el(
        "div",
        { class: "field" },
        el("label", { for: "own" }, "Such as: 2 decks, late surrender, 10-200"),
        this.#typed,
      ),
      this.#notes,
    ),
  );

  /** @param {string} rules to begin with @param {Element} problem the place for a refusal */
  constructor(rules, problem, { sideBets = true } = {}) {
    this.#problem = problem;
    this.#sideBets = sideBets;
    this.#typed.addEventListener("change", () => {
      const { value } = this.#typed;
      this.#change(() => value, { isTyped: true });
    });
    this.show(rules);
  }

  /** The rules as chosen or typed, for the server to read. */
  async rules() {
    await this.#changes;
    return this.#typed.value;
  }

  /** @param {string} rules */
  show(rules) {
    this.#change(() => rules);
  }

  /** @param {() => string | undefined} newRules */
  #change(newRules, { isTyped = false } = {}) {
    this.#changes = this.#changes.then(async () => {
      const turn = ++this.#edgesAsked;
      const rules = newRules() ?? this.#typed.value;
      this.#typed.value = rules;
      const query = new URLSearchParams({ rules });
      const isRead = await attempt(this.#problem, async () => {
        const route = `rule-form?${query}&side_bets=${this.#sideBets}`;
        this.#questions = await patiently(() => call(route));
      });
      this.#draw();
      fill(this.edge, isRead && "Working out the house edge…");
      if (isRead) this.#showEdge(query, turn);
      this.#showNotes(isRead && isTyped ? query : null, turn);
    });
  }

  /** @param {URLSearchParams | null} query null if there is nothing to note @param {number} turn */
  async #showNotes(query, turn) {
    await sleep(TIME_TO_CHOOSE); // or a button could move from under the click that left the field
    /** @type {string[]} */
    const notes = query ? await call(`rule-notes?${query}`).catch(() => []) : [];
    if (turn === this.#edgesAsked) fill(this.#notes, notes.join(" "));
  }

  /** @param {URLSearchParams} query @param {number} turn */
  async #showEdge(query, turn) {
    const isWanted = () => turn === this.#edgesAsked && this.element.isConnected;
    for (await sleep(TIME_TO_CHOOSE); isWanted(); await sleep(TIME_TO_RETRY)) {
      const text = await patiently(() => call(`edge?${query}`)).then(
        (line) => line.text,
        (error) => (refusedAs(error, TOO_MANY) ? "" : error.message),
      );
      if (text && isWanted()) return fill(this.edge, text);
    }
  }

  #draw() {
    // A table without bets has no side bets to ask about.
    for (const [label, { parentElement: row }] of this.#selects) {
      if (row) row.hidden = !this.#questions.some((each) => each.label === label);
    }
    for (const { label, answers, chosen } of this.#questions) {
      const select = this.#selects.get(label) ?? this.#add(label);
      fill(select, ...answers.map(([said]) => el("option", { selected: said === chosen }, said)));
    }
  }

  /** @param {string} label */
  #add(label) {
    const select = el("select", { id: `rule-${this.#selects.size}` });
    select.addEventListener("change", () => {
      const { value } = select;
      const question = () => this.#questions.find((each) => each.label === label);
      this.#change(() => question()?.answers.find(([said]) => said === value)?.[1]);
    });
    this.#selects.set(label, select);
    this.#list.append(el("div", {}, el("label", { for: select.id }, label), select));
    return select;
  }
}
