/** The table's view: it sends what the player chooses, and shows the steps that come back. */
/** @import { Advice, Line, State, Step, Update } from "./types.js" */

import { attempt, call, Refusal } from "./api.js";
import { Betting } from "./betting.js";
import { cheer } from "./cheers.js";
import { coachNote } from "./coach.js";
import { openChart, openRecap, openRules } from "./dialogs.js";
import { button, capitalised, el, fill, pressShortcut, wantsMotion } from "./dom.js";
import { Felt } from "./felt.js";
import { scrollable, scrolledToEnd } from "./scrolling.js";
import { showStanding } from "./standing.js";
import { endVisit, noteProgress } from "./visit.js";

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
const TIME_TO_SEE = 300;
const COACH_MODES = ["off", "hint", "review"];
const NO_CARDS = { dealer: { cards: [], label: "", description: "" }, hands: [] };

export class TableView {
  #state;
  #felt = new Felt();
  #talk = el("div", { class: "talk", role: "log", "aria-label": "The round so far" });
  #coach = el("div", { class: "coach", "aria-live": "polite" });
  #problem = el("p", { class: "problem", role: "alert" });
  #controls = el("div", { class: "controls" });
  #tools = el("nav", { class: "tools", "aria-label": "At the table" });
  /** @type {Betting | null} */
  #betting = null;
  #count = el("p", { class: "count", "aria-live": "polite" });
  #counting = false;
  #busy = false;
  #hurried = false;
  #deafUntil = 0;
  #stopWaiting = () => {};

