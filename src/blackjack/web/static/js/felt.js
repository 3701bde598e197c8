/** The felt: it draws a table, and moves whatever has changed since the last one. */
/** @import { Hand, PlayerHand, Table } from "./types.js" */

import { back, card } from "./cards.js";
import { stack } from "./chips.js";
import { drawing, el, fill, wantsMotion } from "./dom.js";

const EASE = { duration: 380, easing: "cubic-bezier(.2, .8, .25, 1)" };

// These mirror felt.css, in card widths or pixels.
const STEP = { roomy: 0.3, crowded: 0.46 };
const SMALLEST = 38;
const PADDING = 40;
const CARD_HEIGHT = 1.4;
const GAP = 14;
const CAPTION = { dealer: 34, roomy: 84, crowded: 45 };

export class Felt {
  /** @type {Map<string, HTMLElement>} */
  #cards = new Map();
  /** @type {Table | null} */
  #table = null;
  #dealer = el("div", { class: "dealer" });
  #hands = el("div", { class: "hands" });
  #gauge = el("span", { class: "gauge" }, el("i"));
  #left = el("span");
  #shoe = el(
    "div",
    { class: "shoe" },
    el("div", { class: "deck" }, back()),
    this.#gauge,
    this.#left,
  );
  #tray = el("div", { class: "tray" }, ...[900, 4500, 225, 45].map(stack));
  #lettering = el("div", { class: "lettering" });
  overlay = el("div", { class: "overlay" });
  element = el(
    "section",
    { class: "felt", "aria-label": "The table", tabindex: -1 },
    this.#tray,
    this.#shoe,
    this.#dealer,
    this.#lettering,
    this.#hands,
    this.overlay,
  );

  constructor() {
    new ResizeObserver(() => requestAnimationFrame(() => this.#fit())).observe(this.element);
  }

  /** @param {string} text two phrases, with a dash between */
  letter(text) {
    const arcs = drawing(
      "0 0 640 110",
      `<path id="upper" d="M40 12Q320 84 600 12" fill="none"/>
       <path id="lower" d="M20 42Q320 124 620 42" fill="none"/>
       <path class="band" d="M34 27Q320 102 606 27L614 52Q320 132 26 52Z"/>
       <text class="big"><textPath href="#upper" startOffset="50%"/></text>
       <text><textPath href="#lower" startOffset="50%"/></text>`,
    );
    arcs.querySelectorAll("textPath").forEach((path, index) => {
      path.textContent = text.split(" - ")[index] ?? "";
    });
    fill(this.#lettering, arcs);
  }

  /**
   * @param {Table} table
   * @param {{animate?: boolean, boxes?: Element | null}} options `boxes` replaces an empty layout
   */
  draw(table, { animate = false, boxes = null } = {}) {
    const before = new Map([...this.#cards.values()].map((c) => [c, c.getBoundingClientRect()]));
    const earlier = this.#cards;
    this.#cards = new Map();
    this.#table = table;
    const { dealer, hands } = table;
    fill(this.#dealer, dealer.cards.length > 0 && this.#hand(dealer, "dealer", earlier));
    fill(
      this.#hands,
      ...hands.map((hand, i) => this.#playerHand(hand, i === table.active, earlier)),
    );
    if (boxes && hands.length === 0) fill(this.#hands, boxes);
    this.#gauge.style.setProperty("--left", `${100 * (1 - table.share_dealt)}%`);
    this.#left.textContent = `${table.cards_left} cards`;
    this.#fit();
    if (!animate || !wantsMotion()) return;
    for (const element of this.#cards.values()) {
      for (const running of element.getAnimations()) running.cancel();
      const from = before.get(element);
      element.animate(
        [offset(element, from ?? this.#shoe.getBoundingClientRect(), !from), {}],
        EASE,
      );
    }
  }

  /** Send chips from the dealer to a hand that has won, or the other way. @param {number} index */
  pay(index) {
    const net = Number(this.#table?.hands[index]?.net);
    const place = this.#hands.children[index]?.querySelector(".wager");
    if (!net || !place || !wantsMotion()) return;
    const chips = stack(Math.abs(net));
    chips.classList.add("flying");
    const { left, top } = place.getBoundingClientRect();
    const felt = this.element.getBoundingClientRect();
    Object.assign(chips.style, { left: `${left - felt.left}px`, top: `${top - felt.top}px` });
    this.element.append(chips);
    const frames = [
      { ...offset(chips, this.#tray.getBoundingClientRect(), false), opacity: 0.3 },
      {},
    ];
    const direction = net > 0 ? "normal" : "reverse";
    chips.animate(frames, { duration: 650, easing: "ease-in-out", direction }).onfinish = () =>
      chips.remove();
  }

  shuffle() {
    const rotate = ["0deg", "-7deg", "6deg", "-4deg", "0deg"];
    if (wantsMotion()) this.#shoe.animate({ rotate }, 600);
  }

  /** @param {Hand} hand @param {string} owner @param {Map<string, HTMLElement>} earlier */
  #hand(hand, owner, earlier) {
    const cards = hand.cards.map((code) => {
      let key = `${owner} ${code}`;
      while (this.#cards.has(key)) key += "'";
      const element = earlier.get(key) ?? turnedUp(earlier, `${owner} null`, code) ?? card(code);
      this.#cards.set(key, element);
      return element;
    });
    return el(
      "div",
      { class: "hand" },
      el("div", { class: "cards", role: "img", "aria-label": hand.description }, ...cards),
      cards.length > 0 && el("span", { class: "total" }, hand.label),
    );
  }

  /** @param {PlayerHand} hand @param {boolean} active @param {Map<string, HTMLElement>} earlier */
  #playerHand(hand, active, earlier) {
    const element = this.#hand(hand, `box ${hand.box}`, earlier);
    if (active) element.setAttribute("aria-current", "true");
    const onTable = Number(hand.stake) + Number(hand.net);
    element.append(
      el(
        "div",
        { class: hand.stake ? "wager" : "verdict" },
        hand.stake && onTable > 0 && stack(onTable),
        hand.result ? el("b", { class: `result ${hand.tone}` }, hand.result) : hand.stake_label,
      ),
    );
    return element;
  }

  /** Make the cards as large as lets every hand fit. */
  #fit() {
    const table = this.#table;
    if (!table) return;
    this.element.style.minHeight = "";
    const width = this.element.clientWidth - 24;
    const height = this.element.clientHeight;
    const counts = table.hands.map((hand) => Math.max(hand.cards.length, 2));
    const crowded = counts.length > (width < 500 ? 3 : 6) || height < 320;
    const least = crowded ? STEP.crowded : STEP.roomy;
    /** @param {number} size @param {number} count */
    const fan = (size, count) => Math.max(size * (1 + least * (count - 1)), 62) + GAP;
    /** @param {number} size */
    const heightFor = (size) => {
      let rows = 1;
      let used = 0;
      for (const count of counts) {
        if (used + fan(size, count) > width + GAP) [rows, used] = [rows + 1, 0];
        used += fan(size, count);
      }
      const captions = CAPTION.dealer + rows * (crowded ? CAPTION.crowded : CAPTION.roomy);
      const lettering = crowded ? 0 : Math.min(width, height) / 8;
      return (rows + 1) * size * CARD_HEIGHT + captions + lettering + PADDING;
    };
    const longest = Math.max(table.dealer.cards.length, ...counts);
    let size = Math.min(170, Math.round(width / 3.6));
    while (fan(size, longest) > width || (size > SMALLEST && heightFor(size) > height)) {
      if (size-- < 20) break;
    }
    // Rather than shrink the cards past reading, let the page scroll down.
    if (heightFor(size) > height) this.element.style.minHeight = `${heightFor(size)}px`;
    // Room to spare goes into spreading the cards.
    const covered = counts.reduce((sum, count) => sum + count - 1, 0);
    const spread = (0.75 * width - counts.length * (size + 3 * GAP)) / (covered * size);
    const dealers = (0.55 * width - size) / (Math.max(table.dealer.cards.length - 1, 1) * size);
    this.#hands.style.setProperty("--step", `${Math.max(least, Math.min(0.55, spread))}`);
    this.#dealer.style.setProperty("--step", `${Math.max(least, Math.min(1.06, dealers))}`);
    this.element.style.setProperty("--card", `${size}px`);
    this.element.classList.toggle("crowded", crowded);
    this.element.classList.toggle("small", crowded && size < 64);
  }
}

/**
 * The card that was face down, flipped over to show `code`.
 * @param {Map<string, HTMLElement>} earlier @param {string} key @param {string | null} code
 */
function turnedUp(earlier, key, code) {
  const element = earlier.get(key);
  if (!element || !code) return null;
  earlier.delete(key);
  element.dataset.card = code;
  element.append(...card(code).children);
  if (wantsMotion()) {
    const timing = { duration: 480, easing: "ease-in-out" };
    const turn = (/** @type {number} */ degrees) => `perspective(600px) rotateY(${degrees}deg)`;
    element.firstElementChild?.animate({ transform: [turn(0), turn(180)] }, timing);
    element.lastElementChild?.animate({ transform: [turn(-180), turn(0)] }, timing);
  }
  return element;
}

/** @param {Element} element @param {DOMRect} from @param {boolean} fromShoe */
function offset(element, from, fromShoe) {
  const to = element.getBoundingClientRect();
  const x = from.left + from.width / 2 - to.left - to.width / 2;
  const y = from.top + from.height / 2 - to.top - to.height / 2;
  return { transform: `translate(${x}px, ${y}px)${fromShoe ? " rotate(-30deg) scale(.5)" : ""}` };
}
