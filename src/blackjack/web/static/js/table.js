/** The table's view: it draws what the server asks, and sends what the player chooses. */
/** @import { Advice, Count, Move, Notice, State } from "./types.js" */
/** @import { Game } from "./game.js" */

import { attempt, LOST, patiently, Refusal, refusedAs, STALE } from "./api.js";
import { Betting } from "./betting.js";
import { CountQuestion, openSummary } from "./counting-table.js";
import { openChart, openRecap, openRules } from "./dialogs.js";
import { button, capitalised, el, fill, pressShortcut, refill } from "./dom.js";
import { Felt } from "./felt.js";
import { addressOf } from "./game.js";
import { asked, forget, isWaiting, wait } from "./input.js";
import { news } from "./leaving.js";
import { copyShare } from "./notice.js";
import { soundSwitch } from "./sounds.js";
import { showStanding } from "./standing.js";
import { Telling } from "./telling.js";
import { enterStop } from "./tour.js";
import { endVisit, noteProgress } from "./visit.js";

const NO_CARDS = { dealer: { cards: [], label: "", description: "" }, hands: [], active: null };
const leave = () => location.assign("#lobby");
/** @type {Record<string, [string, string]>} For each kind of game, the way to the others like it. */
const OTHERS_LIKE_IT = { tour: ["All stops", "#tour"], daily: ["Earlier days", "#days"] };

export class TableView {
  #game;
  #state;
  #felt = new Felt();
  #telling = new Telling(this.#felt);
  #heading = el("p", { class: "heading" });
  #sound = soundSwitch();
  #count = el("p", { class: "count", "aria-live": "polite" });
  #problem = el("p", { class: "problem", role: "alert" });
  #question = el("p", { class: "question", id: "question" });
  #controls = el("div", { class: "controls", role: "group", tabindex: -1 });
  #tools = el("nav", { class: "tools", "aria-label": "At the table" });
  /** @type {Map<string, HTMLButtonElement>} By name. A button that stays keeps its focus. */
  #buttons = new Map();
  /** @type {Betting | null} */
  #betting = null;
  #counting = false;
  #countQuestion = new CountQuestion((answer) => this.#send("counting/answer", { answer }));

