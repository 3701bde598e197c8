/** A table's tools: one or two in view, and the rest behind one button. Every key still works. */

import { disclosure, el, refill } from "./dom.js";
import { soundSwitch } from "./sounds.js";

export class Tools {
  #sound = soundSwitch();
  #list = el("div", { class: "folded" });
  #more = disclosure("More", this.#list);

  /** @param {string} label */
  constructor(label) {
    this.element = el("nav", { class: "tools", "aria-label": label });
    // Before the tool acts, so that a dialog knows where to give the focus back.
    this.#list.addEventListener("click", () => this.fold(), { capture: true });
  }

  /** @param {HTMLElement[]} inView @param {HTMLElement[]} folded */
  show(inView, folded) {
    refill(this.#list, [...folded, this.#sound]);
    refill(this.element, [...inView, this.#more]);
  }

  fold() {
    if (this.#list.contains(document.activeElement)) this.#more.querySelector("summary")?.focus();
    this.#more.open = false;
  }
}
