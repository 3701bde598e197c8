/** Hands and seats, as the felt shows them. Their sizes are worked out in hands.css. */
/** @import { Hand, PlayerHand } from "./types.js" */

import { card } from "./cards.js";
import { stack } from "./chips.js";
import { el, refill, wantsMotion } from "./dom.js";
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

/** @param {Hand} hand @param {HTMLElement[]} cards */
function handOf(hand, cards) {
  const element = el(
    "div",
    { class: "hand" },
    el("div", { class: "cards", role: "img", "aria-label": hand.description }, ...cards),
    cards.length > 0 && el("span", { class: "total" }, hand.label),
  );
  element.style.setProperty("--cards", String(Math.max(cards.length, 2)));
  return element;
}

/** @param {Hand} hand @param {DealtCards} dealt */
export function dealerHand(hand, dealt) {
  const cards = hand.cards.map((code) => dealt.take("dealer", code));
  return handOf(hand, cards);
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * A hand that has not changed keeps its element: laying out every card of a full table is slow.
 * @param {PlayerHand} hand @param {DealtCards} dealt
 */
export function playerHand(hand, dealt) {
  const cards = hand.cards.map((code) => dealt.take(`box ${hand.box}`, code));
  const earlier = /** @type {HTMLElement | null} */ (cards[0]?.closest(".hand"));
  const isWhole = earlier && cards.every((each) => earlier.contains(each));
  if (isWhole && drawnFrom.get(earlier) === JSON.stringify(hand)) return earlier;
  const element = handOf(hand, cards);
  drawnFrom.set(element, JSON.stringify(hand));
  const onTable = Number(hand.stake) + Number(hand.net);
  if (hand.result) element.append(el("b", { class: `result ${hand.tone}` }, hand.result));
  if (hand.stake) {
    const free = hand.free_label && el("small", { class: "free-bet" }, hand.free_label);
    const chips = onTable > 0 && stack(onTable);
    element.append(el("div", { class: "wager" }, chips, hand.amount_label, free));
  }
  const tag = `${hand.side_label}\n${hand.insurance_label}`.trim();
  if (tag) element.append(el("small", { class: "tag" }, tag));
  return element;
}

/** Another player's place. */
export class SeatView {
  #standing = el("span");
  #held = el("div", { class: "held" });
  #note = el("small", { class: "tag" });

  /** @param {string} name */
  constructor(name) {
    const plate = el("p", { class: "plate" }, el("bdi", {}, name), " ", this.#standing);
    this.element = el("div", { class: "seat" }, plate, this.#held);
  }

  /** @param {string} standing @param {HTMLElement[]} hands @param {string} note */
  show(standing, hands, note = "") {
    this.#standing.textContent = standing;
    refill(this.#held, hands);
    this.#note.textContent = note;
    if (note) this.element.append(this.#note);
    else this.#note.remove();
    return this.element;
  }
}
