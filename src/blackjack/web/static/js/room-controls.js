/** The controls that answer what a room asks. What others do leaves them as they are. */
/** @import { Room } from "./types.js" */
/** @import { RoomRoutes } from "./room-routes.js" */

/**
 * @typedef {{send: (route: string, body?: object | Promise<object>) => void,
 *   play: (key: string) => void, betChanged: () => void, showEnding: () => void}} ControlEvents
 */

import { Betting } from "./betting.js";
import { button, el, refill } from "./dom.js";
import { isIn } from "./room-tools.js";

const AWAY = "You missed two turns, so the table is going on without you.";

export class RoomControls {
  #routes;
  #problem;
  #events;
  #question = el("p", { class: "question" });
  /** @type {Map<string, HTMLButtonElement>} By label. A button that stays keeps its focus. */
  #buttons = new Map();
  /** @type {Betting | null} */
  betting = null;
  /** @type {Betting | null} The bet that was placed, for as long as it may be changed. */
  #placed = null;
  #isChanging = false;
  /** @type {Room | null} */
  #room = null;
  element = el("div", { class: "controls", role: "group", tabindex: -1 });

  /** @param {RoomRoutes} routes @param {Element} problem @param {ControlEvents} events */
  constructor(routes, problem, events) {
    this.#routes = routes;
    this.#problem = problem;
    this.#events = events;
  }

  /** @param {Room} room */
  show(room) {
    this.#room = room;
    this.#isChanging &&= room.may_change_bet;
    this.#placed = room.may_change_bet ? (this.betting ?? this.#placed) : null;
    const isBetting = room.asking.kind === "bet" || this.#isChanging;
    if (!isBetting || room.status !== "seated") this.betting = null;
    this.element.setAttribute("aria-label", room.asking.text || "The game is over.");
    refill(this.element, this.#answers(room));
  }

  /** While cards fall for someone else, nothing is on offer. */
  clear() {
    [this.betting, this.#placed, this.#isChanging] = [null, null, false];
    refill(this.element, []);
  }

  /** The table has taken a bet. */
  betPlaced() {
    this.#isChanging = false;
  }

  #changeBet() {
    [this.betting, this.#isChanging] = [this.#placed, true];
    if (this.#room) this.show(this.#room);
    this.#events.betChanged();
    this.betting?.focus();
  }

  /** @param {Room} room @returns {HTMLElement[]} */
  #answers(room) {
    const { asking, status, standings, cannot_join, limits } = room;
    const { play, showEnding } = this.#events;
    if (standings) {
      const rematch = isIn(room) ? [this.#main("Rematch", "", "rematch")] : [];
      return [
        this.#say(standings.title),
        this.#button("Standings", "", "", showEnding),
        ...rematch,
      ];
    }
    if (status === "away") return [this.#say(AWAY), this.#main("I'm back", "Enter", "join")];
    if (cannot_join) return [this.#say(cannot_join)];
    if (!isIn(room)) return [this.#say("A seat is free."), this.#main("Take a seat", "", "join")];
    switch (this.#isChanging ? "bet" : asking.kind) {
      case "move":
        return [
          this.#say(asking.text),
          ...room.moves.map(({ move, key }) =>
            this.#button(room.move_labels[move] ?? move, key, `move ${move}`, () => play(key)),
          ),
        ];
      case "bet":
        this.betting ??= this.#newBetting(room);
        return this.betting ? [this.betting.element] : [];
      case "deal":
        return [this.#main("Deal me in", "Enter", "bet")];
      case "chips":
        return [this.#say(asking.text), this.#main("Take new chips", "y", "fresh-stake")];
      default: {
        const change = this.#button("Change bet", "c", "", () => this.#changeBet());
        return [this.#say(asking.text), ...(room.may_change_bet && limits ? [change] : [])];
      }
    }
  }

  /** @param {Room} room */
  #newBetting({ asking, limits }) {
    if (!limits) return null;
    /** @type {import("./betting.js").BettingEvents} */
    const events = {
      read: (text) => this.#routes.read("bet", { text }),
      deal: (typed) =>
        this.#events.send(
          "bet",
          typed.then((bet) => ({ bet })),
        ),
      changed: this.#events.betChanged,
      judged: (problem) => {
        // A sound bet mends a complaint about the bet, but not one that the page was behind.
        if (this.#problem.matches(":not(:empty, .behind)")) this.#problem.textContent = problem;
      },
    };
    const usual = asking.usual_bet || limits.least;
    return new Betting(usual, asking.usual_side, limits, events, "Place bet");
  }

  /** @param {string} text */
  #say(text) {
    this.#question.textContent = text;
    return this.#question;
  }

  /** @param {string} label @param {string} key @param {string} route */
  #main(label, key, route) {
    return this.#button(label, key, "primary", () => this.#events.send(route));
  }

  /** @param {string} label @param {string} key @param {string} className @param {() => unknown} action */
  #button(label, key, className, action) {
    const element = this.#buttons.get(label) ?? button(label, action, { key, className });
    this.#buttons.set(label, element);
    return element;
  }
}
