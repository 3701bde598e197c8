/** Turning the cards of a countdown, at the player's own pace. The server keeps the time. */
/** @import { Run } from "./types.js" */

import { card } from "./cards.js";
import { button, el, fill } from "./dom.js";

const TURNING_KEYS = [" ", "Enter", "ArrowRight"];

export class Countdown {
  #dealt;
  #then;
  #place = 0;
  cards = el("div", { class: "countdown", tabindex: -1 });
  // It has no shortcut of its own, or two quick taps would be taken for a double click.
  button = button("Next", () => this.#turn(), { className: "primary next-cards" });

  /** @param {Run} dealt @param {() => void} then what follows the last turn */
  constructor(dealt, then) {
    this.run = dealt.run;
    this.#dealt = dealt;
    this.#then = then;
    this.button.append(el("kbd", { "aria-hidden": "true" }, "Space"));
    this.cards.addEventListener("click", () => this.#turn());
    this.#show();
  }

  /** Whether it has used the key. @param {KeyboardEvent} event */
  key({ key, target }) {
    const isOwn = this.cards.isConnected && !(target instanceof HTMLAnchorElement);
    if (!isOwn || !TURNING_KEYS.includes(key)) return false;
    this.#turn();
    return true;
  }

  #turn() {
    this.cards.focus({ preventScroll: true }); // a space would press a focused button again
    this.#place += 1;
    if (this.#place < this.#dealt.turns.length) this.#show();
    else this.#then();
  }

  #show() {
    const { turns, names } = this.#dealt;
    const hands = turns[this.#place] ?? [];
    const isTable = (turns[0]?.length ?? 0) > 1;
    const held = hands.map((hand) => el("div", { class: "cards" }, ...hand.map(card)));
    fill(
      this.cards,
      el("div", { class: isTable ? "turned whole-table" : "turned" }, ...held),
      el("span", { class: "unseen" }, names[this.#place]),
      el("p", { class: "muted", "aria-hidden": "true" }, `${this.#place + 1} of ${turns.length}`),
    );
  }
}
