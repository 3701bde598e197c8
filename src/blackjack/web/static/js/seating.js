/** Sitting down at a table, alone or with computer players. */
/** @import { Lobby, State } from "./types.js" */

import { el } from "./dom.js";
import { Game } from "./game.js";
import { news } from "./leaving.js";

const KEPT = "Finish this hand first. The table that you chose comes next.";

/** @param {string} rules @param {number} others */
async function sitAt(rules, others) {
  const game = new Game();
  /** @type {State} */
  const { revision } = await game.read("state");
  const { steps, state } = await game.send("table", { rules, others, revision, after_hand: true });
  news.push(...steps.flatMap(({ line }) => line ?? []));
  const isThere = state.rules === rules && state.seats.length === others + 1;
  if (state.asking.kind === "move" && !isThere) news.push({ text: KEPT, tone: "plain" });
  return "table";
}

/** The choice of company, and a `sit` that heeds it, for `leaveAfter`. @param {Lobby} lobby @param {State} state */
export function seating({ most_others }, { seats }) {
  const options = Array.from({ length: most_others + 1 }, (_, count) =>
    el("option", { value: count, selected: count === seats.length - 1 }, String(count || "None")),
  );
  const others = el("select", { id: "others" }, ...options);
  const label = el("label", { for: "others" }, "Computer players");
  return {
    element: el("p", { class: "links" }, label, others),
    sit: (/** @type {string} */ rules) => sitAt(rules, Number(others.value)),
  };
}
