/** A screen with a felt: the steps are shown, and then what is asked. */
/** @import { Felt as FeltData, Prompt, Screen } from "./types.js" */
/** @import { Sender } from "./actions.js" */

import { addressOf, given } from "./actions.js";
import { AnswerField } from "./answer-field.js";
import { Betting } from "./betting.js";
import { open } from "./dialogs.js";
import { button, el, fill, hasMouse, refill } from "./dom.js";
import { Felt } from "./felt.js";
import { show } from "./host.js";
import { copyShare } from "./notice.js";
import { answerWith, OfferButtons, pressKey } from "./offers.js";
import { drawParts } from "./parts/all.js";
import { scrollable } from "./scrolling.js";
import { showStanding } from "./standing.js";
import { Telling } from "./telling.js";
import { Tools } from "./tools.js";

const NO_CARDS = { dealer: { cards: [], label: "", description: "" }, hands: [], active: null };
const TOOLS_IN_VIEW = ["m", "?"]; // by key: the way back, and help

/** @param {Screen} screen */
const feltOf = ({ felt }) => /** @type {FeltData} */ (felt);

export class TableView {
  #sender;
  #buttons;
  #field;
  #felt = new Felt();
  #telling;
  #heading = el("p", { class: "heading" });
  #pinned = scrollable(el("p", { class: "pinned", "aria-live": "polite" }));
  #question = el("p", { class: "question", id: "question" });
  #controls = el("div", { class: "controls", role: "group", tabindex: -1 });
  #tools = new Tools("At the table");
  #copy = button("Copy your result", () => this.#copyShare(), { className: "wordy" });
  /** @type {Betting | null} */
  #betting = null;
  problem = el("p", { class: "problem", role: "alert" });

  /** @param {Screen} screen @param {Sender} sender */
  constructor(screen, sender) {
    this.screen = screen;
    this.#sender = sender;
    this.#buttons = new OfferButtons(sender);
    const send = (/** @type {string} */ answer) => answerWith(answer, this.screen, sender);
    this.#field = new AnswerField(send, { isTheQuestion: true });
    this.#telling = new Telling(this.#felt, ({ title, parts }) =>
      open(title, ...drawParts(parts, sender)),
    );
    const { has_tray, decks } = feltOf(screen);
    if (has_tray) this.#felt.useTray(decks);
    const parts = [this.#pinned, this.#telling.element, this.problem, this.#controls];
    const table = el(
      "div",
      { class: "table" },
      this.#felt.element,
      el("div", { class: "dock" }, ...parts),
      this.#tools.element,
    );
    this.element = el("div", { class: "with-heading" }, this.#hasHeading && this.#heading, table);
  }

  /** @param {Screen} screen */
  fits({ felt, address }) {
    return felt !== null && address.fields.game === this.screen.address.fields.game;
  }

  /** The next steps take their time, unless what this returns is called. */
  calm() {
    this.#telling.calm();
    return () => this.#telling.hurry();
  }

  hidden() {
    this.#telling.hurry();
  }

  /** @param {Screen} screen */
  async update(screen) {
    const [before, felt] = [feltOf(this.screen), feltOf(screen)];
    const isSameQuestion =
      this.screen !== screen && screen.prompt?.about === this.screen.prompt?.about;
    if (!isSameQuestion || felt.subtitle !== before.subtitle) this.#betting = null;
    if (felt.is_arrival) this.#introduce(screen);
    this.#telling.pace = felt.pace;
    // A player who stands in for one who sits out is seated before the deal.
    const seats = felt.seats.length === before.seats.length ? before.seats : felt.seats;
    const standing = { ...(felt.is_arrival ? felt : { ...before, seats }), name: screen.name };
    await this.#telling.tell(felt.steps, standing);
    if (felt.notice && felt.steps.some(({ event }) => event))
      await this.#telling.leadUpTo(felt.notice);
    if (!this.element.isConnected) return;
    // A deal on arrival clears the log, and the briefing has yet to be read.
    if (felt.is_arrival && felt.steps.length > 0) this.#brief(screen);
    for (const line of screen.news) this.#telling.say(line);
    this.screen = screen;
    const keepsFocus = isSameQuestion && this.#tools.element.contains(document.activeElement);
    this.#settle(!isSameQuestion || felt.is_arrival || felt.steps.some(({ event }) => event));
    if (!keepsFocus) this.#focus();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (event.key === "Escape") {
      this.#tools.fold();
      this.#controls.focus({ preventScroll: true });
    }
    if (pressKey(event, this.element, this.screen, this.#sender)) return true;
    this.#field.take(event);
    this.#betting?.take(event);
    return false;
  }

  /** The usual table has none, to leave a small phone's height to the cards. */
  get #hasHeading() {
    return Boolean(this.screen.address.fields.game);
  }

  /** @param {Screen} screen */
  #introduce(screen) {
    const { lettering, limits, subtitle } = feltOf(screen);
    this.#telling.clear();
    this.#felt.letter(lettering);
    this.element.classList.toggle("with-side-bets", Boolean(limits?.side_bets.length));
    if (!this.#hasHeading)
      this.#telling.say({ text: `${screen.title}. ${subtitle}`, tone: "plain" });
    if (feltOf(screen).steps.length === 0) this.#brief(screen);
  }

  /** Its sections hold what the felt makes plain. @param {Screen} screen */
  #brief({ parts }) {
    const lines = parts.filter((part) => part.kind === "paragraph");
    const advice = lines.findLast(({ tone }) => tone === "coach");
    for (const line of lines) if (line !== advice) this.#telling.say(line);
    if (advice) this.#telling.advise(advice.text);
  }

