/** Whose page it is, and their bankroll or score, at the top of the page. */
/** @import { Felt, Table } from "./types.js" */

/** @typedef {Pick<Felt, "seats" | "match" | "purse"> & {name: string}} Standing */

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

/** @param {{name: string, bankroll?: string} | null} player */
export function showPlayer(player, purse = "Bankroll") {
  document.title = player ? `Blackjack: ${player.name}` : "Blackjack";
  fill(
    byId("standing"),
    player && el("span", { class: "tally" }, el("bdi", {}, player.name)),
    " ",
    player?.bankroll &&
      el(
        "span",
        { class: "tally" },
        el("span", { class: "purse" }, `${purse} `),
        el("b", {}, player.bankroll),
      ),
  );
}

/** At a table. @param {Standing} standing @param {Table} table */
export function showStanding({ name, seats, match, purse }, table) {
  showPlayer({ name, bankroll: table.bankroll_label }, purse);
  if (seats.every((seat) => seat.name)) {
    fill(byId("standing"), el("span", { class: "tally" }, "Watching"));
  } else if (match) {
    const { wins, losses, needed } = match;
    const rival = seats.length > 1 ? "Best rival" : "Dealer";
    fill(byId("standing"), tally(name, wins, needed), tally(rival, losses, needed));
  }
}
