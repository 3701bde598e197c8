/** The sides of a card for a wallet. wallet.css prints them alone, at their true size. */

import { button, el } from "../dom.js";

/** @param {HTMLElement[]} sides */
export const wallet = (sides) =>
  el(
    "div",
    { class: "wallet" },
    el("p", {}, "Print at 100%, cut it out, and fold it."),
    button("Print", () => print(), { key: "p", className: "primary" }),
    el("div", { class: "sides" }, ...sides),
  );
