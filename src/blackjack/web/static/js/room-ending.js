/** How a room's game came out: by chips or wins, and beside that by skill. */
/** @import { Rank, Room, Standings } from "./types.js" */

import { dialog, open } from "./dialogs.js";
import { button, el } from "./dom.js";

/** @param {string} heading @param {Rank[]} ranks @param {string} you */
function column(heading, ranks, you) {
  const rows = ranks.map(({ rank, name, result, note }) =>
    el(
      "li",
      { class: name === you ? "you" : null, value: rank },
      el("b", { class: rank === 1 ? "first" : null }, String(rank)),
      el("bdi", {}, name),
      el("span", {}, result),
      note && el("small", {}, note),
    ),
  );
  const list = rows.length > 0 ? el("ol", {}, ...rows) : el("p", {}, "Nobody is ranked.");
  return el("div", {}, el("h3", {}, heading), list);
}

/**
 * It is a dialog so that it stays to be read, even if a friend starts the rematch at once.
 * @param {Standings} standings @param {Room} room @param {(() => void) | null} rematch
 */
export function openEnding({ title, by_result, by_skill, remark }, { name, limits }, rematch) {
  const again = () => {
    dialog.close();
    rematch?.();
  };
  open(
    title,
    remark && el("p", { class: "remark" }, remark),
    el(
      "div",
      { class: "standings" },
      column(limits ? "By chips" : "By wins", by_result, rematch ? name : ""),
      column("By skill", by_skill, rematch ? name : ""),
    ),
    rematch && button("Rematch", again, { className: "primary rematch" }),
  );
}

/** The clock runs behind standings that are still being read, so their button must say so. */
export function noteRematch() {
  const way = dialog.querySelector(".rematch");
  if (way) way.textContent = "The rematch has begun";
}
