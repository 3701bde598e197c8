/** Which view is on show. The address's hash names it, so that a reload comes back to it. */
/** @import { PracticeRoom, State } from "./types.js" */
/** @import { View } from "./dom.js" */

import { belongTo, call, lookAround, owner, patiently, Refusal } from "./api.js";
import { countingView } from "./counting.js";
import { daysView } from "./days.js";
import { dialog } from "./dialogs.js";
import { byId, el, fill } from "./dom.js";
import { DrillView } from "./drill.js";
import { Game, nameIn } from "./game.js";
import { asked, forget, isInAWord, isWaiting, keyCounts, wait } from "./input.js";
import { lobbyView } from "./lobby.js";
import { ownTableView } from "./own-table.js";
import { planView } from "./plan.js";
import { nameView, otherPlayerView } from "./players.js";
import { practiceView } from "./practice.js";
import { recordView } from "./record.js";
import { enterRoom, roomInAddress } from "./room-door.js";
import { friendsView } from "./room-making.js";
import { showStanding } from "./standing.js";
import { TableView } from "./table.js";
import { tourView } from "./tour.js";

/** @type {View | null} */
let view = null;
let latest = 0;

/** A stop of the tour, a day's hands or a counting session. @param {string} name */
async function courseView(name) {
  /** @type {State} */
  const state = await Game.named(name).read("state");
  return new TableView(Game.named(state.game), state);
}

/** @returns {Promise<View>} */
async function choose() {
  const lobby = await lookAround();
  const { state } = lobby;
  if (state && owner && state.player !== owner.player) return otherPlayerView(owner, state);
  belongTo(state);
  showStanding(state);
  if (!state || location.hash === "#name") return nameView(lobby, roomInAddress());
  if (roomInAddress()) return enterRoom();
  if (location.hash === "#friends") return friendsView(lobby);
  if (!location.hash && state.asking.kind === "move") history.replaceState(null, "", "#table");
  if (location.hash === "#table") return new TableView(new Game(), state);
  const course = location.hash.match(/^#(?:game\/(.+)|(daily))$/);
  if (course) return courseView(nameIn(course[1] ?? "daily"));
  if (location.hash === "#tour") return tourView(await call("tour"));
  if (location.hash === "#days") return daysView();
  if (location.hash === "#own-table") return ownTableView(lobby, state);
  if (location.hash === "#plan") return planView(await call("plan"));
  if (location.hash === "#counting") return countingView(await call("counting"));
  if (location.hash === "#record")
    return recordView(await call("record"), await call("counting/record"));
  const drill = location.hash.match(/^#drill\/(\d{1,15})$/)?.[1];
  if (drill || location.hash === "#practice") {
    /** @type {PracticeRoom} */
    const room = await call(drill ? `practice?drill=${drill}` : "practice");
    return drill && room.drill ? new DrillView(room.drill) : practiceView(room);
  }
  return lobbyView(lobby, state);
}

async function show() {
  const turn = ++latest;
  wait();
  /** @type {View} */
  let next;
  try {
    next = await patiently(choose);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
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
  forget();
  view.shown?.();
  if (isWaiting()) asked("a page"); // unless the view has a question of its own
}

addEventListener("hashchange", show);
addEventListener("outdated", show);
addEventListener("keydown", (event) => {
  if (dialog.open || event.ctrlKey || event.metaKey || event.altKey || event.key === "Shift")
    return;
  if (isInAWord(event)) return;
  // A held key would play a move on each hand that comes up.
  const held =
    event.repeat && (event.key === "Enter" || !(event.target instanceof HTMLInputElement));
  if (held ? event.key === "Enter" : !keyCounts(event) || view?.key?.(event))
    event.preventDefault();
});
show();
