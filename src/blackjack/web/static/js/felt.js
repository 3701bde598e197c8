/** The felt: it draws a table, and moves whatever has changed since the last one. */
/** @import { Seat, Table } from "./types.js" */

import { back } from "./cards.js";
import { stack } from "./chips.js";
import { drawing, el, fill, refill, wantsMotion } from "./dom.js";
import { DealtCards, dealerHand, playerHand, SeatView } from "./hands.js";
import { Motion } from "./motion.js";
import { centre, scrollable } from "./scrolling.js";
import { tray } from "./tray.js";

/** @param {string} className @param {string} label @param {Element[]} children */
const row = (className, label, ...children) =>
  scrollable(
    el("div", { class: `row ${className}`, role: "group", "aria-label": label }, ...children),
  );

export class Felt {
  #dealt = new DealtCards();
  #motion = new Motion();
  /** @type {Table | null} */
  #table = null;
  /** @type {Seat[]} */
  #seats = [];
  /** @type {Map<string, SeatView>} */
  #seatViews = new Map();
  /** @type {HTMLElement[]} In the table's order. */
  #hands = [];
  /** @type {number | null} The hand last asked to move: none is active while a move is shown. */
  #inPlay = null;
  /** The decks in the shoe, if a discard tray stands in for the number of cards left. */
  #decks = 0;
  #dealer = el("div", { class: "dealer" });
  #own = row("hands", "Your hands");
  #before = row("before", "The players before you");
  #after = row("after", "The players after you");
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
  #layout = el(
    "div",
    { class: "layout" },
    this.#tray,
    this.#dealer,
    this.#shoe,
    this.#lettering,
    row("others", "The other players", this.#before, this.#after),
    el("div", { class: "own" }, el("p", { class: "plate" }, el("bdi", {}, "You")), this.#own),
  );
  overlay = el("div", { class: "overlay" });
  element = el(
    "section",
    { class: "felt", "aria-label": "The table" },
    this.#layout,
    this.#motion.element,
    this.overlay,
  );

  constructor() {
    new ResizeObserver(() => this.showHandInPlay()).observe(this.element);
  }

  /** @param {number} decks */
  useTray(decks) {
    this.#decks = decks;
    this.#tray.className = "discards-place";
    this.#gauge.remove();
    this.#left.remove();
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
   * @param {{animate?: boolean, isPassing?: boolean, boxes?: Element | null, seats?: Seat[]}} options
   *   A passing table is not laid out, since that is slow and nobody will see it. `boxes` stands in
   *   for the player's hands while there are none
   */
  draw(table, { animate = false, isPassing = false, boxes = null, seats = this.#seats } = {}) {
    const halted = animate && wantsMotion() && this.#motion.find(this.#dealt.elements);
    this.#motion.halt();
    const { dealer, hands, active } = table;
    const underWay = dealer.cards.length > 0 && hands.some((hand) => !hand.result);
    this.#inPlay = active ?? (underWay ? this.#inPlay : null);
    this.#table = table;
    this.#seats = seats;
    this.#dealt = new DealtCards(this.#dealt);
    this.#hands = hands.map((hand) => playerHand(hand, this.#dealt));
    this.#hands.forEach((hand, index) => {
      hand.classList.toggle("in-play", index === this.#inPlay);
      if (index === active) hand.setAttribute("aria-current", "true");
      else hand.removeAttribute("aria-current");
    });
    fill(this.#dealer, dealer.cards.length > 0 && dealerHand(dealer, this.#dealt));
    this.#seatPlayers(table, boxes);
    this.#gauge.style.setProperty("--left", `${100 * (1 - table.share_dealt)}%`);
    this.#left.textContent = `${table.cards_left} cards`;
    if (this.#decks) fill(this.#tray, tray(table.share_dealt * this.#decks, this.#decks));
    if (!isPassing) this.showHandInPlay();
    if (halted)
      this.#motion.resume(this.#dealt.elements, halted, this.#shoe.getBoundingClientRect());
  }

  /** Send chips from the dealer to a hand that has won, or the other way. @param {number} index */
  pay(index) {
    const net = Number(this.#table?.hands[index]?.net);
    const wager = this.#hands[index]?.querySelector(".wager");
    if (!net || !wager || !wantsMotion()) return;
    centre(wager);
    this.#motion.pay(net, this.#tray.getBoundingClientRect(), wager.getBoundingClientRect());
  }

  shuffle() {
    const rotate = ["0deg", "-7deg", "6deg", "-4deg", "0deg"];
    if (wantsMotion()) this.#shoe.animate({ rotate }, 600);
  }

  /** @param {Table} table @param {Element | null} boxes */
  #seatPlayers({ hands }, boxes) {
    const heldBy = (/** @type {string} */ name) =>
      this.#hands.filter((_, index) => hands[index]?.player === name);
    const drawn = (/** @type {Seat & {note?: string}} */ { name, standing, note }) => {
      const view = this.#seatViews.get(name) ?? new SeatView(name);
      this.#seatViews.set(name, view);
      return view.show(standing, heldBy(name), note);
    };
    const others = this.#seats.filter(({ name }) => name);
    const ownPlace = this.#seats.findIndex(({ name }) => !name);
    const own = heldBy("");
    refill(this.#before, others.slice(0, ownPlace).map(drawn));
    refill(this.#after, others.slice(ownPlace).map(drawn));
    refill(this.#own, own.length === 0 && boxes ? [boxes] : own);
    this.#layout.style.setProperty("--hands", String(Math.max(own.length, 1)));
    this.#layout.classList.toggle("company", others.length > 0);
    this.#layout.classList.toggle("crowded", this.#decks > 0 && others.length > 3);
  }

  showHandInPlay() {
    const hand = this.#hands[this.#inPlay ?? -1];
    if (hand) centre(hand);
  }
}
