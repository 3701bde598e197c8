/** A drill in progress. A right answer moves on; after a wrong one, its hand stays with the verdict. */
/** @import { Drill, Feedback, PracticeRoom, Question, Run } from "./types.js" */

import { attempt, call, LOST, patiently, refusedAs, STALE } from "./api.js";
import { card } from "./cards.js";
import { coachNote, valueBars } from "./coach.js";
import { Countdown } from "./countdown.js";
import { button, capitalised, el, fill, form, pressShortcut } from "./dom.js";
import { asked, forget, wait } from "./input.js";
import { goTo, startDrill } from "./practice.js";
import { tray } from "./tray.js";

/** @param {string} who @param {string[]} codes */
const holding = (who, codes) =>
  el("figure", {}, el("div", { class: "cards" }, ...codes.map(card)), el("figcaption", {}, who));

/** @param {Question} question */
const posed = ({ text, cards, upcard, tray: decks }) => [
  decks && tray(...decks),
  upcard && holding("Dealer", [upcard]),
  upcard && holding("You", cards),
  el("p", { id: "asked" }, text),
];

export class DrillView {
  #drill;
  #timer = 0;
  /** @type {Countdown | null} */
  #countdown = null;
  #standing = el("h2");
  #introduction = el("p", { class: "muted" });
  #stage = el("div", { class: "stage", "aria-live": "polite" });
  #controls = el("div", { class: "controls" });
  #verdict = el("div", { class: "verdicts", "aria-live": "polite" });
  #problem = el("p", { class: "problem", role: "alert" });

  /** @param {Drill} drill */
  constructor(drill) {
    this.#drill = drill;
    this.element = el(
      "div",
      { class: "page drill", tabindex: -1 },
      this.#standing,
      this.#introduction,
      this.#stage,
      this.#controls,
      this.#problem,
      this.#verdict,
      el("a", { href: "#practice" }, "Other drills"),
    );
  }

