/** Choosing an earlier day's hands, for practice. */
/** @import { View } from "./dom.js" */

import { button, el, form } from "./dom.js";
import { addressOf, dateText } from "./game.js";

const DAYS_LISTED = 6;

/** @param {string} date */
const play = (date) => location.assign(`#${addressOf(`daily:${date}`)}`);

/** @param {number} days */
function daysAgo(days) {
  const day = new Date();
  day.setDate(day.getDate() - days);
  return day;
}

/** @param {number} ago */
function dayButton(ago) {
  const day = daysAgo(ago);
  const name = day.toLocaleDateString("en-GB", {
    weekday: "short",
    day: "numeric",
    month: "short",
  });
  return button(ago === 1 ? "Yesterday" : name, () => play(dateText(day)));
}

/** @returns {View} */
export function daysView() {
  const [min, max] = ["2000-01-01", dateText(daysAgo(1))];
  const date = el("input", { id: "day", type: "date", required: true, min, max });
  const element = el(
    "div",
    { class: "page days" },
    el("h2", {}, "Earlier days"),
    el("p", {}, "Any earlier day's hands are there for practice, with hints and no score."),
    el(
      "div",
      { class: "tiles" },
      ...Array.from({ length: DAYS_LISTED }, (_, i) => dayButton(i + 1)),
    ),
    form(
      () => play(date.value),
      "field",
      el("label", { for: "day" }, "Or choose a date"),
      date,
      el("button", {}, "Play"),
    ),
    el(
      "div",
      { class: "links" },
      el("a", { href: "#daily" }, "Today's hands"),
      el("a", { href: "#lobby" }, "Back to the menu"),
    ),
  );
  return { element };
}