  /** @param {Game} game @param {State} state */
  constructor(game, state) {
    this.#game = game;
    this.#state = state;
    this.#telling.pace = state.pace;
    if (state.tools.includes("tray")) this.#felt.useTray(state.decks);
    const parts = [this.#count, this.#telling.element, this.#problem, this.#controls, this.#tools];
    const dock = el("div", { class: "dock" }, ...parts);
    const table = el("div", { class: "table" }, this.#felt.element, dock);
    this.element = el("div", { class: "sitting" }, state.game && this.#heading, table);
  }

  shown() {
    // "#daily" gives way to the day's own address, so that midnight does not change the game.
    if (location.hash === "#daily")
      history.replaceState(null, "", `#${addressOf(this.#state.game)}`);
    this.#introduce(this.#state);
    for (const line of news.splice(0)) this.#telling.say(line);
    this.#settle(true);
  }

  hidden() {
    this.#telling.hurry();
    if (this.#state.tools.includes("summary") && location.hash === "#lobby") {
      attempt(this.#problem, () => openSummary(this.#game, { ifBegun: true }));
    }
    if (location.hash === "#table" || this.#state.game) return;
    attempt(this.#problem, () => openRecap(this.#game, endVisit(this.#state)));
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const key = event.key.toLowerCase();
    const { asking, other_moves } = this.#state;
    const isYesOrNo = ["deal", "chips"].includes(asking.kind);
    if (pressShortcut(this.element, event)) return true;
    if (key === "q" || (key === "n" && isYesOrNo)) leave();
    else if (key === "y" && asking.kind === "deal") this.#send("deal", {}, "deal");
    else if (asking.kind === "count") this.#countQuestion.take(event);
    else if (/^[\d.,$]$/.test(key) && event.target !== this.#betting?.input) {
      this.#betting?.input.focus();
      this.#betting?.input.select();
    }
    const isMove = other_moves.some((move) => move.key === key);
    if (isMove && asking.kind === "move") this.#play(key); // for the reason against it
    return isMove; // a late move must not land in the bet
  }

  /** @param {State} state */
  #introduce({ game, title, subtitle, briefing }) {
    this.#telling.clear();
    if (!game) this.#telling.say({ text: `${title}. ${subtitle}`, tone: "plain" });
    for (const line of briefing) this.#telling.say(line);
  }

  get #allMoves() {
    return [...this.#state.moves, ...this.#state.other_moves];
  }

  /** @param {string} key */
  #play(key) {
    const move = this.#allMoves.find((each) => each.key === key)?.move;
    this.#send("move", { move }, `move (${move})`);
  }

  /**
   * @param {string} route @param {object | Promise<object>} body
   * @param {string} what its name, for saying whether it was played if the reply is lost
   */
  async #send(route, body, what = "") {
    const before = this.#state;
    this.#telling.calm();
    const keys = this.#allMoves.map(({ key }) => key);
    wait(keys, () => this.#telling.hurry());
    await attempt(this.#problem, async () => {
      try {
        const sent = { revision: before.revision, ...(await body) };
        const { steps, state } = await this.#game.send(route, sent);
        noteProgress(before, state);
        if (state.rules !== before.rules || ["again", "counting/shoe"].includes(route))
          this.#introduce(state);
        // A player who stands in for one who sits out is seated before the deal.
        const seats = state.seats.length === before.seats.length ? before.seats : state.seats;
        await this.#telling.tell(steps, { ...before, seats });
        if (state.notice && steps.some(({ event }) => event)) {
          await this.#telling.leadUpTo(state.notice);
        }
        this.#take(state);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        await this.#recover(error, what);
      }
    });
    this.#settle(route !== "coach");
  }

  /** A bet that is being made lasts for as long as the game stands still. @param {State} state */
  #take(state) {
    const { revision, asking } = this.#state;
    if (state.revision !== revision || state.asking.kind !== asking.kind) this.#betting = null;
    this.#state = state;
  }

  /** After a refusal, find out how things stand. @param {Refusal} refusal @param {string} what */
  async #recover(refusal, what = "") {
    const before = this.#state;
    this.#take(await patiently(() => this.#game.read("state")));
    const movedOn = this.#state.revision !== before.revision;
    if (movedOn) this.#telling.clear();
    if (refusal.status !== LOST && refusal.status !== STALE) throw refusal;
    forget();
    if (refusal.status === STALE) return this.#telling.say({ text: refusal.message, tone: "bad" });
    if (!what) throw refusal;
    noteProgress(before, this.#state);
    const text = movedOn
      ? `The connection dropped, but your ${what} was played.`
      : `The connection dropped, and your ${what} was not played.`;
    this.#telling.say({ text, tone: "bad" });
  }

  /** Show the state at rest, and take whatever was entered early. @param {boolean} moveFocus */
  #settle(moveFocus) {
    if (!this.element.isConnected) return;
    const { table, asking, lettering, seats, notice, title, subtitle } = this.#state;
    fill(this.#heading, el("b", {}, title), " ", el("span", {}, subtitle));
    this.element.classList.toggle("with-side-bets", Boolean(this.#state.limits?.side_bets.length));
    this.#telling.present(notice, table);
    this.#question.textContent = asking.text;
    this.#controls.setAttribute("aria-label", asking.text || title);
    refill(this.#controls, this.#answers());
    refill(this.#tools, this.#toolButtons());
    this.#felt.letter(lettering);
    this.#felt.draw(table, { animate: true, boxes: this.#betting?.boxes, seats });
    showStanding(this.#state, table);
    const active = table.hands[table.active ?? -1];
    if (active) {
      this.#telling.announce(`${table.dealer.description} ${active.description} ${asking.text}`);
    }
    if (moveFocus) {
      // Focus never lands on a move by itself, so Enter cannot play one.
      this.#controls.focus({ preventScroll: true });
      this.#betting?.focus();
      this.#countQuestion.focus();
    }
    const { move, typed } = asked(`table ${asking.about}`);
    if (typed) this.#betting?.type(typed);
    if (move && asking.kind === "move") this.#play(move);
    else this.#showCount();
  }

  /** The controls that answer what is asked. @returns {HTMLElement[]} */
  #answers() {
    const { asking, moves, limits, notice } = this.#state;
    /** @param {string} label @param {string} key @param {() => unknown} action */
    const main = (label, key, action) => this.#button(label, key, "primary", action);
    /** @param {Move} move */
    const moveButton = ({ move, key }) =>
      this.#button(capitalised(move), key, `move ${move}`, () => this.#play(key));
    /** @param {boolean} go */
    const moveOn = (go) => () => this.#send("next-table", { go });
    const deal = () => this.#send("deal", {}, "deal");
    switch (asking.kind) {
      case "move":
        return [this.#question, ...moves.map(moveButton)];
      case "bet":
        this.#betting ??= limits && new Betting(this.#game, asking, limits, this.#bettingEvents());
        return this.#betting ? [this.#betting.element] : [];
      case "count":
        return [this.#countQuestion.asking(asking)];
      case "deal":
        return notice
          ? [main("New match", "Enter", deal)]
          : [this.#question, main("Deal", "Enter", deal)];
      case "next":
        return [main(asking.text, "Enter", deal)];
      case "chips":
        return [this.#question, main("Take new chips", "y", () => this.#send("fresh-stake", {}))];
      case "next table":
        return [
          this.#question,
          main("Change tables", "Enter", moveOn(true)),
          this.#button("Stay here", "", "", moveOn(false)),
        ];
      case "nothing":
        if (notice) return this.#waysOn(notice);
        return [this.#question, main("Choose another table", "Enter", leave)];
      default:
        return [this.#question];
    }
  }

  /** What an ending offers. @param {Notice} notice */
  #waysOn({ share, again, onward, onward_game }) {
    const copy = async () =>
      this.#telling.say({ text: await copyShare(this.#felt.overlay), tone: "good" });
    /** @param {string} label @param {() => unknown} action */
    const main = (label, action) => this.#button(label, "Enter", "primary wordy", action);
    const first = share
      ? main("Copy your result", copy)
      : onward
        ? main(onward, () => enterStop(onward_game, this.#problem))
        : main("Back to the menu", leave);
    return again
      ? [first, this.#button(again, "", "wordy", () => this.#send("again", {}))]
      : [first];
  }

  /** @returns {import("./betting.js").BettingEvents} */
  #bettingEvents() {
    return {
      deal: (body) => this.#send("deal", body, "bet"),
      changed: () => {
        const { table, seats } = this.#state;
        this.#felt.draw({ ...table, ...NO_CARDS }, { boxes: this.#betting?.boxes, seats });
      },
      // Half a bet is not yet a mistake, so this only keeps a complaint up to date.
      judged: (problem) => {
        if (this.#problem.textContent) this.#problem.textContent = problem;
      },
    };
  }

  #toolButtons() {
    const { coach, tools, asking, game } = this.#state;
    /** @param {string} label @param {string} key @param {() => unknown} action */
    const tool = (label, key, action) =>
      this.#button(label, key, "quiet", () => attempt(this.#problem, async () => action()));
    const coachButton = this.#button("Coach", "c", "quiet", () =>
      this.#send("coach", { mode: this.#state.next_coach }),
    );
    coachButton.firstChild?.replaceWith(`Coach: ${coach}`);
    const hint = tool("Hint", "?", () => this.#hint());
    hint.disabled = asking.kind !== "move" || coach === "off"; // it keeps its place in the row
    const shoe = this.#button("New shoe", "n", "quiet", () => this.#send("counting/shoe", {}));
    shoe.disabled = asking.kind === "move";
    const optional = {
      hint,
      coach: coachButton,
      count: tool("Count", "k", () => this.#switchCount()),
      peek: tool("Peek", "k", () => this.#peek()),
      summary: tool("Summary", "?", () => openSummary(this.#game)),
      shoe,
      chart: tool("Chart", "t", () => openChart(this.#game)),
    };
    const others = OTHERS_LIKE_IT[game.split(":")[0] ?? ""];
    const sitOut = this.#button("Sit out", "o", "quiet", () => this.#send("deal", { bet: "0" }));
    sitOut.disabled = asking.kind !== "bet";
    return [
      ...(tools.includes("tray") ? [sitOut] : []),
      ...Object.entries(optional).flatMap(([name, each]) => (tools.includes(name) ? [each] : [])),
      tool("Rules", "i", () => openRules(this.#game, this.#state.rules)),
      this.#sound,
      ...(others ? [tool(others[0], "", () => location.assign(others[1]))] : []),
      tool("Menu", "m", leave),
    ];
  }

  /** @param {string} label @param {string} key @param {string} className @param {() => unknown} action */
  #button(label, key, className, action) {
    const element = this.#buttons.get(label) ?? button(label, action, { key, className });
    this.#buttons.set(label, element);
    return element;
  }

  /** Ask about the hand on show. An answer that comes after it has gone is null. @param {string} route */
  async #askAbout(route) {
    const { revision } = this.#state;
    const isOnShow = () =>
      this.element.isConnected && !isWaiting() && this.#state.revision === revision;
    try {
      const reply = await this.#game.read(route, { revision });
      return isOnShow() ? reply : null;
    } catch (error) {
      if (!isOnShow()) return null;
      if (!refusedAs(error, STALE)) throw error;
      wait();
      await this.#recover(/** @type {Refusal} */ (error)).finally(() => this.#settle(true));
      return null;
    }
  }

  async #hint() {
    /** @type {Advice | null} */
    const advice = await this.#askAbout("hint");
    if (advice) this.#telling.advise(advice.text, advice.values, advice.figures);
  }

  async #peek() {
    /** @type {Count | null} */
    const count = await this.#askAbout("count");
    if (count) this.#telling.advise(count.text);
  }

  #switchCount() {
    this.#counting = !this.#counting;
    this.#showCount();
  }

  #showCount() {
    if (!this.#counting || !this.#state.tools.includes("count")) return fill(this.#count);
    this.#askAbout("count").then(
      (/** @type {Count | null} */ count) =>
        count && this.#counting && fill(this.#count, count.text),
      (/** @type {Error} */ error) => fill(this.#count, error.message),
    );
  }
}
