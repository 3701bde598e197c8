/** A screen's own offers, as buttons. One that stays from screen to screen keeps its focus. */
/** @import { Offer, Screen } from "./types.js" */
/** @import { Sender } from "./actions.js" */

import { given } from "./actions.js";
import { button, el, fill, keyed, pressShortcut } from "./dom.js";

const CLASSES = { main: "primary", plain: "", quiet: "quiet", move: "move", place: "" };
const LONGEST_ON_ONE_LINE = 14;

/** @param {Offer} offer */
export const keyOf = ({ key }) => (key === "enter" ? "Enter" : key);

/** @param {Offer} offer @param {() => unknown} action */
export function offerButton(offer, action) {
  const { label, style, is_enabled } = offer;
  const element = button(label, action, { key: keyOf(offer), className: CLASSES[style] });
  if (style === "move") element.classList.add(label.toLowerCase().split(/\W/)[0] || "move");
  element.classList.toggle("wordy", label.length > LONGEST_ON_ONE_LINE);
  element.disabled = !is_enabled;
  return element;
}

export class OfferButtons {
  #sender;
  /** @type {Map<string, {offer: Offer, element: HTMLButtonElement}>} */
  #kept = new Map();

  /** @param {Sender} sender */
  constructor(sender) {
    this.#sender = sender;
  }

  /** @param {Offer[]} offers @returns {HTMLElement[]} */
  of(offers) {
    return offers.map((offer) => {
      if (offer.link) return el("a", { href: `#${offer.link}` }, offer.label);
      // A tool is the same one when its label changes, as a switch's does.
      const name = [
        offer.style,
        offer.key,
        offer.style === "quiet" && offer.key ? "" : offer.label,
      ].join();
      const kept = this.#kept.get(name) ?? {
        offer,
        element: offerButton(offer, () => this.#sender.take(this.#kept.get(name)?.offer ?? offer)),
      };
      this.#kept.set(name, { ...kept, offer });
      if (kept.offer.label !== offer.label) fill(kept.element, keyed(offer.label, keyOf(offer)));
      kept.element.disabled = !offer.is_enabled;
      return kept.element;
    });
  }
}

/** @param {Screen} screen @param {Sender} sender */
export const backButton = ({ back }, sender) =>
  back ? [button("Back", () => sender.send(() => back), { className: "back" })] : [];

/**
 * What a key does on any screen. It says whether it has used the key.
 * @param {KeyboardEvent} event @param {HTMLElement} scope @param {Screen} screen @param {Sender} sender
 */
export function pressKey(event, scope, { prompt, back, felt }, sender) {
  if (pressShortcut(scope, event)) return true;
  const answer = event.key.toLowerCase();
  const action = prompt?.takes === "key" && prompt.action;
  if (back && (answer === "q" || (answer === "escape" && !felt))) sender.send(() => back);
  else if (action && /^[a-z]$/.test(answer)) sender.send(() => given(action, { answer }), "answer");
  else return false;
  return true;
}

/**
 * Send what was typed at a prompt. An offer's key, typed by itself, takes that offer.
 * @param {string} answer @param {Screen} screen @param {Sender} sender
 */
export function answerWith(answer, { prompt, offers }, sender) {
  const offer = offers.find(
    ({ key, is_enabled }) => is_enabled && /^[a-z]$/.test(key) && key === answer.trim(),
  );
  const action = prompt?.action;
  if (offer) sender.take(offer);
  else if (action) sender.send(() => given(action, { answer: answer || prompt.usual }), "answer");
}
