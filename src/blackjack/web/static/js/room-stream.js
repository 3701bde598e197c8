/**
 * Following a room, through sleep, lost networks and restarts.
 *
 * Steps are handed on only with the room that follows them, and a new stream starts from that room.
 * So wherever a stream breaks, no step is lost or given twice. It is read with `fetch`, because
 * EventSource can neither say whose page this is nor give the reason for a refusal.
 */
/** @import { Room, Step } from "./types.js" */
/** @import { RoomRoutes } from "./room-routes.js" */

/**
 * `isLate` if the steps happened while the page was not following. `at` is when the news came.
 * @typedef {{steps: Step[], room: Room, isLate: boolean, at: number}} News
 * @typedef {{news: (news: News) => void, trouble: (text: string) => void,
 *   hidden: () => void}} StreamEvents
 */

import { NO_PLAYER, OTHER_PLAYER, Refusal } from "./refusals.js";
import { versionOf } from "./room-routes.js";
import { isIn } from "./room-tools.js";

// In milliseconds. The server pings every two seconds.
const LONGEST_SILENCE = 5000;
const LONGEST_LAG = 2000;
const [FIRST_RETRY, SLOWEST_RETRY] = [500, 5000];
const NOT_FOUND = 404;
const LOST = "The connection is lost. Your seat is kept. Trying again…";

export class RoomStream {
  #routes;
  #events;
  #latest;
  #connection = new AbortController();
  #listening = new AbortController();
  #timer = 0;
  #retry = FIRST_RETRY;
  /** Whether the stream has lasted until a ping. */
  #isProven = false;

  /** @param {RoomRoutes} routes @param {Room} room where to start @param {StreamEvents} events */
  constructor(routes, room, events) {
    this.#routes = routes;
    this.#latest = room;
    this.#events = events;
  }

  start() {
    const { signal } = this.#listening;
    addEventListener("online", () => this.reopen(), { signal });
    document.addEventListener("visibilitychange", () => this.#heedVisibility(), { signal });
    this.reopen();
  }

  stop() {
    this.#listening.abort();
    this.#close();
  }

  /** A reply that the stream does not soon match shows that it is dead. @param {Room} reply */
  expect(reply) {
    if (versionOf(reply) > versionOf(this.#latest)) this.#reopenIn(LONGEST_LAG);
  }

  async reopen() {
    this.#close();
    if (this.#listening.signal.aborted) return;
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    if (!this.#isWanted) return;
    this.#isProven = false;
    const failure = await this.#follow(signal).catch((error) => error);
    if (signal.aborted) return;
    const isRefused = failure instanceof Refusal;
    if (isRefused && [NO_PLAYER, OTHER_PLAYER, NOT_FOUND].includes(failure.status)) {
      this.stop();
      dispatchEvent(new Event("outdated"));
      return;
    }
    this.#events.trouble(isRefused ? failure.message : LOST);
    if (this.#isProven)
      this.reopen(); // with no timer, which a hidden tab would put off
    else this.#reopenIn(isRefused ? SLOWEST_RETRY : this.#retry);
    this.#retry = Math.min(2 * this.#retry, SLOWEST_RETRY);
  }

  #close() {
    clearTimeout(this.#timer);
    this.#connection.abort();
  }

  /** @param {number} milliseconds */
  #reopenIn(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.reopen(), milliseconds);
  }

  /** A browser allows six connections to a host, so a hidden tab keeps one only for a player. */
  get #isWanted() {
    return !document.hidden || isIn(this.#latest);
  }

  /** A phone that slept has a dead stream, and no word of that. */
  #heedVisibility() {
    if (document.hidden) this.#events.hidden();
    if (!document.hidden || !this.#isWanted) this.reopen();
  }

  /** A network can be cut with the socket left open. */
  #awaitSignOfLife() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#events.trouble(LOST);
      this.reopen();
    }, LONGEST_SILENCE);
  }

  /** @param {AbortSignal} signal */
  async #follow(signal) {
    this.#awaitSignOfLife();
    const response = await fetch(`api/v1/${this.#routes.path}/events?after=${this.#latest.steps}`, {
      signal,
      cache: "no-store",
      headers: { "Blackjack-Player": this.#latest.player },
    });
    if (!response.ok || !response.body) {
      throw new Refusal((await response.json()).detail, response.status);
    }
    /** @type {Step[]} */
    const steps = [];
    let isLate = true;
    for await (const { name, data } of eventsIn(response.body)) {
      if (signal.aborted) return;
      this.#awaitSignOfLife();
      if (name === "gone") throw new Refusal(data.detail, NOT_FOUND);
      if (name === "ping") this.#isProven = true;
      if (name === "step") steps.push(data);
      if (name !== "room") continue;
      this.#latest = data;
      this.#retry = FIRST_RETRY;
      this.#events.trouble("");
      this.#events.news({ steps: steps.splice(0), room: data, isLate, at: Date.now() });
      isLate = false;
    }
  }
}

/** Server-sent events, each with one line of JSON. @param {NonNullable<Response["body"]>} body */
async function* eventsIn(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const blocks = (unfinished + chunk.value).split("\n\n");
    unfinished = blocks.pop() ?? "";
    for (const block of blocks) {
      const [, name, json] = block.match(/^event: (\w+)\ndata: ([^\n]*)/m) ?? [];
      if (name && json) yield { name, data: JSON.parse(json) };
    }
  }
}
