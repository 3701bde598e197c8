/** One room on the server. Every request from its page goes through here. */
/** @import { Room } from "./types.js" */

import { call } from "./api.js";

export class RoomRoutes {
  /** @param {string} code as it was typed */
  constructor(code) {
    this.path = `rooms/${encodeURIComponent(code)}`;
  }

  /** @returns {Promise<Room>} */
  look() {
    return call(this.path);
  }

  /** @param {string} route @param {Record<string, string>} parameters */
  read(route, parameters = {}) {
    return call(`${this.path}/${route}?${new URLSearchParams(parameters)}`);
  }

  /** @param {string} route @param {object} body @returns {Promise<Room>} */
  act(route, body = {}) {
    return call(`${this.path}/${route}`, body);
  }
}

/** A number that every change to a room raises. @param {Room} room */
export const versionOf = ({ revision }) => Number.parseInt(revision, 10);
