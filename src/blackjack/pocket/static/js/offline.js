/** Keeping the site for use with no network, and taking a new version between rounds. */
/** @import { Screen } from "./types.js" */

import { button, byId, el } from "./dom.js";
import { ask } from "./python.js";

export const SITE = new URL("../../", import.meta.url);
/** In milliseconds. The first deal has the network to itself, unless the player is in no hurry. */
const TIME_TO_DEAL = 15_000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let isKept = false;
/** @type {"busy" | "between rounds" | "at the menu"} */
let moment = "busy";

const take = () => registration?.waiting?.postMessage("take over");
const offer = el(
  "div",
  { class: "pocket-note", role: "status" },
  "A new version is ready.",
  button("Update", take),
);

export const worksOffline = () => Boolean(registration?.active);

export function noteBusy() {
  moment = "busy";
}

/** @param {Screen} screen @param {boolean} isBetweenRounds */
export function noteScreen({ felt, layout, news }, isBetweenRounds) {
  const hasNothingToRead = layout === "front" && news.length === 0;
  if (isBetweenRounds) moment = hasNothingToRead ? "at the menu" : "between rounds";
  if (felt) keep();
  else if (!isKept) setTimeout(keep, TIME_TO_DEAL);
  offerUpdate();
}

async function keep() {
  if (isKept) return;
  isKept = true;
  navigator.storage?.persist?.().catch(() => {});
  await ask(["fetch the rest"]);
  await register();
}

/** Over plain HTTP, or where storage is refused, the game still plays while there is a network. */
async function register() {
  try {
    registration = await navigator.serviceWorker.register(new URL("service-worker.js", SITE));
  } catch {
    return;
  }
  const watch = () => registration?.installing?.addEventListener("statechange", offerUpdate);
  registration.onupdatefound = watch;
  watch();
  offerUpdate();
}

function offerUpdate() {
  const isReady = registration?.waiting && registration.active;
  if (!isReady || moment === "busy") offer.remove();
  else if (moment === "at the menu") take();
  else if (!offer.isConnected) byId("view").before(offer);
}

/** An installed app may stay open for weeks, and the first try may have lost its network. */
async function lookForUpdate() {
  if (!(isKept || registration) || document.hidden) return;
  await register();
  await registration?.update().catch(() => {});
}

try {
  let version = navigator.serviceWorker.controller;
  // Everything is saved, and old code must not go on with data that the new may have migrated.
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (version) location.reload();
    version = navigator.serviceWorker.controller;
  });
  if (version) register();
} catch {
  // This browser has no service workers to give.
}
addEventListener("online", lookForUpdate);
document.addEventListener("visibilitychange", lookForUpdate);
