/** The name, and the choice of table. */
/** @import { Lobby, Problem, State, View } from "./types.js" */
/** @import { Child } from "./dom.js" */

import { attempt, call, Refusal } from "./api.js";
import { card } from "./cards.js";
import { openRules } from "./dialogs.js";
import { button, capitalised, el, fill, form, pressShortcut } from "./dom.js";
import { nextStep } from "./practice.js";

/** @param {string[]} codes */
const fanOf = (codes) => el("div", { class: "fan" }, ...codes.map(card));

/** @param {string} usualName @param {Problem | null} trouble @returns {View} */
export function nameView(usualName, trouble) {
  const input = el("input", {
    id: "name",
    value: usualName,
    autocomplete: "nickname",
    maxlength: 200,
  });
  const problem = el("p", { class: "problem", role: "alert" });
  const offered = el("p");
  /** @param {string} name @param {string} offer */
  const showOffer = (name, offer) =>
    fill(offered, offer && `${offer} `, offer && button("Drop the hand", () => enter(name, true)));
  const enter = (name = input.value, drop_damaged_hand = false) =>
    attempt(problem, async () => {
      try {
        await call("player", { name, drop_damaged_hand });
      } catch (error) {
        if (error instanceof Refusal) showOffer(name, error.offer);
        throw error;
      }
      history.replaceState(null, "", "#");
      dispatchEvent(new Event("outdated"));
    });
  fill(problem, trouble?.detail);
  showOffer(usualName, trouble?.offer ?? "");
  const element = el(
    "div",
    { class: "page welcome" },
    fanOf(["Qd", "Kc", "Jh", "As"]),
    el("h2", {}, "Welcome to Blackjack"),
    el("p", {}, "A fair game, and a coach that knows the exact odds. The money is play money."),
    form(
      enter,
      "field",
      el("label", { for: "name" }, "What is your name?"),
      input,
      el("button", { class: "primary" }, "Take a seat"),
    ),
    problem,
    offered,
  );
  return { element, shown: () => input.select() };
}

/** @param {Lobby} lobby @param {State} state @returns {View} */
export function lobbyView({ classic, tables, next_step, saving }, state) {
  const problem = el("p", { class: "problem", role: "alert" });
  /** @param {string} rules */
  const sit = (rules) =>
    attempt(problem, async () => {
      const { revision, moves } = await call("state");
      if (moves.length === 0) await call("table", { rules, revision });
      location.hash = "table";
    });
  /** @param {string} rules @param {string | undefined} key @param {Child[]} content */
  const tile = (rules, key, ...content) => {
    const element = button("", () => sit(rules), { key, className: "tile" });
    element.prepend(...content.flatMap((child) => (child ? [child] : [])));
    return element;
  };
  const isOwn = tables.every(({ rules }) => rules !== state.casino_rules);
  const own = el("input", {
    id: "own",
    value: isOwn ? state.casino_rules : "",
    placeholder: "2D S17 LS 10-200",
    autocomplete: "off",
    maxlength: 200,
  });
  const presets = tables.map(({ name, rules, blurb }, index) =>
    tile(
      rules,
      String(index + 3),
      el("strong", {}, name.split("-").map(capitalised).join(" ")),
      el("span", {}, capitalised(blurb)),
      rules === state.casino_rules && el("em", {}, "Your last table"),
    ),
  );
  const element = el(
    "div",
    { class: "page lobby" },
    el("h2", {}, state.greeting),
    !saving && el("p", { class: "bad" }, "This server is not saving games."),
    nextStep(next_step, problem),
    el(
      "div",
      { class: "links" },
      button("Read the rules", () => attempt(problem, () => openRules(state.rules)), { key: "2" }),
      button("Practice", () => location.assign("#practice"), { key: "p" }),
      button("Your record", () => location.assign("#record"), { key: "r" }),
      el("a", { href: "#name" }, "Change name"),
    ),
    state.moves.length > 0 &&
      el(
        "p",
        {},
        "You left a hand unfinished, and it comes first. ",
        el("a", { href: "#table" }, "Finish it"),
      ),
    tile(
      classic.rules,
      "1",
      fanOf(["Kh", "As"]),
      el("strong", {}, "The classic game"),
      el("span", {}, "One deck. Hit or stand against the dealer. First to ten."),
    ),
    el("h3", {}, "Casino tables"),
    el("div", { class: "tiles" }, ...presets),
    form(
      () => sit(own.value),
      "field",
      el("label", { for: "own" }, "Or write your own rules"),
      own,
      el("button", {}, "Sit down"),
    ),
    problem,
  );
  return { element, key: (event) => event.target !== own && pressShortcut(element, event) };
}
