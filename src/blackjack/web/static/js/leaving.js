/** Going from one view to another. */
/** @import { Line } from "./types.js" */

import { attempt } from "./api.js";
import { asked, wait } from "./input.js";

/** @type {Line[]} What the next view is to say on arrival. */
export const news = [];

/**
 * Do something, once however often it is clicked, and go to the hash that it gives.
 * @param {Element} problem the place for a refusal @param {() => Promise<string>} action
 */
export async function leaveAfter(problem, action) {
  wait();
  const done = await attempt(problem, async () => {
    const hash = `#${await action()}`;
    if (hash !== location.hash) history.pushState(null, "", hash);
    dispatchEvent(new Event("outdated"));
  });
  if (!done) asked();
}
