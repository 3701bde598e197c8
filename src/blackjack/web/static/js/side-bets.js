/** Choosing side bets, each beside its prizes and its price. The app judges the amounts. */
/** @import { SideBet } from "./types.js" */

import { dialog, open } from "./dialogs.js";
import { button, capitalised, el, fill, form, keyed } from "./dom.js";

export class SideBets {
  #offers;
  #changed;
  /** @type {Record<string, string>} As typed, by each bet's word. */
  #stakes;
  #problem = el("p", { class: "problem", role: "alert" });
  element = button("", () => this.#choose(), { key: "b", className: "side-choice" });

  /** @param {SideBet[]} offers @param {Record<string, string>} usual @param {() => void} changed */
  constructor(offers, usual, changed) {
    this.#offers = offers;
    this.#stakes = { ...usual };
    this.#changed = changed;
    this.#relabel();
  }

  /** What follows the main bet, as a player would type it. */
  get text() {
    return this.#chosen.map(({ word }) => `${word}=${this.#stakes[word]}`).join(" ");
  }

  get #chosen() {
    return this.#offers.filter(({ word }) => this.#stakes[word]);
  }

  /** Take on any that it lacks, and say whether there were any. @param {Record<string, string>} stakes */
  adopt(stakes) {
    const lacking = this.#offers.filter(({ word }) => Number(stakes[word]) && !this.#stakes[word]);
    for (const { word } of lacking) this.#stakes[word] = String(Number(stakes[word]));
    this.#relabel();
    return lacking.length > 0;
  }

  /** @param {string} problem */
  judged(problem) {
    this.#problem.textContent = this.text && problem;
  }

  #relabel() {
    const said = this.#chosen
      .map(({ word, name }) => `${this.#stakes[word]} on ${name}`)
      .join(", ");
    fill(this.element, keyed(said || "Side bets", "b"));
    this.element.setAttribute("aria-label", `Side bets: ${said || "none"}`);
  }

  #choose() {
    const done = el("button", { class: "primary" }, "Done");
    const parts = this.#offers.map((offer) => this.#offer(offer));
    open(
      "Side bets",
      form(() => dialog.close(), "side-bets", ...parts, this.#problem, done),
    );
  }

  /** @param {SideBet} offer */
  #offer({ word, name, about, pays, price, limits }) {
    const input = el("input", { inputmode: "decimal", placeholder: "none", maxlength: 14 });
    input.value = this.#stakes[word] ?? "";
    input.addEventListener("input", () => {
      this.#stakes[word] = Number(input.value) === 0 ? "" : input.value.trim();
      this.#relabel();
      this.#changed();
    });
    const prizes = Object.entries(pays).flatMap(([prize, odds]) => [
      el("dt", {}, capitalised(prize)),
      el("dd", {}, `${odds.toLocaleString("en")} to 1`),
    ]);
    return el(
      "section",
      {},
      el("label", {}, el("span", {}, el("b", {}, name), " ", el("small", {}, limits)), input),
      el("p", {}, about),
      el("dl", {}, ...prizes),
      el("p", { class: "price" }, price),
    );
  }
}
