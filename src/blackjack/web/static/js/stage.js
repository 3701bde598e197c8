/** A screen with one question. Remarks go under the answers, so that the cards hold still. */
/** @import { Screen } from "./types.js" */
/** @import { Part } from "./parts/all.js" */
/** @import { Sender } from "./actions.js" */

import { AnswerField } from "./answer-field.js";
import { el, fill, refill } from "./dom.js";
import { asked, forget } from "./input.js";
import { answerWith, backButton, OfferButtons, pressKey } from "./offers.js";
import { drawParts } from "./parts/all.js";
import { CardRunView } from "./parts/card-run.js";

/** @param {Part} part */
const isPicture = ({ kind }) => kind === "cards" || kind === "tray";

export class StageView {
  #sender;
  #buttons;
  #field;
  /** @type {CardRunView | null} */
  #run = null;
  #title = el("h2");
  #stage = el("div", { class: "stage", "aria-live": "polite" });
  #controls = el("div", { class: "controls" });
  #remarks = el("div", { class: "remarks", "aria-live": "polite" });
  #away = el("div", { class: "away" });
  problem = el("p", { class: "problem", role: "alert" });
  element = el("div", { class: "page staged", tabindex: -1 });

  /** @param {Screen} screen @param {Sender} sender */
  constructor(screen, sender) {
    this.screen = screen;
    this.#sender = sender;
    this.#buttons = new OfferButtons(sender);
    const send = (/** @type {string} */ answer) => answerWith(answer, this.screen, sender);
    this.#field = new AnswerField(send, { isTheQuestion: true });
  }

  /** @param {Screen} screen */
  fits({ layout }) {
    return layout === "stage";
  }

  /** @param {Screen} screen */
  update(screen) {
    const { title, news, parts } = screen;
    this.screen = screen;
    this.hidden();
    const lastPicture = parts.findLastIndex(isPicture);
    /** @param {Part} part @param {number} place */
    const isRemark = (part, place) =>
      (part.kind === "paragraph" && part.is_minor) || (lastPicture >= 0 && place > lastPicture);
    const staged = parts.filter((part, place) => !isRemark(part, place));
    fill(this.#title, title);
    fill(this.#remarks, ...drawParts([...news, ...parts.filter(isRemark)], this.#sender));
    fill(this.#away, ...backButton(screen, this.#sender));
    const rest = [this.#stage, this.#controls, this.problem, this.#remarks, this.#away];
    refill(this.element, title ? [this.#title, ...rest] : rest);
    this.element.focus({ preventScroll: true });
    const run = parts.find((part) => part.kind === "card run");
    if (!run) return this.#ask(staged);
    this.#run = new CardRunView(run, () => {
      this.#run = null;
      this.#ask(staged);
      forget();
      asked("after the cards");
    });
    fill(this.#stage, this.#run.element);
    fill(this.#controls, this.#run.button);
  }

  hidden() {
    this.#run?.stop();
    this.#run = null;
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const screen = this.#run ? { ...this.screen, prompt: null } : this.screen;
    if (this.#run?.key(event) || pressKey(event, this.element, screen, this.#sender)) return true;
    this.#field.take(event);
    return false;
  }

  /** @param {Part[]} staged */
  #ask(staged) {
    const { prompt, offers } = this.screen;
    const field = this.#field.asking(prompt);
    const question = prompt && field.length === 0 && el("p", {}, prompt.text);
    fill(this.#stage, ...drawParts(staged, this.#sender), question);
    refill(this.#controls, [...field, ...this.#buttons.of(offers)]);
    if (field.length > 0) this.#field.focus();
  }
}
