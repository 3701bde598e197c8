/** Actions, as the app has them. */
/** @import { Offer, Screen } from "./types.js" */

/** @typedef {Offer["action"]} Action */
/**
 * How whatever is drawn acts. An action comes as a function, so that it is read at the last moment.
 * @typedef {object} Sender
 * @property {(offer: Offer) => unknown} take
 * @property {(action: () => Action | Promise<Action>, what?: string) => Promise<void>} send
 *   `what` names it, for saying whether it was played if the reply is lost
 * @property {(action: () => Action) => void} refresh the player goes on working meanwhile
 */

export const MENU = "menu.show";

/** @param {Action} action @param {Record<string, string>} more @returns {Action} */
export const given = ({ name, fields }, more) => ({ name, fields: { ...fields, ...more } });

/** @param {Action} action */
export function addressOf({ name, fields }) {
  const query = String(new URLSearchParams(fields));
  return query ? `${name}?${query}` : name;
}

/** The state of play that a screen's actions answer, if they name one. @param {Screen} screen */
export function revisionOf({ prompt, offers }) {
  const actions = [prompt?.action, ...offers.map(({ action }) => action)];
  return actions.map((action) => action?.fields.revision).find(Boolean);
}
