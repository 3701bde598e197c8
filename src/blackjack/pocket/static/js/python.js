/** Asking the worker in which Python runs, and showing how far it has got with what it fetches. */

import { byId, el, fill } from "./dom.js";
import { Refusal } from "./refusals.js";

const REFUSED = 400;
const CANNOT_RUN =
  "The game could not start. It needs a recent browser, and a network the first time.";
const NOT_SAVING =
  "This browser refuses to store anything, so your game ends with this tab. You can still export a backup.";

/** @type {Map<number, (reply: {value?: any, refusal?: string}) => void>} */
const waiting = new Map();
let asked = 0;
let hasFailed = false;

const stage = el("p", { role: "status" }, "Fetching the game…");
const starting = el("progress", { value: 0, "aria-label": "Fetching the game" });
const coach = el("progress", { "aria-label": "Fetching the coach" });
const coachNote = el("div", { class: "pocket-note", role: "status" }, "Fetching the coach…", coach);
fill(byId("view"), el("div", { class: "page welcome pocket-start" }, stage, starting));

const worker = new Worker(new URL("../workers/worker.js", import.meta.url), { type: "module" });

worker.addEventListener("message", ({ data }) => {
  if ("starting" in data) {
    starting.value = data.starting;
    if (data.starting < 1) return;
    stage.textContent = "Shuffling…";
    starting.removeAttribute("value");
  } else if ("coach" in data) {
    coach.value = data.coach ?? 0;
    if (data.coach === null) coachNote.remove();
    else if (!coachNote.isConnected) byId("view").before(coachNote);
  } else if ("isSaving" in data) {
    Object.assign(byId("unsaved"), { hidden: data.isSaving, textContent: NOT_SAVING });
  } else {
    waiting.get(data.id)?.(data);
    waiting.delete(data.id);
  }
});

worker.addEventListener("error", () => {
  hasFailed = true;
  for (const settle of waiting.values()) settle({ refusal: CANNOT_RUN });
});

/**
 * Anything but success throws a Refusal.
 * @param {[string, ...unknown[]]} request @param {Uint8Array} [file] @returns {Promise<any>}
 */
export async function ask(request, file) {
  if (hasFailed) throw new Refusal(CANNOT_RUN, REFUSED);
  const id = ++asked;
  worker.postMessage({ id, request, file });
  const { value, refusal } = await new Promise((resolve) => waiting.set(id, resolve));
  if (refusal) throw new Refusal(refusal, REFUSED);
  return value;
}
