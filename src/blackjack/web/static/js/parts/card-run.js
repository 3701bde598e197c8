/** Cards that pass a turn at a time: by the clock, or as the player turns them. */
/** @import { CardRun } from "../types.js" */

import { card } from "../cards.js";
import { button, el, fill } from "../dom.js";

const TURNING_KEYS = [" ", "Enter", "ArrowRight"];

export class CardRunView {
  #run;
  #then;
  #place = -1;
  #timer = 0;
  element = el("div", { class: "card-run", tabindex: -1 });

  /** @param {CardRun} run @param {() => void} then what follows the last turn */
  constructor(run, then) {
    this.#run = run;
    this.#then = then;
    const key = run.pace ? "Enter" : "Space";
    this.button = button(run.prompt, () => this.#turn(), { key, className: "primary turning" });
    if (run.pace) {
      fill(this.element, el("div", { class: "turned" }, card(null)));
    } else {
      this.element.addEventListener("click", () => this.#turn());
      this.#turn();
    }
  }

  /** Whether it has used the key. @param {KeyboardEvent} event */
  key({ key, target, repeat }) {
    const isElsewhere =
      target !== this.button && /** @type {Element} */ (target).closest("a, button");
    if (this.#run.pace || isElsewhere || !TURNING_KEYS.includes(key)) return false;
    if (!repeat) this.#turn();
    return true;
  }

  stop() {
    clearTimeout(this.#timer);
  }

  #turn() {
    const { turns, pace } = this.#run;
    this.element.focus({ preventScroll: true }); // a space would press a focused button again
    const turn = turns[++this.#place];
    if (!turn) return this.#then();
    const held = turn.hands.map(([, codes]) => el("div", { class: "cards" }, ...codes.map(card)));
    const isTable = (turns[0]?.hands.length ?? 0) > 1;
    fill(
      this.element,
      el("div", { class: isTable ? "turned whole-table" : "turned" }, ...held),
      el("span", { class: "unseen" }, turn.description),
      el("p", { class: "muted", "aria-hidden": "true" }, `${this.#place + 1} of ${turns.length}`),
    );
    if (!pace) return;
    this.button.remove();
    this.#timer = setTimeout(() => this.#turn(), 1000 * pace);
  }
}
