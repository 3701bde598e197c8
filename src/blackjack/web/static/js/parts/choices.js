/** Offers to choose among. Each is drawn as suits what it has to show. */
/** @import { Choices, Offer } from "../types.js" */
/** @import { Sender } from "../actions.js" */
/** @import { Child } from "../dom.js" */

import { card } from "../cards.js";
import { el, keyed, tile } from "../dom.js";
import { keyOf, offerButton } from "../offers.js";
import { fanOf } from "./hands.js";

const LOOKS = /** @type {const} */ ([
  "leading",
  "places",
  "stops",
  "tiles",
  "rows",
  "lines",
  "buttons",
]);
const LONGEST_BUTTON = 30;

/** @param {Offer} offer @returns {typeof LOOKS[number]} */
function lookOf({ label, style, about, standing, marks, cards }) {
  if (style === "place") return "places";
  if (style === "main" && (about || cards.length > 0 || marks.length > 0)) return "leading";
  if (marks.length > 0 && marks.every(([name]) => !name)) return "stops";
  if (style === "quiet" && standing) return "rows";
  if (about || standing) return "tiles";
  return label.length > LONGEST_BUTTON || label.endsWith(".") ? "lines" : "buttons";
}

/** Those that look alike stand together, and the first stays first. @param {Choices} part @param {Sender} sender */
export function choices({ offers, usual, is_keypad }, sender) {
  if (is_keypad) return keypad(offers, sender);
  const looks = new Set([...offers.slice(0, 1).map(lookOf), ...LOOKS]);
  const groups = [...looks].map((look) => {
    const alike = offers.filter((offer) => lookOf(offer) === look);
    const items = alike.map((offer) => {
      const element = choice(offer, look, () => sender.take(offer));
      if (offer === offers[usual ?? -1]) {
        element.classList.add("usual");
        element.setAttribute("aria-keyshortcuts", `${keyOf(offer)} Enter`.trim());
      }
      element.disabled = !offer.is_enabled;
      if (look === "leading" && offer.marks.length > 0)
        return el("div", {}, element, checklist(offer.marks));
      if (look !== "stops") return element;
      return el("li", { class: offer.standing ? "finished" : null }, element);
    });
    return items.length > 0 && el(look === "stops" ? "ol" : "div", { class: look }, ...items);
  });
  return el("div", { class: "choices" }, ...groups);
}

/** @param {Offer[]} offers @param {Sender} sender */
function keypad(offers, sender) {
  const keys = offers.map((offer) => offerButton(offer, () => sender.take(offer)));
  const element = el("div", { class: "keypad" }, ...keys);
  element.style.setProperty(
    "--letters",
    String(Math.max(...offers.map(({ label }) => label.length))),
  );
  return element;
}

/** @param {Offer} offer @param {typeof LOOKS[number]} look @param {() => unknown} take */
function choice(offer, look, take) {
  const { label, about, standing, marks, cards } = offer;
  /** @param {Child[]} content */
  const holding = (...content) => tile(take, content, keyOf(offer));
  const words = [
    el("strong", {}, keyed(label, keyOf(offer))),
    " ",
    about && el("small", {}, about),
    " ",
  ];
  switch (look) {
    case "leading":
      return holding(
        cards.length > 0 && fanOf(cards),
        el("span", { class: "wording" }, ...words, standing && el("em", {}, standing)),
      );
    case "stops":
      return holding(...words, stars(offer));
    case "places":
    case "tiles":
      return holding(...words, standing && el("em", {}, marks.length > 0 && pips(marks), standing));
    case "rows":
      return holding(
        keyed(label, keyOf(offer)),
        " ",
        cards.length > 0 && dealt(cards),
        el("b", {}, standing),
      );
    default:
      return offerButton(offer, take);
  }
}

/** @param {Offer} offer */
function stars({ marks, standing }) {
  const won = marks.filter(([, isDone]) => isDone).length;
  return el(
    "span",
    { class: "stars", role: "img", "aria-label": standing || "Not finished yet" },
    el("b", {}, "★".repeat(won)),
    "☆".repeat(marks.length - won),
  );
}

/** @param {Offer["marks"]} marks */
const pips = (marks) =>
  el(
    "span",
    { class: "pips" },
    ...marks.map(([, isDone]) => el("i", { class: isDone ? "on" : null })),
  );

/** @param {Offer["marks"]} marks */
function checklist(marks) {
  const items = marks.map(([name, isDone]) =>
    el(
      "li",
      { class: isDone ? "done" : null },
      name,
      isDone && el("span", { class: "unseen" }, ", done"),
      " ",
    ),
  );
  return el("ul", { class: "checklist" }, ...items);
}

/** An empty code parts one side's cards from the other's. @param {string[]} codes */
const dealt = (codes) =>
  el(
    "span",
    { class: "dealt cards", "aria-hidden": "true" },
    ...codes.map((code) => (code ? card(code) : el("i", {}, "v"))),
  );
