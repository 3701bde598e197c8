/** How cards and chips move over the felt. */

import { stack } from "./chips.js";
import { el } from "./dom.js";

const EASE = { duration: 380, easing: "cubic-bezier(.2, .8, .25, 1)" };

/** A row of hands clips what leaves it, so whatever crosses the felt flies in this layer. */
export class Motion {
  /** @type {Map<HTMLElement, HTMLElement>} The copy that flies for each card still on its way. */
  #copies = new Map();
  /** @type {Animation[]} */
  #shifts = [];
  element = el("div", { class: "flights", "aria-hidden": "true" });

  /**
   * Where each card has got to.
   * @param {HTMLElement[]} cards
   * @returns {Map<HTMLElement, {place: DOMRect, flying: boolean}>}
   */
  find(cards) {
    const found = new Map();
    for (const card of cards) {
      const copy = this.#copies.get(card);
      found.set(card, { place: (copy ?? card).getBoundingClientRect(), flying: Boolean(copy) });
    }
    return found;
  }

  /** Stop every card. */
  halt() {
    for (const running of this.#shifts.splice(0)) running.cancel();
    for (const copy of this.#copies.values()) copy.remove();
    this.#copies.clear();
  }

  /**
   * Move each card to its place: from where it was halted, or else from the shoe.
   * @param {HTMLElement[]} cards @param {ReturnType<Motion["find"]>} halted @param {DOMRect} shoe
   */
  resume(cards, halted, shoe) {
    const journeys = cards.map((card) => ({ card, to: card.getBoundingClientRect() }));
    for (const { card, to } of journeys) {
      const was = halted.get(card);
      if (!was) this.#fly(card, to, `${shift(shoe, to)} rotate(-30deg) scale(.5)`);
      else if (was.flying) this.#fly(card, to, shift(was.place, to));
      else if (was.place.x !== to.x || was.place.width !== to.width) {
        const transform = `${shift(was.place, to)} scale(${was.place.width / to.width})`;
        this.#shifts.push(card.animate({ transform: [transform, "none"] }, EASE));
      }
    }
  }

  /** @param {number} net chips go the other way if negative @param {DOMRect} tray @param {DOMRect} wager */
  pay(net, tray, wager) {
    const chips = this.#put(stack(Math.abs(net)), wager);
    const transform = [shift(tray, chips.getBoundingClientRect()), "none"];
    const direction = net > 0 ? "normal" : "reverse";
    chips.animate(
      { transform, opacity: [0.3, 1] },
      { duration: 650, easing: "ease-in-out", direction },
    ).onfinish = () => chips.remove();
  }

  /** @param {HTMLElement} card @param {DOMRect} to @param {string} start a transform */
  #fly(card, to, start) {
    const copy = this.#put(/** @type {HTMLElement} */ (card.cloneNode(true)), to);
    copy.style.width = `${to.width}px`;
    this.#copies.set(card, copy);
    this.#shifts.push(card.animate({ opacity: [0, 0] }, EASE));
    copy.animate({ transform: [start, "none"] }, EASE).onfinish = () => {
      copy.remove();
      if (this.#copies.get(card) === copy) this.#copies.delete(card);
    };
  }

  /** @template {HTMLElement | SVGElement} Flier @param {Flier} flier @param {DOMRect} place */
  #put(flier, place) {
    const layer = this.element.getBoundingClientRect();
    flier.style.left = `${place.left - layer.left}px`;
    flier.style.top = `${place.top - layer.top}px`;
    this.element.append(flier);
    return flier;
  }
}

/** Turn a card whose face has just been put over its back. @param {Element} card */
export function flip(card) {
  const timing = { duration: 480, easing: "ease-in-out" };
  const turn = (/** @type {number} */ degrees) => `perspective(600px) rotateY(${degrees}deg)`;
  card.firstElementChild?.animate({ transform: [turn(0), turn(180)] }, timing);
  card.lastElementChild?.animate({ transform: [turn(-180), turn(0)] }, timing);
}

/** The transform that puts something which is at `to` back at `from`. @param {DOMRect} from @param {DOMRect} to */
function shift(from, to) {
  const x = from.left + from.width / 2 - to.left - to.width / 2;
  const y = from.top + from.height / 2 - to.top - to.height / 2;
  return `translate(${x}px, ${y}px)`;
}
