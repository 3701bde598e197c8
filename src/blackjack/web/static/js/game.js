/** One of the player's games on the server. Every request from a table goes through here. */
/** @import { Update } from "./types.js" */

import { call } from "./api.js";

export class Game {
  #which;

  /** @param {Record<string, string>} which parameters that name the game; none for the usual one */
  constructor(which = {}) {
    this.#which = which;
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
    const query = String(new URLSearchParams({ ...this.#which, ...parameters }));
    return query ? `${route}?${query}` : route;
  }
}
