/** Opening a room's address: `#room/CODE` takes a seat, and `#room/CODE/watch` does not. */
/** @import { Child, View } from "./dom.js" */

import { el } from "./dom.js";
import { LOST, Refusal } from "./refusals.js";
import { RoomView } from "./room.js";
import { codeForm } from "./room-making.js";
import { RoomRoutes } from "./room-routes.js";

const NOT_FOUND = 404;

/** The hash, if it names a room. */
export const roomInAddress = () =>
  location.hash.startsWith("#room/") ? location.hash.slice(1) : "";

/** @returns {Promise<View>} */
export async function enterRoom() {
  const [, typed = "", watching] = roomInAddress().split("/");
  const routes = new RoomRoutes(typed.replace(/%\w\w|\W/g, "").slice(0, 20) || "-");
  try {
    const room = await routes.look();
    if (watching || !["watching", "removed"].includes(room.status))
      return new RoomView(routes, room);
    if (!room.cannot_join) return new RoomView(routes, await routes.act("join"));
    const watch = el("a", { href: `#room/${room.code}/watch`, class: "go" }, "Watch the game");
    return turnedAway("No seat for you here", room.cannot_join, watch);
  } catch (error) {
    if (!(error instanceof Refusal) || error.status === LOST) throw error;
    const title = error.status === NOT_FOUND ? "No such room" : "The room cannot be opened";
    return turnedAway(title, error.message, codeForm(typed.slice(0, 20)));
  }
}

/** @param {string} title @param {string} reason @param {Child} offer @returns {View} */
function turnedAway(title, reason, offer) {
  const element = el(
    "div",
    { class: "page welcome" },
    el("h2", {}, title),
    el("p", { role: "alert" }, reason),
    offer,
    el("a", { href: "#friends" }, "Make a room of your own"),
  );
  return { element };
}
