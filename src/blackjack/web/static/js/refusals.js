/** Why something was not done, and saying so. */

export const [LOST, NO_PLAYER, STALE, OTHER_PLAYER, TOO_MANY] = [0, 401, 409, 412, 429];

export class Refusal extends Error {
  /** @param {string} message @param {number} status */
  constructor(message, status, offer = "") {
    super(message);
    this.status = status;
    this.offer = offer;
  }
}

/** @param {unknown} error @param {number} status */
export const refusedAs = (error, status) => error instanceof Refusal && error.status === status;

/**
 * Run `action`, write any refusal in `place`, and say whether all went well.
 * @param {Element} place @param {() => Promise<unknown>} action
 */
export async function attempt(place, action) {
  place.textContent = "";
  try {
    await action();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    place.textContent = error.status === LOST ? "No answer came. Please try again." : error.message;
    place.scrollIntoView({ block: "nearest" });
    return false;
  }
}
