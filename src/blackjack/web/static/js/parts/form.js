/** A form. It is brought up to date in place, so the focus and what is being typed are kept. */
/** @import { Form, FormField, Offer } from "../types.js" */
/** @import { Part } from "./all.js" */
/** @import { Sender } from "../actions.js" */

import { given } from "../actions.js";
import { disclosure, el, fill, form, refill } from "../dom.js";
import { OfferButtons } from "../offers.js";
import { paragraph } from "./text.js";

const MOST_FIELDS_IN_VIEW = 10;
const PAUSE_IN_TYPING = 700; // milliseconds

class Field {
  /** The value that the app last had. Any other is the player's, and newer. */
  #known = "";
  #fileText = "";
  #timer = 0;
  #label;
  #hint;
  #control;

  /** @param {FormField} field @param {() => void} changed */
  constructor({ name, choices, takes }, changed) {
    const id = `field-${name.replace(/\W+/g, "-")}`;
    const typed = { type: takes, autocomplete: "off", autocapitalize: "off", maxlength: 400 };
    const shared = { id, "aria-describedby": `${id}-hint` };
    const control =
      choices.length > 0 ? el("select", shared) : el("input", { ...shared, ...typed });
    control.addEventListener("change", async () => {
      if (control instanceof HTMLInputElement && control.files) {
        this.#fileText = (await control.files[0]?.text()) ?? "";
      } else if (control.value !== this.#known || choices.length > 0) changed();
    });
    control.addEventListener("input", () => {
      clearTimeout(this.#timer);
      if (control.type !== "text") return;
      const isNew = () => control.isConnected && control.value !== this.#known;
      this.#timer = setTimeout(() => isNew() && changed(), PAUSE_IN_TYPING);
    });
    this.#control = control;
    this.#label = el("label", { for: id });
    this.#hint = el("small", { id: `${id}-hint` });
    this.element = el("div", {}, this.#label, control, this.#hint);
  }

  /** The value, which the app is about to have. */
  take() {
    this.#known = this.#control.value;
    return this.#control.type === "file" ? this.#fileText : this.#known;
  }

  /** @param {FormField} field */
  update({ label, value, choices, if_empty, hint }) {
    const control = this.#control;
    const isNewer = this.element.isConnected && control.value !== this.#known;
    this.#label.textContent = label;
    this.#hint.textContent = choices.length > 0 ? "" : hint;
    this.#known = value;
    if (control instanceof HTMLSelectElement) {
      // A choice's value may change with the other fields. Its words do not.
      const newer =
        isNewer && choices.find(([, words]) => words === control.selectedOptions[0]?.text);
      const options = choices.map(([each, words], place) => {
        const option = control.options[place] ?? el("option");
        return Object.assign(option, { value: each, text: words });
      });
      refill(control, options);
      control.value = newer ? newer[0] : value;
    } else if (control.type === "file") {
      this.#fileText ||= value;
    } else {
      control.placeholder = if_empty;
      if (!isNewer && control.value !== value) control.value = value;
    }
  }
}

export class FormView {
  #sender;
  #offers;
  /** @type {Form | null} */
  #form = null;
  /** @type {Map<string, Field>} By name. */
  #fields = new Map();
  /** @type {Map<string, {list: HTMLElement, element: HTMLElement}>} By title. */
  #groups = new Map();
  #status = el("div", { role: "status" });
  #buttons = el("div", { class: "links" });
  #footing;
  element = form(() => this.#form?.submit[0] && this.#submit(this.#form.submit[0]), "form");

  /** @param {Sender} sender @param {HTMLElement} problem the place for a refusal */
  constructor(sender, problem) {
    this.#sender = sender;
    this.#offers = new OfferButtons({ ...sender, take: (offer) => this.#submit(offer) });
    this.#footing = el(
      "div",
      { class: "footing" },
      el("div", {}, this.#status, problem),
      this.#buttons,
    );
  }

  /**
   * A long form keeps its buttons in view, with the sentence that follows it.
   * @param {Form} part @param {Part[]} following @returns {Part[]} those that it has not drawn
   */
  update(part, following) {
    this.#form = part;
    const fields = part.fields.map((field) => {
      const drawn =
        this.#fields.get(field.name) ?? new Field(field, () => this.#changed(field.name));
      drawn.update(field);
      return { ...field, drawn };
    });
    this.#fields = new Map(fields.map(({ name, drawn }) => [name, drawn]));
    const titles = new Set(["", ...fields.map(({ group }) => group)]);
    const groups = [...titles].map((title) => {
      const members = fields.filter(({ group }) => group === title);
      return this.#group(
        title,
        members.map(({ drawn }) => drawn.element),
      );
    });
    const buttons = this.#offers.of(part.submit);
    buttons[0]?.setAttribute("type", "submit");
    refill(this.#buttons, buttons);
    refill(this.element, [...groups, this.#footing]);
    const isLong = fields.filter(({ group }) => !group).length > MOST_FIELDS_IN_VIEW;
    const status = isLong && following[0]?.kind === "paragraph" && following[0];
    this.element.classList.toggle("long", isLong);
    if (this.#status.textContent !== (status ? status.text : ""))
      fill(this.#status, status && paragraph(status));
    return following.slice(status ? 1 : 0);
  }

  /** @param {string} title @param {HTMLElement[]} fields */
  #group(title, fields) {
    const list = el("div", { class: "fields" });
    const group = this.#groups.get(title) ?? {
      list,
      element: title ? disclosure(title, list) : list,
    };
    this.#groups.set(title, group);
    refill(group.list, fields);
    return group.element;
  }

  #values() {
    return Object.fromEntries([...this.#fields].map(([name, field]) => [name, field.take()]));
  }

  /** @param {string} changed */
  #changed(changed) {
    const action = this.#form?.on_change;
    if (!action) return;
    this.#sender.refresh(() => given(action, { ...this.#values(), changed }));
  }

  /** @param {Offer} offer */
  async #submit({ action }) {
    await this.#sender.send(() => given(action, this.#values()));
    const hasNews = this.element.parentElement?.querySelector(
      ".news:not(:empty), .problem:not(:empty)",
    );
    if (!hasNews) this.element.nextElementSibling?.scrollIntoView({ block: "nearest" });
  }
}
