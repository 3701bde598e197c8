/** "Play with friends": making a room, or typing the code of one. */
/** @import { Lobby, Room, RoomChoices } from "./types.js" */
/** @import { View } from "./dom.js" */

import { MENU } from "./actions.js";
import { call } from "./api.js";
import { el, form } from "./dom.js";
import { leaveAfter } from "./leaving.js";

const ROUNDS = [5, 10, 20, 50, 100];
const SECONDS = [15, 30, 60, 120];
const [USUAL_ROUNDS, USUAL_SECONDS] = ["20", "30"];

export function codeForm(value = "") {
  const input = el("input", {
    id: "code",
    value,
    required: true,
    maxlength: 200,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const problem = el("p", { class: "problem", role: "alert" });
  const code = () => input.value.split("#room/").at(-1)?.replace(/\W/g, ""); // or a whole link
  return form(
    () => leaveAfter(problem, async () => `room/${code()}`),
    "field",
    el("label", { for: "code" }, "Have a code? Type it here"),
    input,
    el("button", {}, "Join"),
    problem,
  );
}

/** @param {string} id @param {[string | number, string][]} options @param {string} chosen */
function choice(id, options, chosen = "") {
  const option = (/** @type {[string | number, string]} */ [value, label]) =>
    el("option", { value, selected: String(value) === chosen }, label);
  return el("select", { id }, ...options.map(option));
}

/** @param {string} label @param {HTMLElement} control */
const labelled = (label, control) => el("p", {}, el("label", { for: control.id }, label), control);

/** @param {Lobby} lobby @param {RoomChoices} choices @returns {View} */
export function friendsView(lobby, { tables, most_others }) {
  const table = choice(
    "table",
    tables.map(({ title }, place) => [place, title]),
  );
  const about = el("p", { class: "muted blurb", "aria-live": "polite" });
  const rounds = choice("rounds", [
    ["", "First to ten"],
    ...ROUNDS.map((count) => /** @type {[number, string]} */ ([count, `${count} rounds`])),
  ]);
  const seconds = choice(
    "seconds",
    SECONDS.map((count) => [count, `${count} seconds`]),
    USUAL_SECONDS,
  );
  const others = choice(
    "others",
    Array.from({ length: most_others + 1 }, (_, count) => [count, String(count || "None")]),
  );
  const hints = choice(
    "hints",
    [
      ["on", "Allowed"],
      ["", "Off"],
    ],
    "on",
  );
  const problem = el("p", { class: "problem", role: "alert" });

  const chosenTable = () => tables[table.selectedIndex];
  const fitToTable = () => {
    const isClassic = table.selectedIndex === 0;
    about.textContent = chosenTable()?.blurb ?? "";
    rounds.options[0]?.toggleAttribute("disabled", !isClassic);
    if (!isClassic) rounds.value ||= USUAL_ROUNDS;
  };
  table.addEventListener("change", fitToTable);
  fitToTable();

  const make = async () => {
    /** @type {Room} */
    const { code } = await call("rooms", {
      rules: chosenTable()?.rules,
      rounds: Number(rounds.value) || null,
      seconds: Number(seconds.value),
      others: Number(others.value),
      hints: Boolean(hints.value),
    });
    return `room/${code}`;
  };
  const element = el(
    "div",
    { class: "page friends" },
    el("h2", {}, "Play with friends"),
    !lobby.public && onlyThisComputer(),
    form(
      () => leaveAfter(problem, make),
      "room-settings",
      labelled("Table", table),
      about,
      labelled("Length", rounds),
      labelled("Time for a turn", seconds),
      labelled("Computer players", others),
      labelled("Hints", hints),
      el("button", { class: "primary" }, "Make a room"),
      problem,
    ),
    codeForm(),
    el("a", { href: `#${MENU}` }, "Back to the menu"),
  );
  return { element };
}

const onlyThisComputer = () =>
  el(
    "p",
    { class: "caution" },
    "Only this computer can reach this server. To let friends in, start it with ",
    el("code", {}, "blackjack web --friends"),
    ".",
  );
