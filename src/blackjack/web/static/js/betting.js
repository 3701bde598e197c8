/** Choosing a bet, by chips or by typing. The server judges it. */
/** @import { Limits } from "./types.js" */

import { CHIPS, chip, stack } from "./chips.js";
import { button, el, fill, form } from "./dom.js";

export class Betting {
  #limits;
  #selected = 0;
  // The first chip replaces the bet on offer, and later ones add to it.
  #untouched = true;
  #changed;
  input = el("input", { id: "bet", inputmode: "decimal", autocomplete: "off", maxlength: 60 });
  /** The betting circles, for the felt. */
  boxes = el("div", { class: "boxes" });

  /**
   * @param {Limits} limits @param {string[]} lastBets
   * @param {(bet: string) => void} deal @param {() => void} changed
   */
  constructor(limits, lastBets, deal, changed) {
    this.#limits = limits;
    this.#changed = changed;
    this.input.value = (lastBets.length ? lastBets : [limits.least]).map(Number).join(" ");
    this.input.addEventListener("input", () => {
      this.#untouched = false;
      this.#drawBoxes();
      changed();
    });
    const smallest = Math.min(Number(limits.least), 500) / 5;
    const rack = CHIPS.filter(([value]) => value >= smallest && value <= Number(limits.most))
      .slice(0, 5)
      .map(([value, colour]) => {
        const element = el(
          "button",
          { type: "button", "aria-label": `Add ${value}` },
          chip(value, colour),
        );
        element.addEventListener("click", () => this.#add(value));
        return element;
      });
    const submit = () => deal(this.input.value || "0");
    this.element = form(
      submit,
      "betting",
      el("div", { class: "rack" }, ...rack),
      button("Clear", () => this.#set([], 0), { className: "quiet" }),
      limits.boxes > 1 && button("Add a box", () => this.#addBox(), { className: "quiet" }),
      el("label", { for: "bet" }, "Bet", el("small", {}, limits.label)),
      this.input,
      button("Deal", submit, { key: "Enter", className: "primary" }),
    );
    for (const part of [this.element, this.boxes]) {
      part.addEventListener("click", (event) => {
        if (/** @type {MouseEvent} */ (event).detail && event.target !== this.input) this.focus();
      });
    }
    this.#drawBoxes();
  }

  /** Ready the bet for typing over, or for Enter; but not where that would raise a keyboard. */
  focus() {
    if (!matchMedia("(pointer: fine)").matches) return;
    this.input.focus({ preventScroll: true });
    this.input.select();
  }

  get #amounts() {
    const words = this.input.value
      .replace(/,(?=\d{3})|\$/g, "")
      .replaceAll(",", ".")
      .split(" ");
    return words.filter(Boolean).map((word) => Number(word) || 0);
  }

  /** @param {number[]} amounts @param {number} selected */
  #set(amounts, selected) {
    this.input.value = amounts.join(" ");
    this.#selected = selected;
    this.#drawBoxes();
    this.#changed();
  }

  /** @param {number} value */
  #add(value) {
    const amounts = this.#amounts;
    const box = Math.min(this.#selected, amounts.length);
    amounts[box] = (this.#untouched ? 0 : (amounts[box] ?? 0)) + value;
    this.#untouched = false;
    this.#set(amounts, box);
  }

  #addBox() {
    const amounts = this.#amounts;
    if (amounts.length < this.#limits.boxes)
      amounts.push(amounts.at(-1) ?? Number(this.#limits.least));
    this.#untouched = true;
    this.#set(amounts, amounts.length - 1);
  }

  #drawBoxes() {
    const amounts = this.#amounts.slice(0, this.#limits.boxes);
    const circles = (amounts.length ? amounts : [0]).map((amount, box) => {
      const circle = el(
        "button",
        {
          type: "button",
          "aria-label": `Box ${box + 1}: ${amount}`,
          "aria-pressed": String(box === this.#selected),
        },
        stack(amount),
        el("b", {}, String(amount)),
      );
      circle.addEventListener("click", () => {
        this.#selected = box;
        for (const other of circles) other.setAttribute("aria-pressed", String(other === circle));
      });
      return circle;
    });
    fill(this.boxes, ...circles);
  }
}
