/** The field for a prompt that takes a number or some text. */
/** @import { Prompt } from "./types.js" */

import { button, el, form } from "./dom.js";

export class AnswerField {
  #about = "";
  #label = el("label", { for: "answer" });
  #input = el("input", {
    id: "answer",
    autocomplete: "off",
    autocapitalize: "off",
    maxlength: 200,
  });
  // A phone's number pad has no minus.
  #sign = button("+/−", () => {
    const input = this.#input;
    input.value = input.value.startsWith("-") ? input.value.slice(1) : `-${input.value}`;
    input.focus({ preventScroll: true });
  });
  #element;

  /** @param {(answer: string) => unknown} send @param {{isTheQuestion: boolean}} role on a page it is not */
  constructor(send, { isTheQuestion }) {
    const submit = () => send(this.#input.value);
    const go = isTheQuestion
      ? button("Answer", submit, { key: "Enter", className: "primary" })
      : button("Go", submit);
    this.#sign.setAttribute("aria-label", "Change the sign");
    const parts = [this.#label, isTheQuestion && this.#sign, this.#input, go];
    this.#element = form(submit, isTheQuestion ? "answer" : "field", ...parts);
  }

  /** What is typed stays for as long as the same thing is asked. @param {Prompt | null} prompt */
  asking(prompt) {
    if (prompt?.takes !== "number" && prompt?.takes !== "text") return [];
    const { text, about, takes, usual } = prompt;
    if (about + text !== this.#about) this.#input.value = usual;
    this.#about = about + text;
    this.#label.textContent = text;
    this.#input.dataset.takes = takes;
    this.#input.inputMode = takes === "number" ? "decimal" : "text";
    return [this.#element];
  }

  focus() {
    this.#input.focus({ preventScroll: true });
    this.#input.select();
  }

  /** A number goes to the field, wherever the focus is. @param {KeyboardEvent} event */
  take({ key }) {
    if (/^[\d.,+-]$/.test(key) && this.#input.dataset.takes === "number") this.#input.focus();
  }
}
