/** A screen to read down: the menu, a list, a form or a report. */
/** @import { Form, Screen } from "./types.js" */
/** @import { Part } from "./parts/all.js" */
/** @import { Sender } from "./actions.js" */

import { AnswerField } from "./answer-field.js";
import { el, fill, refill } from "./dom.js";
import { answerWith, backButton, OfferButtons, pressKey } from "./offers.js";
import { drawParts } from "./parts/all.js";
import { FormView } from "./parts/form.js";
import { paragraph } from "./parts/text.js";

export class PageView {
  #sender;
  #buttons;
  #field;
  /** @type {FormView | null} */
  #form = null;
  /** @type {Map<string, HTMLElement[]>} What has not changed is not drawn again. */
  #drawn = new Map();
  #title = el("h2");
  #news = el("div", { class: "news", role: "status" });
  #links = el("div", { class: "links" });
  problem = el("p", { class: "problem", role: "alert" });

  /** @param {Screen} screen @param {Sender} sender */
  constructor(screen, sender) {
    this.screen = screen;
    this.#sender = sender;
    this.#buttons = new OfferButtons(sender);
    const send = (/** @type {string} */ answer) => answerWith(answer, this.screen, sender);
    this.#field = new AnswerField(send, { isTheQuestion: false });
    this.element = el("div", { class: screen.layout === "front" ? "page front" : "page" });
  }

  /** @param {Screen} screen */
  fits({ address, layout, felt }) {
    return !felt && layout === this.screen.layout && address.name === this.screen.address.name;
  }

  /** @param {Screen} screen @param {boolean} isRefresh */
  update(screen, isRefresh) {
    const { title, news, parts, prompt, offers } = screen;
    this.screen = screen;
    fill(this.#title, title);
    fill(this.#news, ...news.map(paragraph));
    refill(this.#links, [...this.#buttons.of(offers), ...backButton(screen, this.#sender)]);
    const body = this.#body(parts);
    refill(this.element, [
      ...(title ? [this.#title] : []),
      this.#news,
      ...body,
      ...this.#field.asking(prompt),
      ...(this.#form ? [] : [this.problem]),
      this.#links,
    ]);
    if (isRefresh) return;
    scrollTo(0, 0);
    if (document.activeElement === document.body)
      this.element.parentElement?.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (pressKey(event, this.element, this.screen, this.#sender)) return true;
    this.#field.take(event);
    return false;
  }

  /** A form stays in place, with its focus and whatever is being typed. @param {Part[]} parts */
  #body(parts) {
    const place = parts.findIndex(({ kind }) => kind === "form");
    const before = this.#drawn;
    this.#drawn = new Map();
    /** @param {Part[]} some */
    const draw = (some) => {
      const name = JSON.stringify(some);
      const elements = before.get(name) ?? drawParts(some, this.#sender);
      this.#drawn.set(name, elements);
      return elements;
    };
    if (place < 0) {
      this.#form = null;
      return draw(parts);
    }
    this.#form ??= new FormView(this.#sender, this.problem);
    const rest = this.#form.update(/** @type {Form} */ (parts[place]), parts.slice(place + 1));
    return [...draw(parts.slice(0, place)), this.#form.element, ...draw(rest)];
  }
}
