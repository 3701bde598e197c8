/** The menu, and the choice of table. */
/** @import { Lobby, Preset, State } from "./types.js" */
/** @import { Child, View } from "./dom.js" */

import { attempt } from "./api.js";
import { card } from "./cards.js";
import { openRules } from "./dialogs.js";
import { button, capitalised, el, form, pressShortcut } from "./dom.js";
import { Game } from "./game.js";
import { leaveAfter, news } from "./leaving.js";
import { nextStep } from "./practice.js";
import { friendsTile } from "./room-making.js";

const KEPT = "Finish this hand first. The table that you chose comes next.";

/** @param {string[]} codes */
export const fanOf = (codes) => el("div", { class: "fan" }, ...codes.map(card));

/** @param {Game} game @param {string} rules @param {number} others */
async function sitAt(game, rules, others) {
  /** @type {State} */
  const { revision } = await game.read("state");
  const { steps, state } = await game.send("table", { rules, others, revision, after_hand: true });
  news.push(...steps.flatMap(({ line }) => line ?? []));
  const isThere = state.rules === rules && state.seats.length === others + 1;
  if (state.asking.kind === "move" && !isThere) news.push({ text: KEPT, tone: "plain" });
  return "table";
}

/** @param {number} most @param {number} chosen */
function companyChoice(most, chosen) {
  const options = Array.from({ length: most + 1 }, (_, count) =>
    el("option", { value: count, selected: count === chosen }, count ? String(count) : "None"),
  );
  return el("select", { id: "others" }, ...options);
}

/** @param {Lobby} lobby @param {State} state @returns {View} */
export function lobbyView(lobby, state) {
  const game = new Game();
  const problem = el("p", { class: "problem", role: "alert" });
  const others = companyChoice(lobby.most_others, state.seats.length - 1);
  /** @param {string} rules */
  const sit = (rules) => leaveAfter(problem, () => sitAt(game, rules, Number(others.value)));
  /** @param {string} rules @param {string | undefined} key @param {Child[]} content */
  const tile = (rules, key, ...content) => {
    const element = button("", () => sit(rules), { key, className: "tile" });
    element.prepend(...content.flatMap((child) => (child ? [child] : [])));
    return element;
  };
  /** @param {Preset} table @param {string} title */
  const casinoTile = ({ rules, blurb }, title) =>
    tile(
      rules,
      undefined,
      el("strong", {}, title),
      el("span", {}, capitalised(blurb)),
      rules === state.casino_rules && el("em", {}, "Your last table"),
    );
  const tiles = [
    ...lobby.tables.map((each) =>
      casinoTile(each, each.name.split("-").map(capitalised).join(" ")),
    ),
    ...lobby.own_tables.map((each) => casinoTile(each, each.name || "Your own table")),
  ];
  const own = el("input", {
    id: "own",
    value: lobby.own_tables.find(({ name }) => !name)?.rules ?? "",
    placeholder: "2D S17 LS 10-200",
    autocomplete: "off",
    maxlength: 200,
  });

  /** @type {Record<string, () => unknown>} The menu's choices that are not tables. */
  const actions = {
    rules: () => attempt(problem, () => openRules(game, state.rules)),
    practice: () => location.assign("#practice"),
    record: () => location.assign("#record"),
  };
  const links = lobby.menu.map(({ choice, label, key }) => {
    const action = actions[choice];
    return action && button(label, action, { key });
  });
  const [classic, casino] = ["classic", "casino"].map((wanted) =>
    lobby.menu.find(({ choice }) => choice === wanted),
  );

  const element = el(
    "div",
    { class: "page lobby" },
    el("h2", {}, state.greeting),
    !lobby.saving && el("p", { class: "bad" }, "This server is not saving games."),
    nextStep(lobby.next_step, problem),
    el(
      "div",
      { class: "links" },
      ...links,
      el("a", { href: "#name" }, lobby.public ? "Change player or name" : "Change player"),
    ),
    state.asking.kind === "move" &&
      el(
        "p",
        { class: "links" },
        "You left a hand unfinished, and it comes first.",
        el("a", { href: "#table" }, "Finish it"),
      ),
    el(
      "p",
      { class: "links" },
      el("label", { for: "others" }, "Computer players at your table"),
      others,
    ),
    tile(
      lobby.classic.rules,
      classic?.key,
      fanOf(["Kh", "As"]),
      el("strong", {}, classic?.label),
      el("span", {}, "One deck. Hit or stand against the dealer. First to ten."),
    ),
    friendsTile(),
    el("h3", {}, casino?.label, el("kbd", { "aria-hidden": "true" }, casino?.key)),
    el("div", { class: "tiles" }, ...tiles),
    form(
      () => sit(own.value),
      "field",
      el("label", { for: "own" }, "Or write your own rules"),
      own,
      el("button", {}, "Sit down"),
    ),
    problem,
  );
  /** @param {KeyboardEvent} event */
  const key = (event) => {
    if (event.target === own || event.target === others) return false;
    if (event.key !== casino?.key) return pressShortcut(element, event);
    (tiles.find((each) => each.querySelector("em")) ?? tiles[0])?.focus();
    return true;
  };
  return { element, key };
}
