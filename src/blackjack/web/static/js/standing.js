/** The bankroll or the score, at the top of the page. */
/** @import { State, Table } from "./types.js" */

import { byId, el, fill } from "./dom.js";

/** @param {string} who @param {number} points @param {number} needed */
function tally(who, points, needed) {
  const dots = Array.from({ length: needed }, (_, i) => el("i", { class: i < points ? "on" : "" }));
  return el(
    "span",
    { class: "tally" },
    el("bdi", {}, who),
    " ",
    el("b", {}, String(points)),
    el("span", { class: "dots" }, ...dots),
  );
}

/** @param {State | null} state @param {Table | null} table null away from the table */
export function showStanding(state, table = null) {
  const place = byId("standing");
  if (state?.match && table) {
    const { wins, losses, needed } = state.match;
    fill(place, tally(state.name, wins, needed), tally("Dealer", losses, needed));
  } else {
    const bankroll = (table ?? state?.table)?.bankroll_label;
    fill(place, bankroll && el("span", { class: "tally" }, "Bankroll ", el("b", {}, bankroll)));
  }
}
