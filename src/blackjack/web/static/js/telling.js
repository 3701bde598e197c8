/** Showing a round's steps, on the felt and in words, at a pace that can be hurried. */
/** @import { Line, MoveValue, Room, State, Step } from "./types.js" */
/** @import { Felt } from "./felt.js" */

import { cheer } from "./cheers.js";
import { coachNote } from "./coach.js";
import { el, fill, wantsMotion } from "./dom.js";
import { scrollable, scrolledToEnd } from "./scrolling.js";
import { showStanding } from "./standing.js";

/** @type {Record<string, number>} Milliseconds to linger after an event. */
const PAUSES = {
  RoundStarted: 150,
  CardDealt: 260,
  HoleCardDealt: 260,
  DealerDrew: 420,
  HoleCardRevealed: 650,
  DealerPeeked: 250,
  HandSettled: 380,
};
const BRISK_PAUSE = 130;

export class Telling {
  #felt;
  #talk = el("div", { class: "talk", role: "log", "aria-label": "The round so far" });
  #coach = el("div", { class: "coach", "aria-live": "polite" });
  #hurried = false;
  #stopPausing = () => {};
  element = el("div", { class: "words" }, scrolledToEnd(this.#talk), scrollable(this.#coach));

  /** @param {Felt} felt */
  constructor(felt) {
    this.#felt = felt;
  }

  /** The next steps take their time, unless `hurry` is called first. */
  calm() {
    this.#hurried = false;
  }

  hurry() {
    this.#hurried = true;
    this.#stopPausing();
  }

  /** @param {Step[]} steps @param {State | Room} before */
  async tell(steps, before) {
    for (const step of steps) {
      if (!this.element.isConnected) return;
      this.#show(step, before);
      const pause = PAUSES[step.event ?? ""];
      if (pause && wantsMotion() && !this.#hurried) {
        await new Promise((resolve) => {
          this.#stopPausing = () => resolve(null);
          setTimeout(resolve, step.brisk ? BRISK_PAUSE : pause);
        });
      }
    }
  }

  clear() {
    for (const part of [this.#talk, this.#coach, this.#felt.overlay]) fill(part);
  }

  /** @param {Line} line */
  say({ text, tone }) {
    this.#talk.append(el("p", { class: tone }, text));
  }

  /** For screen readers alone. @param {string} text */
  announce(text) {
    this.#talk.append(el("p", { class: "unseen" }, text));
  }

  /** @param {string} text @param {MoveValue[]} values */
  advise(text, values = []) {
    fill(this.#coach, coachNote(text, values));
  }

  /** @param {Step} step @param {State | Room} before */
  #show({ event, hand, table, line, brisk, cheer: celebration }, before) {
    if (event === "RoundStarted") this.clear();
    if (event === "MovePlayed" && !brisk) fill(this.#coach);
    if (event) this.#felt.draw(table, { animate: !this.#hurried, seats: before.seats });
    showStanding(before, table);
    if (event === "HandSettled" && hand !== null && !this.#hurried) this.#felt.pay(hand);
    if (event === "Shuffled" && line) this.#felt.shuffle();
    if (celebration) fill(this.#felt.overlay, cheer(celebration));
    if (line?.tone === "coach") this.advise(line.text);
    else if (line && !brisk) this.say(line);
  }
}
