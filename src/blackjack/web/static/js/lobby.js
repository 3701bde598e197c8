/** The menu, and the choice of table. */
/** @import { Lobby, Preset, State } from "./types.js" */
/** @import { Child, View } from "./dom.js" */

import { attempt } from "./api.js";
import { card } from "./cards.js";
import { openRules } from "./dialogs.js";
import { button, capitalised, el, pressShortcut, tile } from "./dom.js";
import { Game } from "./game.js";
import { leaveAfter } from "./leaving.js";
import { goTo, nextStep } from "./practice.js";
import { seating } from "./seating.js";

/** @param {string[]} codes */
export const fanOf = (codes) => el("div", { class: "fan" }, ...codes.map(card));

/** @param {string} title @param {string} about @param {string | false} remark */
const wording = (title, about, remark = false) => [
  el("strong", {}, title),
  " ",
  el("span", {}, about),
  remark && el("em", {}, remark),
];

/** @param {Lobby} lobby @param {State} state @returns {View} */
export function lobbyView(lobby, state) {
  const problem = el("p", { class: "problem", role: "alert" });
  const company = seating(lobby, state);
  /** @param {string} rules */
  const sit = (rules) => leaveAfter(problem, () => company.sit(rules));
  /** @param {string} wanted */
  const entry = (wanted) => lobby.menu.find(({ choice }) => choice === wanted);

  /** @param {Preset} table */
  const casinoTile = ({ rules, title, blurb }) =>
    tile(
      () => sit(rules),
      wording(title, capitalised(blurb), rules === state.casino_rules && "Your last table"),
    );
  const named = lobby.own_tables.filter(({ name }) => name).map(({ rules }) => rules);
  const own = lobby.own_tables.filter(({ name, rules }) => name || !named.includes(rules));
  const tables = [...lobby.tables, ...own].map(casinoTile);

  /** @type {Record<string, (choice: string) => unknown>} The choices that have no view of their own. */
  const actions = {
    classic: () => sit(lobby.classic.rules),
    rules: () => attempt(problem, () => openRules(new Game(), state.rules)),
    casino: () => (tables.find((each) => each.querySelector("em")) ?? tables[0])?.focus(),
  };
  /** @param {string} choice */
  const go = (choice) => (actions[choice] ?? goTo)(choice);
  const suggested = lobby.next_step?.choice ?? "";
  /** @param {string} choice @param {string} about @param {Child} picture */
  const invitation = (choice, about, picture = null) => {
    const { label = "", key } = entry(choice) ?? {};
    const words = wording(label, about, choice === suggested && "Your next step");
    return tile(() => go(choice), [picture, ...words], key);
  };
  /** @param {string[]} choices */
  const buttons = (...choices) =>
    choices
      .flatMap((choice) => entry(choice) ?? [])
      .map(({ choice, label, key }) => button(label, () => go(choice), { key }));
  const casino = entry("casino");

  const element = el(
    "div",
    { class: "page lobby" },
    el("h2", {}, state.greeting),
    !lobby.saving && el("p", { class: "bad" }, "This server is not saving games."),
    state.asking.kind === "move" &&
      el(
        "p",
        { class: "links" },
        "You left a hand unfinished.",
        el("a", { href: "#table" }, "Finish it"),
      ),
    invitation("classic", "One deck. Hit or stand. First to ten wins.", fanOf(["Kh", "As"])),
    el(
      "div",
      { class: "tiles" },
      invitation("tour", "Learn the game, one idea at a time."),
      invitation("daily", "Ten hands, the same for everyone."),
    ),
    tile(
      () => go("friends"),
      wording("Play with friends", "Up to seven at one table, each on their own phone."),
    ),
    !["classic", "tour"].includes(suggested) && nextStep(lobby.next_step, problem, go),
    el("div", { class: "links choices" }, ...buttons("practice", "record", "rules")),
    el("h3", {}, casino?.label, el("kbd", { "aria-hidden": "true" }, casino?.key)),
    el(
      "div",
      { class: "tiles tables" },
      ...tables,
      tile(() => go("own-table"), wording("Make your own", "Choose each rule")),
    ),
    problem,
    company.element,
    el("a", { href: "#name" }, lobby.public ? "Change player or name" : "Change player"),
    el("h3", {}, "For card counters"),
    el(
      "div",
      { class: "links" },
      ...buttons("counting"),
      !lobby.public && el("a", { href: "#plan" }, "Plan your bets"),
    ),
  );
  /** @param {KeyboardEvent} event */
  const key = (event) => {
    if (event.target instanceof HTMLSelectElement) return false;
    if (event.key !== casino?.key) return pressShortcut(element, event);
    go("casino");
    return true;
  };
  return { element, key, shown: () => location.hash === "#casino" && go("casino") };
}
