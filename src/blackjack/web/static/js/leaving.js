/** Going on from one of the host's own pages. */

import { asked, wait } from "./input.js";
import { attempt } from "./refusals.js";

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
