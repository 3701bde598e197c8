/** Showing a round's steps, on the felt and in words, at a pace that can be hurried. */
/** @import { Bars, Line, Notice, Reading, Step, Table } from "./types.js" */
/** @import { Felt } from "./felt.js" */
/** @import { Standing } from "./standing.js" */

import { cheer } from "./cheers.js";
import { open } from "./dialogs.js";
import { button, el, fill, wantsMotion } from "./dom.js";
import { noticeBoard } from "./notice.js";
import { bars } from "./parts/bars.js";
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

/** They need more room than a phone has beside the table. @param {string} text @param {Bars["rows"]} values */
function openFigures(text, values) {
  const meaning = el("p", { class: "muted" }, "What each move wins or loses, on average:");
  open("The figures", text && el("p", {}, text), meaning, bars(values));
}

export class Telling {
  #felt;
  #openReading;
  #talk = el("div", { class: "talk", role: "log", "aria-label": "The round so far" });
  #coach = el("div", { class: "coach", "aria-live": "polite" });
  /** @type {number | null} Seconds a card, where the player has chosen that. */
  pace = null;
  #hurried = false;
  #presented = "";
  #stopPausing = () => {};
  element = el("div", { class: "words" }, scrolledToEnd(this.#talk), scrollable(this.#coach));

  /** @param {Felt} felt @param {(reading: Reading) => void} openReading */
  constructor(felt, openReading = () => {}) {
    this.#openReading = openReading;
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

  /** @param {Step[]} steps @param {Standing} before */
  async tell(steps, before) {
    for (const step of steps) {
      if (!this.element.isConnected) return;
      this.#show(step, before);
      playSounds(step);
      const pause = PAUSES[step.event ?? ""];
      if (this.pace && CARD_SHOWN.includes(step.event ?? "")) {
        if (!this.#hurried) await this.#pause(1000 * this.pace);
      } else if (pause && this.#takesTime) await this.#pause(step.brisk ? BRISK_PAUSE : pause);
      if (step.reading) this.#openReading(step.reading);
    }
    if (steps.length > 0) this.#felt.showHandInPlay();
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

  /** Plain words, with any figures a tap away. @param {string} text @param {Bars["rows"]} values */
  advise(text, values = [], figures = "") {
    const show = () => openFigures(figures, values);
    const more = values.length > 0 && button("Figures", show, { className: "quiet" });
    fill(this.#coach, el("div", { class: "note hint" }, el("p", {}, text), more));
  }

  get #takesTime() {
    return wantsMotion() && !this.#hurried;
  }

  /** @param {number} milliseconds */
  #pause(milliseconds) {
    this.#felt.showHandInPlay();
    return new Promise((resolve) => {
      this.#stopPausing = () => resolve(null);
      setTimeout(resolve, milliseconds);
    });
  }

  /** @param {Step} step @param {Standing} before */
  #show({ event, hand, table, line, brisk, celebration, figures }, before) {
    if (event === "RoundStarted") this.clear();
    if (event === "MovePlayed" && !brisk)
      for (const part of [this.#coach, this.#felt.overlay]) fill(part);
    if (event) this.present(null, table); // a shuffle may come before the round starts
    const animate = this.#takesTime;
    if (event) this.#felt.draw(table, { animate, isPassing: !animate, seats: before.seats });
    showStanding(before, table);
    if (event === "HandSettled" && hand !== null && !this.#hurried) this.#felt.pay(hand);
    if (event === "Shuffled" && line) this.#felt.shuffle();
    if (celebration) fill(this.#felt.overlay, cheer(celebration));
    if (line && figures) openFigures(line.text, figures.rows);
    else if (line?.tone === "coach") this.advise(line.text);
    else if (line && !brisk) this.say(line);
  }
}
