/** The player's past rounds, a page at a time. */
/** @import { PastRound, RoundsPage } from "./types.js" */

import { attempt, call } from "./api.js";
import { card } from "./cards.js";
import { coachNote } from "./coach.js";
import { button, el, fill, form } from "./dom.js";

/** @param {string[]} codes */
const cards = (codes) => el("span", { class: "cards" }, ...codes.map(card));

/** @param {PastRound} round */
function pastRound(round) {
  const { number, at, table, rules, dealer, hands, description, bet, result, moves } = round;
  return el(
    "details",
    { class: "round" },
    el(
      "summary",
      {},
      el("span", { class: "muted" }, `#${number}`),
      el(
        "span",
        { class: "dealt", role: "img", "aria-label": description },
        ...hands.map(cards),
        "v",
        cards(dealer),
      ),
      bet && el("span", { class: "muted" }, bet),
      el("b", {}, result),
      moves.some((move) => move.is_mistake) && el("span", { class: "bad" }, "mistake"),
    ),
    ...round.payouts.map((payout) => el("p", {}, payout)),
    ...moves.map(({ text, values }) => coachNote(text, values)),
    at && moves.length === 0 && el("p", {}, "There was no move to make."),
    at && el("p", { class: "muted" }, `${new Date(at).toLocaleString()}. Table: ${table}.`),
    rules && el("details", { class: "muted" }, el("summary", {}, "Its rules in short"), rules),
  );
}

export class PastRounds {
  /** @type {RoundsPage[]} The pages turned so far, so that there is a way back. */
  #trail;
  #title = el("h3", { tabindex: -1 });
  #list = el("div");
  #turns = el("div", { class: "links" });
  #problem = el("p", { class: "problem", role: "alert" });
  #onlyMistakes = el(
    "select",
    {},
    el("option", { value: "false" }, "All rounds"),
    el("option", { value: "true" }, "Only mistakes"),
  );

  /** @param {PastRound[]} latest @param {number} rounds how many there are in all */
  constructor(latest, rounds) {
    const earliest = latest.at(-1)?.number ?? 1;
    this.#trail = [
      { title: "Recent rounds", rounds: latest, older: earliest > 1 ? earliest : null },
    ];
    this.#onlyMistakes.addEventListener("change", () => this.#fetch(rounds + 1, []));
    const number = el("input", { type: "number", min: 1, max: rounds, required: true });
    const goTo = () => this.#fetch(Number(number.value) + 1, this.#trail);
    this.element = el(
      "section",
      { class: "panel wide rounds" },
      this.#title,
      el("label", {}, "Show", this.#onlyMistakes),
      this.#list,
      this.#turns,
      earliest > 1 &&
        form(goTo, "links", el("label", {}, "From round", number), el("button", {}, "Go")),
      this.#problem,
    );
    this.#show();
  }

  /** @param {number} before @param {RoundsPage[]} trail */
  #fetch(before, trail) {
    const mistakes = this.#onlyMistakes.value;
    return attempt(this.#problem, async () => {
      const page = await call(`record/rounds?before=${before}&mistakes=${mistakes}`);
      if (mistakes === this.#onlyMistakes.value) this.#turnTo([...trail, page]);
    });
  }

  /** @param {RoundsPage[]} trail */
  #turnTo(trail) {
    this.#trail = trail;
    this.#show();
    if (document.activeElement !== this.#onlyMistakes) this.#title.focus();
  }

  #show() {
    const trail = this.#trail;
    const { title, rounds, older } = /** @type {RoundsPage} */ (trail.at(-1));
    fill(this.#title, title);
    fill(this.#list, ...rounds.map(pastRound));
    fill(
      this.#turns,
      trail.length > 1 && button("Newer", () => this.#turnTo(trail.slice(0, -1))),
      older !== null && button("Older", () => this.#fetch(older, trail)),
    );
  }
}
