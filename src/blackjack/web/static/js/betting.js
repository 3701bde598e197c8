/** Choosing a bet, by chips or by typing. The app reads and judges it. */
/** @import { Bet, Limits } from "./types.js" */

/**
 * @typedef {{read: (text: string) => Promise<Bet>, deal: (bet: Promise<string>) => void,
 *   changed: () => void, judged: (problem: string) => void}} BettingEvents
 */

import { CHIPS, chip, stack } from "./chips.js";
import { dialog } from "./dialogs.js";
import { button, el, fill, form, hasMouse } from "./dom.js";
import { SideBets } from "./side-bets.js";
import { sound } from "./sounds.js";

export class Betting {
  #limits;
  #events;
  #side;
  /** @type {number[]} One for each box. */
  #amounts = [];
  /** @type {Bet["side"]} Those read with them, which may have been typed. */
  #sideStakes = {};
  #selected = 0;
  /** @type {string[]} The bets to go back to. A run of typing is one step. */
  #earlier = [];
  #typing = false;
  /** @type {Promise<boolean>} Whether the app has read the field into `#amounts`. */
  #reading;
  #editing = Promise.resolve();
  #undoButton = button("Undo", () => this.undo(), { className: "quiet" });
  #addButton = button("Add a hand", () => this.#addBox(), { className: "quiet" });
  #removeButton = button("Remove", () => this.#removeBox(), { className: "quiet" });
  input = el("input", { id: "bet", inputmode: "decimal", autocomplete: "off", maxlength: 60 });
  /** The betting circles, for the felt. */
  boxes = el("div", { class: "boxes" });

  /**
   * @param {string} usual @param {Record<string, string>} usualSide
   * @param {Limits} limits @param {BettingEvents} events
   */
  constructor(usual, usualSide, limits, events, submitLabel = "Deal") {
    this.#limits = limits;
    this.#events = events;
    this.#side = new SideBets(limits.side_bets, usualSide, () => this.#reread());
    this.input.value = usual;
    this.input.dataset.takes = "bet";
    this.input.addEventListener("beforeinput", () => this.#beforeTyping());
    this.input.addEventListener("input", () => this.#reread());
    const submit = () => events.deal(this.#editing.then(() => this.#text));
    this.element = form(
      submit,
      "betting",
      limits.side_bets.length > 0 && this.#side.element,
      el("div", { class: "rack" }, ...this.#rack()),
      this.#undoButton,
      button("Clear", () => this.#edit(() => [0]), { className: "quiet" }),
      limits.boxes > 1 && this.#addButton,
      limits.boxes > 1 && this.#removeButton,
      el("label", { for: "bet" }, "Bet", el("small", {}, limits.label)),
      this.input,
      button(submitLabel, submit, { key: "Enter", className: "primary" }),
    );
    for (const part of [this.element, this.boxes]) {
      part.addEventListener("click", (event) => {
        if (/** @type {MouseEvent} */ (event).detail && event.target !== this.input && !dialog.open)
          this.focus();
      });
    }
    this.#draw();
    this.#reading = this.#read();
  }

  /** Ready the bet for typing over, or for Enter; but not where that would raise a keyboard. */
  focus() {
    if (!hasMouse()) return;
    this.input.focus({ preventScroll: true });
    this.input.select();
  }

  /** A number goes to the field, wherever the focus is. @param {KeyboardEvent} event */
  take({ key, target }) {
    if (!/^[\d.,$]$/.test(key) || target === this.input) return;
    this.input.focus();
    this.input.select();
  }

  /** An empty bet would repeat the last one, which is not on show. */
  get #text() {
    return [this.input.value.trim() || "0", this.#side.text].filter(Boolean).join(", ");
  }

  #rack() {
    const smallest = Math.min(Number(this.#limits.least), 500) / 5;
    return CHIPS.filter(([value]) => value >= smallest && value <= Number(this.#limits.most))
      .slice(0, 5)
      .map(([value, colour]) => {
        const attributes = { type: "button", "aria-label": `Add ${value}` };
        const element = el("button", attributes, chip(value, colour));
        element.addEventListener("click", () => this.#addChip(value));
        return element;
      });
  }

  #beforeTyping() {
    if (!this.#typing) this.#earlier.push(this.input.value);
    this.#typing = true;
  }

  #reread() {
    this.#reading = this.#read();
    this.#events.changed();
  }

  async #read() {
    const text = this.#text;
    const bet = await this.#events.read(text).catch(() => null);
    if (bet && text === this.#text) {
      [this.#amounts, this.#sideStakes] = [bet.amounts.map(Number), bet.side];
      this.#draw();
      this.#side.judged(bet.problem);
      if (this.element.isConnected) this.#events.judged(bet.problem);
    }
    return bet !== null;
  }

  /** Edits take their turn, after whatever was typed has been read. @param {(amounts: number[]) => number[]} change */
  #edit(change) {
    this.#editing = this.#editing.then(async () => {
      if (!(await this.#reading) && !(await this.#read())) return;
      const before = this.#amounts.join(" ");
      this.#amounts = change(this.#amounts.length > 0 ? this.#amounts : [0]);
      const text = this.#amounts.join(" ");
      // Side bets that were typed move to their own button, so the field must not bring them back.
      const hasMoved = this.#side.adopt(this.#sideStakes);
      if (text !== this.input.value) this.#earlier.push(hasMoved ? before : this.input.value);
      this.#write(text);
      this.#draw();
      this.#events.changed();
      this.#read();
    });
  }

  /** @param {string} text */
  #write(text) {
    this.input.value = text;
    this.#typing = false;
    if (document.activeElement === this.input) this.input.select();
  }

  /** A chip always adds to the chosen box. @param {number} value */
  #addChip(value) {
    sound("chips");
    this.#edit((amounts) =>
      amounts.map((amount, box) => (box === this.#selected ? amount + value : amount)),
    );
  }

  #addBox() {
    this.#edit((amounts) => {
      if (amounts.length >= this.#limits.boxes) return amounts;
      this.#selected = amounts.length;
      return [...amounts, amounts.at(-1) ?? 0];
    });
  }

  #removeBox() {
    this.#edit((amounts) =>
      amounts.length > 1 ? amounts.filter((_, box) => box !== this.#selected) : amounts,
    );
  }

  undo() {
    this.#editing = this.#editing.then(() => {
      this.#write(this.#earlier.pop() ?? this.input.value);
      this.#reread();
    });
  }

  #draw() {
    const amounts = this.#amounts.length > 0 ? this.#amounts : [0];
    this.#selected = Math.min(this.#selected, amounts.length - 1);
    this.#undoButton.classList.toggle("idle", this.#earlier.length === 0);
    this.#addButton.classList.toggle("idle", amounts.length >= this.#limits.boxes);
    this.#removeButton.hidden = amounts.length === 1;
    const circles = amounts.map((amount, box) => {
      const circle = el(
        "button",
        {
          type: "button",
          "aria-label": `Hand ${box + 1}: ${amount}`,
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
