/** Showing a round's steps, on the felt and in words, at a pace that can be hurried. */
/** @import { Line, MoveValue, Notice, Room, State, Step, Table } from "./types.js" */
/** @import { Felt } from "./felt.js" */

import { cheer } from "./cheers.js";
import { hintNote } from "./coach.js";
import { openReading } from "./counting-table.js";
import { el, fill, wantsMotion } from "./dom.js";
import { noticeBoard } from "./notice.js";
import { scrollable, scrolledToEnd } from "./scrolling.js";
import { sound } from "./sounds.js";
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
  SideBetSettled: 380,
};
const CARD_SHOWN = ["CardDealt", "DealerDrew", "HoleCardRevealed"];
const BRISK_PAUSE = 130;
const PAUSE_BEFORE_AN_ENDING = 1400;

/** @param {Step} step */
function playSounds({ event, hand, table, line, celebration }) {
  const settled = event === "HandSettled" ? table.hands[hand ?? -1] : null;
  if (["CardDealt", "HoleCardDealt", "DealerDrew", "HoleCardRevealed"].includes(event ?? "")) {
    sound("card");
  }
  if (event === "Shuffled" && line) sound("shuffle");
  if (settled?.stake || (event === "RoundStarted" && table.hands[0]?.stake)) sound("chips");
  if (settled?.tone === "good" && !settled.player) sound("win");
  if (celebration && celebration !== "robot") sound("fanfare");
}

export class Telling {
  #felt;
  #talk = el("div", { class: "talk", role: "log", "aria-label": "The round so far" });
  #coach = el("div", { class: "coach", "aria-live": "polite" });
  /** @type {number | null} Seconds a card, where the player has chosen that. */
  pace = null;
  #hurried = false;
  #presented = "";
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
      playSounds(step);
      const pause = PAUSES[step.event ?? ""];
      if (this.pace && CARD_SHOWN.includes(step.event ?? "")) {
        if (!this.#hurried) await this.#pause(1000 * this.pace);
      } else if (pause && this.#takesTime) await this.#pause(step.brisk ? BRISK_PAUSE : pause);
      if (step.reading) openReading(step.reading);
    }
  }

  /** Let the last hand be seen, before an ending takes its place. @param {Notice} ending */
  async leadUpTo({ celebration }) {
    if (this.#takesTime) await this.#pause(PAUSE_BEFORE_AN_ENDING);
    if (["robot", "trophy"].includes(celebration) && this.element.isConnected) sound("fanfare");
  }

  /** Show a lesson or an ending, unless it is on show. @param {Notice | null} notice @param {Table} table */
  present(notice, table) {
    const shown = this.#felt.overlay.querySelector(".notice");
    const words = JSON.stringify(notice);
    if (!notice) shown?.remove();
    else if (!shown || words !== this.#presented) {
      fill(this.#felt.overlay, noticeBoard(notice, table));
      this.announce([notice.title, ...notice.lines.map(({ text }) => text)].join(" "));
    }
    this.#presented = words;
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
  advise(text, values = [], figures = "") {
    fill(this.#coach, hintNote(text, values, figures));
  }

  get #takesTime() {
    return wantsMotion() && !this.#hurried;
  }

  /** @param {number} milliseconds */
  #pause(milliseconds) {
    return new Promise((resolve) => {
      this.#stopPausing = () => resolve(null);
      setTimeout(resolve, milliseconds);
    });
  }

  /** @param {Step} step @param {State | Room} before */
  #show({ event, hand, table, line, brisk, celebration }, before) {
    if (event === "RoundStarted") this.clear();
    if (event === "MovePlayed" && !brisk)
      for (const part of [this.#coach, this.#felt.overlay]) fill(part);
    if (event) this.present(null, table); // a shuffle may come before the round starts
    if (event) this.#felt.draw(table, { animate: !this.#hurried, seats: before.seats });
    showStanding(before, table);
    if (event === "HandSettled" && hand !== null && !this.#hurried) this.#felt.pay(hand);
    if (event === "Shuffled" && line) this.#felt.shuffle();
    if (celebration) fill(this.#felt.overlay, cheer(celebration));
    if (line?.tone === "coach") this.advise(line.text);
    else if (line && !brisk) this.say(line);
  }
}
