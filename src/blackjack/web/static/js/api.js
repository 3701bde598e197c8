/** Talking to the server, and noticing when it is gone. */

import { byId } from "./dom.js";

const PATIENCE = 15_000;

export class Refusal extends Error {
  /** @param {string} message @param {number} status 0 if the server was not reached */
  constructor(message, status, offer = "") {
    super(message);
    this.status = status;
    this.offer = offer;
  }
}

let reconnecting = false;
let saving = true;

/**
 * GET, or POST if there is a body. Anything but success throws a Refusal.
 * @param {string} path @param {object} [body] @returns {Promise<any>}
 */
export async function call(path, body) {
  let response;
  let reply;
  try {
    response = await fetch(`api/v1/${path}`, {
      signal: AbortSignal.timeout(PATIENCE),
      ...(body && {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(body),
      }),
    });
    reply = await response.json();
  } catch {
    reconnect();
    throw new Refusal("The connection is lost.", 0);
  }
  saving = reply.saving ?? saving;
  if (response.ok) return reply;
  if (response.status === 401) dispatchEvent(new Event("outdated"));
  throw new Refusal(reply.detail, response.status, reply.offer);
}

/** A move is never sent again: it may have been played. The page asks how things stand instead. */
async function reconnect() {
  if (reconnecting) return;
  reconnecting = true;
  const saved = saving ? "Your game is saved." : "This server is not saving games.";
  byId("offline").textContent = `The connection is lost. ${saved} Trying again…`;
  for (let wait = 400; reconnecting; wait = Math.min(wait * 1.5, 4000)) {
    await new Promise((resolve) => setTimeout(resolve, wait));
    reconnecting = await call("lobby").then(
      () => false,
      () => true,
    );
  }
  byId("offline").textContent = "";
  dispatchEvent(new Event("outdated"));
}

/**
 * Run `action`, and write any refusal in `place`.
 * @param {Element} place @param {() => Promise<unknown>} action
 */
export async function attempt(place, action) {
  place.textContent = "";
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    place.textContent = error.message;
    place.scrollIntoView({ block: "nearest" });
  }
}
