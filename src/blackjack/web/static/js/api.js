/** Talking to the server for one player, and noticing when it is gone. */
/** @import { KnownPlayer, Lobby } from "./types.js" */

import { byId } from "./dom.js";
import { LOST, NO_PLAYER, OTHER_PLAYER, Refusal, refusedAs } from "./refusals.js";

const PATIENCE = 15_000;

/** @type {KnownPlayer | null} Whose page this is. Tabs share one cookie. */
export let owner = null;
/** @type {Promise<void> | null} */
let reconnecting = null;
let saving = true;

/** @param {typeof owner} player */
export function belongTo(player) {
  owner = player;
}

/**
 * GET, or POST if there is a body. Anything but success throws a Refusal.
 * @param {string} path @param {object} [body] @returns {Promise<any>}
 */
export async function call(path, body, player = owner?.id ?? "") {
  let response;
  let reply;
  try {
    response = await fetch(`api/v1/${path}`, {
      signal: AbortSignal.timeout(PATIENCE),
      headers: { "Content-Type": "application/json", "Blackjack-Player": player },
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
    reply = await response.json();
  } catch {
    reconnecting ??= reconnect();
    throw new Refusal("The connection is lost.", LOST);
  }
  saving = reply.saving ?? saving;
  if (response.ok) return reply;
  if ([NO_PLAYER, OTHER_PLAYER].includes(response.status)) dispatchEvent(new Event("outdated"));
  throw new Refusal(reply.detail, response.status, reply.offer);
}

/** The lobby of whoever has the cookie, who may not be this page's owner. @returns {Promise<Lobby>} */
export const lookAround = () => call("lobby", undefined, "");

async function reconnect() {
  const saved = saving ? "Your game is saved." : "This server is not saving games.";
  byId("offline").textContent = `The connection is lost. ${saved} Trying again…`;
  for (let pause = 400, lost = true; lost; pause = Math.min(pause * 1.5, 4000)) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    lost = await lookAround().then(
      () => false,
      () => true,
    );
  }
  byId("offline").textContent = "";
  reconnecting = null;
}

/**
 * Read something, however long the server is away. Never use it for a move, which may have been played.
 * @template T @param {() => Promise<T>} read @returns {Promise<T>}
 */
export async function patiently(read) {
  for (;;) {
    await reconnecting;
    try {
      return await read();
    } catch (error) {
      if (!refusedAs(error, LOST)) throw error;
    }
  }
}
