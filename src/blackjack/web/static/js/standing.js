/** Whose page it is, and their bankroll or score, at the top of the page. */
/** @import { Room, State, Table } from "./types.js" */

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

/** @param {State | Room | null} state @param {Table | null} table null away from the table */
export function showStanding(state, table = null) {
  const place = byId("standing");
  document.title = state ? `Blackjack: ${state.name}` : "Blackjack";
  if (!state) return fill(place);
  if (!state.seats.some(({ name }) => !name))
    return fill(place, el("span", { class: "tally" }, "Watching"));
  if (state.match && table) {
    const { wins, losses, needed } = state.match;
    const rival = state.seats.length > 1 ? "Best rival" : "Dealer";
    return fill(place, tally(state.name, wins, needed), tally(rival, losses, needed));
  }
  const bankroll = el("b", {}, (table ?? state.table).bankroll_label);
  fill(
    place,
    el("span", { class: "tally" }, el("bdi", {}, state.name)),
    " ",
    el(
      "span",
      { class: "tally" },
      "code" in state || state.game ? "Chips " : "Bankroll ",
      bankroll,
    ),
  );
}
