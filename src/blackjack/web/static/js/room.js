/** A room's table. All that it shows comes from the stream, in order, whoever made the move. */
/** @import { Advice, Room } from "./types.js" */
/** @import { RoomRoutes } from "./room-routes.js" */
/** @import { News } from "./room-stream.js" */

import { dialog } from "./dialogs.js";
import { byId, capitalised, el, fill, pressShortcut } from "./dom.js";
import { Felt } from "./felt.js";
import { asked, wait } from "./input.js";
import { attempt, LOST, refusedAs, STALE } from "./refusals.js";
import { RoomControls } from "./room-controls.js";
import { noteRematch, openEnding } from "./room-ending.js";
import { invitation } from "./room-invitation.js";
import { versionOf } from "./room-routes.js";
import { RoomStream } from "./room-stream.js";
import { isIn, RoomTools } from "./room-tools.js";
import { callBack, TurnStrip } from "./room-turn.js";
import { scrollable } from "./scrolling.js";
import { showStanding } from "./standing.js";
import { Telling } from "./telling.js";

const NO_CARDS = { dealer: { cards: [], label: "", description: "" }, hands: [], active: null };
const PURSE = "Chips";
const TIME_FOR_THE_LAST_HAND = 2500;
// Hurried steps are never painted, and a long sleep's worth of them would freeze a phone.
const MOST_STEPS_DRAWN = 200;

export class RoomView {
  #routes;
  #room;
  #heardAt = Date.now();
  #stream;
  #controls;
  #tools;
  #felt = new Felt();
  #telling = new Telling(this.#felt);
  #turn = new TurnStrip();
  #problem = el("p", { class: "problem", role: "alert" });
  #trouble = el("p", { class: "trouble", role: "alert" });
  #doneForYou = scrollable(el("p", { class: "pinned", role: "status" }));
  #gathered = el("p", { class: "gathered", "aria-live": "polite" });
  /** @type {News[]} The first is being shown. */
  #unseen = [];
  /** The version of the room that has this player's last action in it. */
  #awaited = 0;
  #question = "";
  /** Whether the last round has made way for a new bet. */
  #isSwept = false;
  #endingTimer = 0;

