/** All that the screens ask of whoever runs the app. Here that is a worker in this very tab. */
/** @import { Screen } from "./types.js" */
/** @import { Action } from "./actions.js" */

import { byId } from "./dom.js";
import { noteBusy, noteScreen } from "./offline.js";
import { ask } from "./python.js";

/** @param {[string, ...unknown[]]} request @returns {Promise<Screen>} */
async function screenFor(request) {
  noteBusy();
  const { screen, is_guest, is_between_rounds } = await ask(request);
  byId("naming").hidden = !is_guest;
  noteScreen(screen, is_between_rounds);
  return screen;
}

/** It changes nothing. An empty address is the first screen. @param {string} address */
export const show = (address) => screenFor(["show", address]);

/** @param {Action} action */
export const act = ({ name, fields }) => screenFor(["do", name, fields]);

/** There is no connection to lose. @template T @param {() => Promise<T>} read */
export const patiently = (read) => read();
