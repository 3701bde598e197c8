/** A room's tools, what they open, and the reactions that friends send. */
/** @import { Room, RulesSection } from "./types.js" */
/** @import { RoomRoutes } from "./room-routes.js" */

/** @typedef {{hint: () => Promise<void>, sitOut: () => void}} ToolEvents */

import { MENU } from "./actions.js";
import { dialog, open } from "./dialogs.js";
import { button, disclosure, el } from "./dom.js";
import { paragraph, paragraphOf } from "./parts/text.js";
import { attempt } from "./refusals.js";
import { invitation } from "./room-invitation.js";
import { PlayerList } from "./room-players.js";
import { Tools } from "./tools.js";

const REACTION_TIME = 4000;
const MOST_REACTIONS_SHOWN = 3;

const toMenu = () => location.assign(`#${MENU}`);

/** @param {Room} room */
export const isIn = ({ status }) => ["seated", "away", "arriving"].includes(status);

export class RoomTools {
  #routes;
  #room;
  #problem;
  #players = new PlayerList((name) => this.#askToRemove(name));
  #hint;
  #sitOut;
  #react;
  #menu;
  #others;
  bar = new Tools("In the room");
  reactions = el("div", { class: "reactions", "aria-live": "polite" });

  /** @param {RoomRoutes} routes @param {Room} room @param {Element} problem @param {ToolEvents} events */
  constructor(routes, room, problem, events) {
    this.#routes = routes;
    this.#room = room;
    this.#problem = problem;
    /** @param {string} label @param {string} key @param {() => unknown} action */
    const tool = (label, key, action) =>
      button(label, () => attempt(problem, async () => action()), { key, className: "quiet" });
    this.#hint = tool("Hint", "?", events.hint);
    this.#sitOut = tool("Sit out", "", events.sitOut);
    this.#react = tool("React", "", () => this.#openReactions());
    this.#menu = tool("Menu", "m", toMenu);
    this.#others = [
      tool("Players", "", () => open("Players", this.#players.element)),
      tool("Invite", "", () => open("Invite a friend", invitation(room))),
      tool("Rules", "i", () => this.#openRules()),
      tool("Leave", "", () => this.#askToLeave()),
    ];
  }

  /** No button comes or goes, so none moves. @param {Room} room */
  show(room) {
    const { asking, status, table, tools } = room;
    this.#showReactions(room);
    this.#room = room;
    this.#players.show(room);
    this.#hint.disabled = asking.kind !== "move";
    const mayBet = room.may_change_bet || ["bet", "deal", "chips"].includes(asking.kind);
    this.#sitOut.disabled = status !== "seated" || !mayBet;
    this.#react.disabled = !isIn(room);
    const first = table.active !== null && tools.includes("hint") ? this.#hint : this.#sitOut;
    this.bar.show([this.#menu, first], [this.#react, ...this.#others]);
  }

  /** @param {Room} room */
  #showReactions({ reactions }) {
    const seen = this.#room.reactions.at(-1)?.number ?? 0;
    for (const { name, text } of reactions.filter(({ number }) => number > seen)) {
      const bubble = el("p", {}, el("bdi", {}, name), " ", text);
      this.reactions.append(bubble);
      if (this.reactions.children.length > MOST_REACTIONS_SHOWN)
        this.reactions.firstChild?.remove();
      setTimeout(() => bubble.remove(), REACTION_TIME);
    }
  }

  async #openRules() {
    /** @type {RulesSection[]} */
    const sections = await this.#routes.read("rules");
    const parts = sections.map(({ heading, text }) =>
      paragraph({ ...paragraphOf(text, "plain"), lead: heading }),
    );
    open(
      "The rules",
      ...parts,
      disclosure("These rules in short codes", el("p", {}, this.#room.subtitle)),
    );
  }

  #openReactions() {
    const choices = this.#room.reactions_on_offer.map((text) =>
      button(text, () => this.#closeAndSend("react", { text })),
    );
    open("Say something", el("div", { class: "sayings" }, ...choices));
  }

  /** @param {string} name */
  #askToRemove(name) {
    open(
      "Remove this player?",
      el("p", {}, el("bdi", {}, name), " will lose their seat, and cannot take it again."),
      button("Remove", () => this.#closeAndSend("remove", { name }), { className: "primary" }),
    );
  }

  #askToLeave() {
    if (!isIn(this.#room)) return toMenu();
    const leave = async () => (await this.#closeAndSend("leave")) && toMenu();
    open(
      "Leave this room?",
      el("p", {}, "A hand in play stands. Open the link again to come back, if a seat is free."),
      button("Leave the room", leave, { className: "primary" }),
    );
  }

  /** @param {string} route @param {object} body */
  #closeAndSend(route, body = {}) {
    dialog.close();
    return attempt(this.#problem, () => this.#routes.act(route, body));
  }
}