  /** @param {RoomRoutes} routes @param {Room} room */
  constructor(routes, room) {
    this.#routes = routes;
    this.#room = room;
    this.#stream = new RoomStream(routes, room, {
      news: (news) => this.#hear(news),
      trouble: (text) => this.#showTrouble(text),
      hidden: () => this.#telling.hurry(),
    });
    this.#controls = new RoomControls(routes, this.#problem, {
      send: (route, body) => this.#send(route, body),
      play: (key) => this.#play(key),
      betChanged: () => {
        this.#isSwept = true;
        this.#drawFelt();
      },
      showEnding: () => this.#showEnding(this.#room),
    });
    this.#tools = new RoomTools(routes, room, this.#problem, {
      hint: () => this.#hint(),
      sitOut: () => this.#send("bet", { bet: "0" }),
    });
    const parts = [this.#turn.element, this.#doneForYou, this.#telling.element];
    this.element = el(
      "div",
      { class: "table room" },
      this.#felt.element,
      room.steps === 0 && el("div", { class: "gathering" }, invitation(room), this.#gathered),
      el("div", { class: "notices" }, this.#trouble, this.#tools.reactions),
      el("div", { class: "dock" }, ...parts, this.#problem, this.#controls.element),
      this.#tools.bar.element,
    );
  }

  shown() {
    this.#telling.say({ text: this.#room.subtitle, tone: "plain" });
    this.#felt.letter(this.#room.lettering);
    this.element.classList.toggle("with-side-bets", Boolean(this.#room.limits?.side_bets.length));
    this.#settle();
    this.#showEnding(this.#room);
    this.#stream.start();
  }

  hidden() {
    this.#stream.stop();
    this.#turn.stop();
    this.#telling.hurry();
    clearTimeout(this.#endingTimer);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (event.key === "Escape") {
      this.#tools.bar.fold();
      this.#controls.element.focus({ preventScroll: true });
    }
    if (pressShortcut(this.element, event)) return true;
    this.#controls.betting?.take(event);
    const key = event.key.toLowerCase();
    const isMove = this.#room.other_moves.some((move) => move.key === key);
    if (isMove && this.#room.asking.kind === "move") this.#play(key); // for the reason against it
    return isMove;
  }

  get #allMoves() {
    return [...this.#room.moves, ...this.#room.other_moves];
  }

  /** @param {string} key */
  #play(key) {
    const move = this.#allMoves.find((each) => each.key === key)?.move;
    this.#send("move", { move });
  }

  #wait() {
    wait(() => this.#telling.hurry());
  }

  /** It answers the room in view. @param {string} route @param {object | Promise<object>} body */
  async #send(route, body = {}, { revision } = this.#room) {
    this.#wait();
    this.#awaited = Number.POSITIVE_INFINITY;
    this.#problem.classList.remove("behind");
    await attempt(this.#problem, async () => {
      try {
        const reply = await this.#routes.act(route, { ...(await body), revision });
        this.#controls.betPlaced();
        this.#awaited = versionOf(reply);
        this.#stream.expect(reply);
      } catch (error) {
        this.#awaited = 0;
        if (refusedAs(error, LOST) || refusedAs(error, STALE)) {
          this.#problem.classList.add("behind");
          this.#stream.reopen();
        }
        throw error;
      }
    });
    this.#settle();
  }

  /** A page with no stream cannot wait for it, or nothing would answer a tap. @param {string} text */
  #showTrouble(text) {
    if (this.#trouble.textContent !== text) this.#trouble.textContent = text;
    if (!text || !Number.isFinite(this.#awaited)) return;
    this.#awaited = 0;
    this.#settle();
  }

  /** @param {News} news */
  async #hear(news) {
    if (document.hidden) callBack(news.room, this.#unseen.at(-1)?.room ?? this.#room);
    if (this.#unseen.push(news) > 1) {
      if (news.steps.length > 0) this.#telling.hurry();
      return;
    }
    for (let next = this.#unseen[0]; next && this.element.isConnected; next = this.#unseen[0]) {
      if (next.steps.length > 0) await this.#tell(next);
      this.#take(next);
      this.#unseen.shift();
    }
    this.#settle();
  }

  /** @param {News} news */
  async #tell({ steps, room, isLate }) {
    const before = this.#room;
    const isBehind = isLate || this.#unseen.slice(1).some((later) => later.steps.length > 0);
    // A hidden tab's timers may run only once a minute.
    if (isBehind || document.hidden) this.#telling.hurry();
    else this.#telling.calm();
    // The buttons stay in place for the next move on the same hand.
    if (before.moves.length > 0 && room.asking.about === before.asking.about) this.#wait();
    else this.#controls.clear();
    if (!isLate) this.#problem.textContent = ""; // or it may say that this page was behind
    this.#isSwept = false;
    this.#endGathering();
    const newcomers = room.seats.filter(
      (seat) => !before.seats.some(({ name }) => name === seat.name),
    );
    const seated = { ...before, purse: PURSE, seats: [...before.seats, ...newcomers] };
    for (const step of steps.slice(-MOST_STEPS_DRAWN)) {
      this.#turn.follow(step, room);
      await this.#telling.tell([step], seated);
    }
  }

  /** @param {News} news */
  #take({ steps, room, at }) {
    const before = this.#room;
    const hasGap = room.steps !== before.steps + steps.length;
    const isRematch = before.standings && !room.standings;
    if (isRematch) noteRematch();
    if (hasGap || isRematch) this.#telling.clear();
    if (hasGap) this.#isSwept = false;
    if (room.standings && !before.standings) {
      this.#endingTimer = setTimeout(() => this.#showEnding(room), TIME_FOR_THE_LAST_HAND);
    }
    [this.#room, this.#heardAt] = [room, at];
  }

  /** Show the room at rest, unless there is more to come. */
  #settle() {
    const room = this.#room;
    if (!this.element.isConnected || this.#unseen.length > 0) return;
    if (versionOf(room) < this.#awaited) return;
    const { table, asking } = room;
    if (room.steps > 0) this.#endGathering();
    this.#showGathered();
    if (this.#doneForYou.textContent !== room.done_for_you)
      fill(this.#doneForYou, room.done_for_you);
    this.#controls.show(room);
    this.#tools.show(room);
    this.#drawFelt();
    showStanding({ ...room, purse: PURSE }, table);
    this.#turn.show(room, this.#heardAt);
    const question = asking.kind === "move" ? `${asking.about} ${room.steps}` : asking.kind;
    if (question !== this.#question) this.#ask();
    this.#question = question;
    asked(`room ${question}`);
  }

  /** A new question takes the focus only if it rests nowhere else. */
  #ask() {
    const { table, asking } = this.#room;
    const hand = table.hands[table.active ?? -1];
    if (hand && asking.kind === "move") {
      this.#telling.announce(`${table.dealer.description} ${hand.description} ${asking.text}`);
    }
    const { element, betting } = this.#controls;
    const resting = [document.body, byId("view"), element];
    if (dialog.open || !resting.some((part) => part === document.activeElement)) return;
    element.focus({ preventScroll: true });
    betting?.focus();
  }

  #drawFelt() {
    const { table, seats, players, limits } = this.#room;
    const noted = seats.map((seat) => {
      const player = players.find(({ name }) => name === seat.name);
      const isChoosing = player?.is_awaited && table.active === null;
      return {
        ...seat,
        note: player?.note || (isChoosing ? (limits ? "to bet" : "not ready") : ""),
      };
    });
    const options = { animate: true, boxes: this.#controls.betting?.boxes, seats: noted };
    this.#felt.draw(this.#isSwept ? { ...table, ...NO_CARDS } : table, options);
    this.element.classList.toggle(
      "watching",
      seats.every(({ name }) => name),
    );
  }

  #showGathered() {
    const people = this.#room.players.filter((each) => !each.is_computer);
    const names = new Intl.ListFormat("en-GB").format(people.map(({ name }) => name));
    const text =
      people.length > 1
        ? `${names} are here. The cards come when all are ready.`
        : "Wait here for your friends, or start and let them join later.";
    if (this.#gathered.textContent !== text) fill(this.#gathered, text);
  }

  #endGathering() {
    this.#gathered.parentElement?.remove();
  }

  /** @param {Room} room */
  #showEnding(room) {
    clearTimeout(this.#endingTimer);
    const rematch = () => this.#room.standings && this.#send("rematch", {}, room);
    if (room.standings) openEnding(room.standings, room, isIn(room) ? rematch : null);
  }

  async #hint() {
    const { steps } = this.#room;
    /** @type {Advice} */
    const { text, values, figures } = await this.#routes.read("hint");
    const isOnShow =
      this.#room.steps === steps && this.#unseen.every((each) => each.room.steps === steps);
    /** @type {[string, number, string][]} */
    const rows = values.map(({ move, value, label }) => [capitalised(move), value, label]);
    if (isOnShow) this.#telling.advise(text, rows, figures);
  }
}
