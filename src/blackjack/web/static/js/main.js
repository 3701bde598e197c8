/** Which view is on show. The address's hash names it, so that a reload comes back to it. */
/** @import { Lobby, PracticeRoom, View } from "./types.js" */

import { call, Refusal } from "./api.js";
import { dialog } from "./dialogs.js";
import { byId, el, fill } from "./dom.js";
import { DrillView } from "./drill.js";
import { lobbyView, nameView } from "./lobby.js";
import { practiceView } from "./practice.js";
import { recordView } from "./record.js";
import { showStanding } from "./standing.js";
import { TableView } from "./table.js";

/** @type {View | null} */
let view = null;
let latest = 0;

/** @returns {Promise<View>} */
async function choose() {
  /** @type {Lobby} */
  const lobby = await call("lobby");
  const { state } = lobby;
  showStanding(state);
  if (!state || location.hash === "#name")
    return nameView(state?.name ?? lobby.usual_name, lobby.trouble);
  if (!location.hash && state.moves.length > 0) history.replaceState(null, "", "#table");
  if (location.hash === "#table") return new TableView(state);
  if (location.hash === "#record") return recordView(await call("record"));
  if (location.hash === "#practice" || location.hash === "#drill") {
    /** @type {PracticeRoom} */
    const room = await call("practice");
    if (room.drill && location.hash === "#drill") return new DrillView(room.drill);
    return practiceView(room, lobby.next_step);
  }
  return lobbyView(lobby, state);
}

async function show() {
  const turn = ++latest;
  /** @type {View} */
  let next;
  try {
    next = await choose();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.status === 0) return;
    const back = el("a", { href: "." }, "Start again");
    next = {
      element: el("div", { class: "page" }, el("p", { role: "alert" }, error.message), back),
    };
  }
  if (turn !== latest) return;
  dialog.close();
  view?.hidden?.();
  view = next;
  fill(byId("view"), view.element);
  scrollTo(0, 0);
  byId("view").focus({ preventScroll: true });
  view.shown?.();
}

addEventListener("hashchange", show);
addEventListener("outdated", show);
addEventListener("keydown", (event) => {
  if (dialog.open || event.ctrlKey || event.metaKey || event.altKey || event.key === "Shift")
    return;
  // A held key would play a move on each hand that comes up.
  const held =
    event.repeat && (event.key === "Enter" || !(event.target instanceof HTMLInputElement));
  if (held ? event.key === "Enter" : view?.key?.(event)) event.preventDefault();
});
show();
