/** The list of who is in a room. It stays up to date while it is open. */
/** @import { Room, RoomPlayer } from "./types.js" */

import { button, el, fill, refill } from "./dom.js";

export class PlayerList {
  #remove;
  /** @type {Map<string, {row: HTMLElement, facts: HTMLElement, remove: HTMLElement}>} By name. */
  #rows = new Map();
  element = el("ul", { class: "roster" });

  /** @param {(name: string) => void} remove */
  constructor(remove) {
    this.#remove = remove;
  }

  /** @param {Room} room */
  show({ players, seats, limits }) {
    const isHost = players.some((each) => each.is_you && each.is_host);
    const rows = players.map((player) => {
      const { row, facts, remove } = this.#rowFor(player.name);
      const seat = seats.find(({ name }) => name === (player.is_you ? "" : player.name));
      const standing = seat && (limits ? `${seat.standing} chips` : seat.standing);
      fill(facts, [standing, ...roles(player), player.note].filter(Boolean).join(" · "));
      remove.hidden = !isHost || player.is_you || player.is_computer;
      return row;
    });
    refill(this.element, rows);
  }

  /** A row is kept, so that another's bet does not take the focus from it. @param {string} name */
  #rowFor(name) {
    const kept = this.#rows.get(name);
    if (kept) return kept;
    const facts = el("small");
    const remove = button("Remove", () => this.#remove(name));
    remove.setAttribute("aria-label", `Remove ${name}`);
    const made = {
      row: el("li", {}, el("p", {}, el("bdi", {}, name), facts), remove),
      facts,
      remove,
    };
    this.#rows.set(name, made);
    return made;
  }
}

/** @param {RoomPlayer} player */
const roles = ({ is_you, is_host, is_computer }) => [
  is_you && "you",
  is_host && "host",
  is_computer && "computer",
];
