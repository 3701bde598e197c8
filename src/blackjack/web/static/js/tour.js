/** The tour's map. */
/** @import { State, Tour, TourStop } from "./types.js" */
/** @import { View } from "./dom.js" */

import { el, pressShortcut, tile } from "./dom.js";
import { addressOf, Game } from "./game.js";
import { leaveAfter } from "./leaving.js";

/** Go on with a stop; or start it again, if it is finished. @param {string} name @param {Element} problem */
export function enterStop(name, problem) {
  return leaveAfter(problem, async () => {
    const game = Game.named(name);
    /** @type {State} */
    const { notice, revision } = await game.read("state");
    if (notice?.again) await game.send("again", { revision });
    return addressOf(name);
  });
}

/** @param {number | null} won @param {number} most */
function stars(won, most) {
  const label = won === null ? "Not finished yet" : `${won} of ${most} stars`;
  return el(
    "span",
    { class: "stars", role: "img", "aria-label": label },
    el("b", {}, "★".repeat(won ?? 0)),
    "☆".repeat(most - (won ?? 0)),
  );
}

/** @param {Tour} tour @returns {View} */
export function tourView({ welcome, stops, most_stars, next }) {
  const problem = el("p", { class: "problem", role: "alert" });
  const won = stops.reduce((sum, stop) => sum + (stop.stars ?? 0), 0);
  const most = most_stars * stops.length;
  /** @param {TourStop} stop @param {number} place */
  const item = (stop, place) => {
    const isNext = place === next && won < most;
    return el(
      "li",
      { class: stop.stars === null ? "" : "finished", "aria-current": isNext && "step" },
      tile(
        () => enterStop(stop.game, problem),
        [el("strong", {}, stop.title), stars(stop.stars, most_stars)],
        isNext ? "Enter" : "",
      ),
    );
  };
  const element = el(
    "div",
    { class: "page tour" },
    el("h2", {}, "Learn the game"),
    el("p", {}, welcome),
    el(
      "p",
      { class: "muted" },
      `Stars are for good choices, never luck. You have ${won} of ${most}.`,
    ),
    problem,
    el("ol", { class: "stops" }, ...stops.map(item)),
    el("a", { href: "#lobby" }, "Back to the menu"),
  );
  return { element, key: (event) => pressShortcut(element, event) };
}