  /** @param {boolean} isNew whether there is a new question to read out */
  #settle(isNew) {
    const { title, prompt, offers, name } = this.screen;
    const felt = feltOf(this.screen);
    const { table, seats, notice, subtitle, pinned } = felt;
    fill(this.#heading, el("b", {}, title), " ", el("span", {}, subtitle));
    if (this.#pinned.textContent !== pinned) fill(this.#pinned, pinned);
    this.#telling.present(notice, table);
    this.#controls.setAttribute("aria-label", prompt?.text || title);
    refill(this.#controls, [
      ...(prompt ? this.#asking(prompt) : []),
      ...(notice?.share ? [this.#copy] : []),
      ...this.#buttons.of(offers.filter(({ style }) => style !== "quiet")),
    ]);
    this.#showTools();
    this.#felt.draw(table, { animate: true, boxes: this.#betting?.boxes, seats });
    showStanding({ ...felt, name }, table);
    const active = table.hands[table.active ?? -1];
    if (active && isNew) {
      this.#telling.announce(`${table.dealer.description} ${active.description} ${prompt?.text}`);
    }
  }

  #showTools() {
    const tools = this.screen.offers.filter(({ style }) => style === "quiet");
    const inView = TOOLS_IN_VIEW.flatMap((key) => tools.filter((tool) => tool.key === key));
    const folded = tools.filter((tool) => !inView.includes(tool));
    this.#tools.show(this.#buttons.of(inView), this.#buttons.of(folded));
  }

  /** Focus never lands on a move by itself, so Enter cannot play one. */
  #focus() {
    this.#controls.focus({ preventScroll: true });
    this.#betting?.focus();
    if (hasMouse()) this.#field.focus(); // a phone's keyboard would cover the cards
  }

  /** @param {Prompt} prompt @returns {HTMLElement[]} */
  #asking(prompt) {
    const { limits, side_bets, notice } = feltOf(this.screen);
    if (prompt.takes === "bet" && limits) {
      this.#betting ??= new Betting(prompt.usual, side_bets, limits, this.#bettingEvents());
      return [this.#betting.element];
    }
    if (prompt.takes !== "key") return this.#field.asking(prompt);
    this.#question.textContent = prompt.text;
    return prompt.text && !notice ? [this.#question] : [];
  }

  /** @returns {import("./betting.js").BettingEvents} */
  #bettingEvents() {
    /** @param {"action" | "check"} which @param {string} answer */
    const actionFor = (which, answer) =>
      given(this.screen.prompt?.[which] ?? this.screen.address, { answer });
    return {
      read: async (text) => {
        const checked = await show(addressOf(actionFor("check", text)));
        const { placed, side_bets: side } = feltOf(checked);
        return { amounts: placed, side, problem: checked.news[0]?.text ?? "" };
      },
      deal: (bet) => {
        const typed = this.#betting?.input.value.trim().toLowerCase();
        const offer = this.screen.offers.find(
          ({ key, is_enabled }) => is_enabled && key && key === typed,
        );
        if (!offer) return this.#sender.send(async () => actionFor("action", await bet), "bet");
        this.#betting?.undo();
        return this.#sender.take(offer);
      },
      changed: () => {
        const { table, seats } = feltOf(this.screen);
        this.#felt.draw({ ...table, ...NO_CARDS }, { boxes: this.#betting?.boxes, seats });
      },
      // Half a bet is not yet a mistake, so this only keeps a complaint up to date.
      judged: (problem) => {
        if (this.problem.textContent) this.problem.textContent = problem;
      },
    };
  }

  async #copyShare() {
    this.#telling.say({ text: await copyShare(this.#felt.overlay), tone: "good" });
  }
}
