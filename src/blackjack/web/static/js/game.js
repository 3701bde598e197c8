/** One of the player's games on the server. Every request from a table goes through here. */
/** @import { Update } from "./types.js" */

import { call } from "./api.js";

/** A date by the player's own calendar, as the server takes it. @param {Date} day */
export const dateText = (day) =>
  [day.getFullYear(), day.getMonth() + 1, day.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");

/** The hash at which a game is played, without its "#". @param {string} name */
export const addressOf = (name) => (name ? `game/${encodeURI(name)}` : "table");

/** The name in such an address. Unlike decodeURI, this never throws. @param {string} part */
export const nameIn = (part) => new URLSearchParams(`name=${part}`).get("name") ?? "";

export class Game {
  #which;

  /** @param {Record<string, string>} which parameters that name the game; none for the usual one */
  constructor(which = {}) {
    this.#which = which;
  }

  /** @param {string} name such as "tour:doubling" */
  static named(name) {
    return new Game(name ? { game: name } : {});
  }

  /** @param {string} route @param {Record<string, string>} parameters */
  read(route, parameters = {}) {
    return call(this.#path(route, parameters));
  }

  /** @param {string} route @param {object} body @returns {Promise<Update>} */
  send(route, body) {
    return call(this.#path(route, {}), body);
  }

  /** @param {string} route @param {Record<string, string>} parameters */
  #path(route, parameters) {
    const query = new URLSearchParams({ ...this.#which, ...parameters });
    if (query.has("game")) query.set("today", dateText(new Date())); // a tab may stay open for days
    return String(query) ? `${route}?${query}` : route;
  }
}
