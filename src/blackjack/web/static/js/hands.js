/** Hands and seats, as the felt shows them. Their sizes are worked out in hands.css. */
/** @import { Hand, PlayerHand, Seat } from "./types.js" */

import { card } from "./cards.js";
import { stack } from "./chips.js";
import { el, wantsMotion } from "./dom.js";
import { flip } from "./motion.js";

/** The cards of one drawing. A card keeps its element from the last one, so it can be moved. */
export class DealtCards {
  /** @type {Map<string, HTMLElement>} */
  #cards = new Map();
  #earlier;

  /** @param {DealtCards} [earlier] */
  constructor(earlier) {
    this.#earlier = earlier ? earlier.#cards : new Map();
  }

  get elements() {
    return [...this.#cards.values()];
  }

  /** @param {string} owner @param {string | null} code */
  take(owner, code) {
    let key = `${owner} ${code}`;
    while (this.#cards.has(key)) key += "'";
    /** @type {HTMLElement} */
    const element = this.#earlier.get(key) ?? this.#turnedUp(`${owner} null`, code) ?? card(code);
    this.#cards.set(key, element);
    return element;
  }

  /** The card that was face down, now showing `code`. @param {string} key @param {string | null} code */
  #turnedUp(key, code) {
    const element = this.#earlier.get(key);
    if (!element || !code) return null;
    this.#earlier.delete(key);
    element.dataset.card = code;
    element.append(...card(code).children);
    if (wantsMotion()) flip(element);
    return element;
  }
}

/** @param {Hand} hand @param {string} owner @param {DealtCards} dealt */
export function handOf(hand, owner, dealt) {
  const cards = hand.cards.map((code) => dealt.take(owner, code));
  const element = el(
    "div",
    { class: "hand" },
    el("div", { class: "cards", role: "img", "aria-label": hand.description }, ...cards),
    cards.length > 0 && el("span", { class: "total" }, hand.label),
  );
  element.style.setProperty("--cards", String(Math.max(cards.length, 2)));
  return element;
}

/** @param {PlayerHand} hand @param {DealtCards} dealt */
export function playerHand(hand, dealt) {
  const element = handOf(hand, `box ${hand.box}`, dealt);
  const onTable = Number(hand.stake) + Number(hand.net);
  if (hand.result) element.append(el("b", { class: `result ${hand.tone}` }, hand.result));
  if (hand.stake) {
    element.append(el("div", { class: "wager" }, onTable > 0 && stack(onTable), hand.amount_label));
  }
  if (hand.insurance_label) element.append(el("small", { class: "tag" }, hand.insurance_label));
  return element;
}

/** Another player's place. @param {Seat & {note?: string}} seat @param {HTMLElement[]} hands */
export function seatOf({ name, standing, note }, hands) {
  return el(
    "div",
    { class: "seat" },
    el("p", { class: "plate" }, el("bdi", {}, name), " ", el("span", {}, standing)),
    el("div", { class: "held" }, ...hands),
    note && el("small", { class: "tag" }, note),
  );
}