  /** @param {State} state */
  constructor(state) {
    this.#state = state;
    const words = el("div", { class: "words" }, scrolledToEnd(this.#talk), scrollable(this.#coach));
    const dock = el(
      "div",
      { class: "dock" },
      this.#count,
      words,
      this.#problem,
      this.#controls,
      this.#tools,
    );
    this.element = el("div", { class: "table" }, this.#felt.element, dock);
    this.#felt.element.addEventListener("pointerdown", () => this.#tooSoon());
  }

  shown() {
    this.#say({ text: `Table: ${this.#state.table_name} (${this.#state.rules})`, tone: "plain" });
    this.#settle();
  }

  hidden() {
    this.#hurried = true;
    if (location.hash === "#table") return;
    attempt(this.#problem, () => openRecap(endVisit(this.#state)));
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (event.key === "Tab") return false;
    if (this.#tooSoon()) return true;
    const between = this.#state.moves.length === 0;
    if (event.key === "q" || (between && event.key === "n")) location.hash = "lobby";
    else if (between && /^\d$/.test(event.key) && event.target !== this.#betting?.input) {
      this.#betting?.input.select();
    } else if (between && event.key === "y" && !this.#state.limits) this.#send("deal", {});
    const illegal = this.#state.other_moves.find(({ key }) => key === event.key.toLowerCase());
    if (pressShortcut(this.element, event)) return true;
    if (illegal && !between) this.#send("move", { move: illegal.move }); // for the reason
    return Boolean(illegal); // a late move must not land in the bet
  }

  /** Input during an animation ends it, and is not meant for a hand the player has yet to see. */
  #tooSoon() {
    if (!this.#busy && performance.now() > this.#deafUntil) return false;
    this.#hurried = true;
    this.#stopWaiting();
    return true;
  }

  /** @param {string} path @param {object} body */
  async #send(path, body) {
    if (this.#tooSoon()) return;
    [this.#busy, this.#hurried] = [true, false];
    this.element.setAttribute("aria-busy", "true");
    await attempt(this.#problem, async () => {
      try {
        /** @type {Update} */
        const update = await call(path, { revision: this.#state.revision, ...body });
        noteProgress(this.#state, update.state);
        for (const step of update.steps) await this.#show(step);
        if (update.state.revision !== this.#state.revision) this.#betting = null;
        this.#state = update.state;
      } catch (error) {
        if (!(error instanceof Refusal) || error.status !== 409) throw error;
        this.#state = await call("state");
        this.#betting = null;
        this.#clear();
        this.#say({ text: error.message, tone: "bad" });
      }
      this.#settle();
      await this.#showCount();
    });
    if (this.#problem.textContent) this.#betting?.focus();
    this.#busy = false;
    this.#deafUntil = this.#hurried ? performance.now() + TIME_TO_SEE : 0;
    this.element.removeAttribute("aria-busy");
  }

  #clear() {
    for (const part of [this.#talk, this.#coach, this.#felt.overlay]) fill(part);
  }

  /** @param {Step} step */
  async #show({ event, hand, table, line, cheer: celebration }) {
    if (!this.element.isConnected) return;
    if (event === "RoundStarted" || event === "MovePlayed") this.#clear();
    if (event) this.#felt.draw(table, { animate: !this.#hurried });
    showStanding(this.#state, table);
    if (event === "HandSettled" && hand !== null && !this.#hurried) this.#felt.pay(hand);
    if (event === "Shuffled" && line) this.#felt.shuffle();
    if (celebration) fill(this.#felt.overlay, cheer(celebration));
    if (line?.tone === "coach") fill(this.#coach, coachNote(line.text));
    else if (line) this.#say(line);
    const pause = PAUSES[event ?? ""];
    if (pause && wantsMotion() && !this.#hurried) {
      await new Promise((resolve) => {
        this.#stopWaiting = () => resolve(null);
        setTimeout(resolve, pause);
      });
    }
  }

  /** @param {Line} line */
  #say({ text, tone }) {
    this.#talk.append(el("p", { class: tone }, text));
  }

  /** Show the state at rest, and offer what can be done next. */
  #settle() {
    if (!this.element.isConnected) return;
    const { table, question, lettering } = this.#state;
    this.#offer();
    this.#drawTools();
    this.#felt.letter(lettering);
    this.#felt.draw(table, {
      animate: true,
      boxes: this.#betting?.boxes,
      seats: this.#state.seats,
    });
    showStanding(this.#state, table);
    const active = table.hands[table.active ?? -1];
    if (active) {
      const spoken = `${table.dealer.description} ${active.description} ${question}`;
      this.#talk.append(el("p", { class: "unseen" }, spoken));
    }
    // Focus never lands on a move by itself, so Enter cannot play one.
    this.#felt.element.focus({ preventScroll: true });
    this.#betting?.focus();
  }

  #offer() {
    const { moves, limits, question, is_broke, last_bets, table } = this.#state;
    const asking = el("p", { class: "question" }, question);
    if (moves.length > 0) {
      const buttons = moves.map(({ move, key }) =>
        button(capitalised(move), () => this.#send("move", { move }), {
          key,
          className: `move ${move}`,
        }),
      );
      fill(this.#controls, asking, ...buttons);
    } else if (is_broke) {
      const take = () => this.#send("fresh-stake", {});
      fill(
        this.#controls,
        asking,
        button("Take a fresh stake", take, { key: "y", className: "primary" }),
      );
    } else if (limits) {
      const showBoxes = () =>
        this.#felt.draw({ ...table, ...NO_CARDS }, { boxes: this.#betting?.boxes });
      this.#betting ??= new Betting(
        limits,
        last_bets,
        (bet) => this.#send("deal", { bet }),
        showBoxes,
      );
      fill(this.#controls, this.#betting.element);
    } else {
      const deal = () => this.#send("deal", {});
      fill(this.#controls, button("Deal", deal, { key: "Enter", className: "primary" }));
    }
  }

  #drawTools() {
    const { coach, rules, limits } = this.#state;
    const mode = COACH_MODES[(COACH_MODES.indexOf(coach) + 1) % COACH_MODES.length];
    /** @param {string} label @param {string} key @param {() => Promise<unknown>} action */
    const tool = (label, key, action) =>
      button(label, () => attempt(this.#problem, action), { key, className: "quiet" });
    fill(
      this.#tools,
      tool("Hint", "?", () => this.#hint()),
      tool(`Coach: ${coach}`, "c", () => this.#send("coach", { mode })),
      limits && tool("Count", "k", () => this.#switchCount()),
      tool("Chart", "t", openChart),
      tool("Rules", "i", () => openRules(rules)),
      tool("Menu", "m", async () => location.assign("#lobby")),
    );
  }

  async #switchCount() {
    this.#counting = !this.#counting;
    await this.#showCount();
  }

  async #showCount() {
    const panel = this.#counting && this.#state.limits ? await call("count") : null;
    fill(this.#count, panel?.text);
  }

  async #hint() {
    /** @type {Advice} */
    const { text, values } = await call("hint");
    fill(this.#coach, coachNote(text, values));
  }
}
