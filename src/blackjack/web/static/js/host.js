/** All that the screens ask of whoever runs the app. Here that is a server. */
/** @import { Screen } from "./types.js" */
/** @import { Action } from "./actions.js" */

import { call } from "./api.js";

export { patiently } from "./api.js";

/** By the player's own calendar. A tab may stay open for days. */
function today() {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
}

const calendar = () => ({ today: today(), utc_offset: String(-new Date().getTimezoneOffset()) });

/** It changes nothing. An empty address is the first screen. @param {string} address @returns {Promise<Screen>} */
export const show = (address) => call(`screen?${new URLSearchParams({ address, ...calendar() })}`);

/** @param {Action} action @returns {Promise<Screen>} */
export const act = ({ name, fields }) => call("do", { name, fields, ...calendar() });
