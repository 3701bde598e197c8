/** The strip under the felt: the round, whose turn it is, and the time left. */
/** @import { Room, Step } from "./types.js" */

import { el } from "./dom.js";
import { sound } from "./sounds.js";

const LAST_SECONDS = 5;
/** @type {Record<string, string>} By what is asked. */
const CALLS = { move: "Your turn", bet: "Your bet", deal: "Ready?", chips: "New chips?" };
/** @type {Record<string, string>} By event. */
const HAPPENINGS = { RoundStarted: "Dealing", HoleCardRevealed: "Dealer's turn" };

/** What the room wants of this player, if anything. @param {Room} room */
const callOf = ({ status, asking }) => (status === "seated" && CALLS[asking.kind]) || "";

/** @param {Room} room */
function headline(room) {
  if (room.standings) return "Game over";
  const awaited = room.players.filter((each) => each.is_awaited);
  if (room.table.active !== null && !callOf(room)) return `${awaited[0]?.name}'s turn`;
  return (
    callOf(room) ||
    (awaited.length > 0 ? `${awaited.length} ${room.limits ? "still to bet" : "not ready"}` : "")
  );
}

/** @param {Room} room */
function showInTitle(room) {
  const call = callOf(room);
  document.title = `${call && `● ${call} – `}Blackjack: room ${room.code}`;
}

/** Tell a player who is in another tab. @param {Room} room @param {Room} before */
export function callBack(room, before) {
  showInTitle(room);
  const isNew = callOf(room) !== callOf(before) || room.steps !== before.steps;
  if (callOf(room) && isNew) sound("turn");
}

export class TurnStrip {
  #progress = el("span", { class: "progress" });
  #headline = el("strong", { role: "status" });
  #seconds = el("span", { class: "seconds", role: "timer" });
  #timer = 0;
  element = el("p", { class: "turn" }, this.#progress, this.#headline, this.#seconds);

  /** @param {Room} room @param {number} at when its `seconds_left` was true */
  show(room, at) {
    const isYourMove = room.asking.kind === "move";
    if (isYourMove && !this.element.classList.contains("yours")) buzz();
    this.#progress.textContent = room.title;
    this.#say(headline(room));
    this.element.classList.toggle("yours", isYourMove);
    this.element.classList.toggle("called", callOf(room) !== "");
    showInTitle(room);
    this.stop();
    if (room.seconds_left !== null) this.#countDown(at + 1000 * room.seconds_left, room.seconds);
  }

  /** While cards fall. @param {Step} step @param {Room} next the room once they have */
  follow({ event }, next) {
    this.stop();
    if (next.asking.kind !== "move" || event === "RoundStarted") {
      if (this.element.classList.contains("called")) this.#say("");
      this.element.classList.remove("yours", "called");
    }
    const happening = HAPPENINGS[event ?? ""];
    if (happening) this.#say(happening);
  }

  stop() {
    clearInterval(this.#timer);
    this.#seconds.textContent = "";
    this.element.style.removeProperty("--left");
    this.element.classList.remove("urgent");
  }

  /** The same words again would be read out again. @param {string} text */
  #say(text) {
    if (this.#headline.textContent !== text) this.#headline.textContent = text;
  }

  /** @param {number} due @param {number} allowed in seconds */
  #countDown(due, allowed) {
    const tick = () => {
      const left = Math.max(due - Date.now(), 0) / 1000;
      this.#seconds.textContent = `${Math.ceil(left)} s`;
      this.element.style.setProperty("--left", `${(100 * left) / allowed}%`);
      this.element.classList.toggle("urgent", left <= LAST_SECONDS);
    };
    tick();
    this.#timer = setInterval(tick, 250);
  }
}

function buzz() {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
}