  shown() {
    const { standing, introduction, question, feedback, summary } = this.#drill;
    this.#countdown = null;
    fill(this.#introduction, introduction);
    fill(this.#standing, question ? standing : "The drill is over");
    fill(this.#verdict, feedback && recap(feedback));
    this.element.focus({ preventScroll: true });
    if (!question) {
      fill(this.#stage, ...summary.map(({ text, tone }) => el("p", { class: tone }, text)));
      this.#offerMore();
    } else if (question.before_the_run) {
      fill(this.#stage, el("p", {}, question.before_the_run));
      const start = () => this.#countDown(question);
      fill(this.#controls, button("Start", start, { key: "Enter", className: "primary" }));
    } else if (question.flashed.length > 0) {
      fill(this.#stage, el("p", {}, `${question.flashed.length} cards will pass, one at a time.`));
      const start = () => this.#flash(question, 0);
      fill(this.#controls, button("Show the cards", start, { key: "Enter", className: "primary" }));
    } else {
      return this.#ask(question);
    }
    asked(`drill ${this.#drill.id} before ${question?.number}`);
  }

  hidden() {
    clearTimeout(this.#timer);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (event.key === "q" || event.key === "Escape") location.hash = "practice";
    return this.#countdown?.key(event) || pressShortcut(this.element, event);
  }

  #offerMore() {
    const { id: drill, next_step: step } = this.#drill;
    const start = (/** @type {boolean} */ again) =>
      startDrill({ drill, again }, this.#problem, "practice/sequel");
    const next = () => (step?.drill ? start(false) : goTo(step?.choice ?? "practice"));
    fill(
      this.#controls,
      button("Again", () => start(true), { key: "a" }),
      button("Next", next, { key: "n", className: "primary" }),
    );
  }

  /** @param {Question} missed @param {Feedback} feedback */
  #explain(missed, feedback) {
    const replay = feedback.replay.map(([code, count]) => holding(count, [code]));
    fill(
      this.#stage,
      ...(replay.length ? [el("div", { class: "replay" }, ...replay)] : posed(missed)),
    );
    fill(this.#verdict, correction(feedback));
    fill(
      this.#controls,
      button("Go on", () => this.shown(), { key: "Enter", className: "primary" }),
    );
    this.element.focus({ preventScroll: true });
    asked(`drill ${this.#drill.id} after ${missed.number}`);
  }

  /** @param {Question} question */
  async #countDown(question) {
    const { number } = question;
    wait();
    const answered = await attempt(this.#problem, async () => {
      try {
        /** @type {Run} */
        const run = await call("practice/run", { drill: this.#drill.id, number });
        this.#countdown = new Countdown(run, () => this.#ask(question));
      } catch (error) {
        if (!refusedAs(error, STALE)) throw error;
        await this.#catchUp(number, false);
      }
    });
    if (!this.element.isConnected) return;
    if (!this.#countdown) return answered ? this.shown() : asked();
    fill(this.#verdict);
    fill(this.#stage, this.#countdown.cards);
    fill(this.#controls, this.#countdown.button);
    this.#countdown.cards.focus({ preventScroll: true });
    asked();
  }

  /** @param {Question} question @param {number} place */
  #flash(question, place) {
    const code = question.flashed[place];
    fill(this.#controls);
    fill(this.#verdict);
    if (!code) return this.#ask(question);
    const name = el("p", { class: "unseen" }, question.flashed_names[place]);
    fill(this.#stage, holding(`${place + 1} of ${question.flashed.length}`, [code]), name);
    this.#timer = setTimeout(() => this.#flash(question, place + 1), 1000 * question.pace);
  }

  /** @param {Question} question */
  #ask(question) {
    const { number, moves } = question;
    const { typed } = asked(`drill ${this.#drill.id} question ${number}`);
    fill(this.#stage, ...posed(question));
    if (moves.length > 0) {
      const choice = (/** @type {{move: string, key: string}} */ { move, key }) =>
        button(capitalised(move), () => this.#answer(question, move), {
          key,
          className: `move ${move}`,
        });
      fill(this.#controls, ...moves.map(choice));
      return;
    }
    const input = el("input", { "aria-labelledby": "asked", autocomplete: "off", maxlength: 12 });
    const send = () => this.#answer(question, input.value);
    fill(
      this.#controls,
      form(send, "betting", input, el("button", { class: "primary" }, "Answer")),
    );
    input.focus();
    input.value = typed;
  }

  /** @param {Question} question @param {string} answer */
  async #answer(question, answer) {
    const { number } = question;
    let judged = false;
    wait();
    const answered = await attempt(this.#problem, async () => {
      try {
        const [drill, run] = [this.#drill.id, this.#countdown?.run];
        this.#drill = await call("practice/answer", { drill, number, answer, run });
        judged = true;
      } catch (error) {
        if (!refusedAs(error, LOST) && !refusedAs(error, STALE)) throw error;
        await this.#catchUp(number, refusedAs(error, LOST));
      }
    });
    if (!this.element.isConnected) return;
    const { feedback } = this.#drill;
    if (judged && feedback && !feedback.right) this.#explain(question, feedback);
    else if (answered) this.shown();
    else asked();
  }

  /** @param {number} number the question just answered @param {boolean} replyWasLost */
  async #catchUp(number, replyWasLost) {
    /** @type {PracticeRoom} */
    const { drill } = await patiently(() => call(`practice?drill=${this.#drill.id}`));
    forget();
    if (!drill) return location.assign("#practice");
    this.#drill = drill;
    const counted = drill.question?.number === number ? "did not count" : "counted";
    this.#problem.textContent = replyWasLost
      ? `The connection dropped. Your answer ${counted}.`
      : "This drill has gone on in another window, so that answer did not count.";
  }
}

/** @param {Feedback} feedback */
const recap = ({ right, recap }) =>
  el("p", { class: right ? "good" : "muted" }, `${right ? "✓" : "✗"} ${recap}`);

/** @param {Feedback} feedback */
function correction({ text, values }) {
  return el(
    "div",
    { class: "wrong" },
    coachNote(`✗ ${text}`),
    values.length > 0 && el("details", {}, el("summary", {}, "The figures"), valueBars(values)),
  );
}
