/** Who is playing: giving a name, switching, and choosing when another tab has switched. */
/** @import { Lobby, Naming, State } from "./types.js" */
/** @import { View } from "./dom.js" */

import { belongTo, call, lookAround, NO_PLAYER, Refusal } from "./api.js";
import { dialog, open } from "./dialogs.js";
import { button, el, fill, form } from "./dom.js";
import { leaveAfter } from "./leaving.js";
import { fanOf } from "./lobby.js";

const NO_COOKIES =
  "Cookies are off in this browser. The game needs one to know who you are: allow them for this site, then try again.";
const IN_THIS_BROWSER =
  "Your game lives in this browser. It is not on your other devices, and clearing cookies loses it.";

/** @param {Partial<Naming>} naming */
async function enter(naming) {
  if (!navigator.cookieEnabled) throw new Refusal(NO_COOKIES, NO_PLAYER);
  /** @type {State} */
  const state = await call("player", naming);
  if (!(await lookAround()).state) throw new Refusal(NO_COOKIES, NO_PLAYER);
  belongTo(state);
}

/**
 * @param {string} id @param {string} label @param {string} value
 * @param {HTMLElement} submit @param {(name: string) => void} action
 */
function nameField(id, label, value, submit, action) {
  const input = el("input", { id, value, autocomplete: "nickname", maxlength: 200 });
  return form(() => action(input.value), "field", el("label", { for: id }, label), input, submit);
}

/** @param {State} state */
function askToErase({ name, player }) {
  const problem = el("p", { class: "problem", role: "alert" });
  const erase = () =>
    leaveAfter(problem, async () => {
      await call("player/erase", { player });
      belongTo(null);
      return "";
    });
  open(
    "Erase your data?",
    el("p", {}, `This erases ${name}'s bankroll, record, games and practice. It cannot be undone.`),
    el("p", {}, "You leave any room that you are in. It shows your name until it closes."),
    el(
      "div",
      { class: "links" },
      button("Keep my data", () => dialog.close(), { className: "primary" }),
      button("Erase it for good", erase),
    ),
    problem,
  );
}

/** @param {State} state */
function ownData(state) {
  const href = `api/v1/player/data?player=${state.player}`;
  return el(
    "div",
    { class: "links players" },
    el("a", { href, download: true }, "Download my data"),
    button("Erase my data", () => askToErase(state)),
  );
}

/** @param {Lobby} lobby @param {string} room the hash of a room to go on to @returns {View} */
export function nameView({ state, usual_name, trouble, players, public: isPublic }, room = "") {
  const problem = el("p", { class: "problem", role: "alert" }, trouble?.detail);
  const offered = el("p");
  /** @param {Partial<Naming>} naming @param {string} offer */
  const showOffer = (naming, offer) => {
    const drop = () => choose({ ...naming, drop_damaged_hand: true });
    fill(offered, offer && `${offer} `, offer && button("Drop the hand", drop));
  };
  /** @param {Partial<Naming>} naming */
  const choose = (naming) =>
    leaveAfter(problem, async () => {
      try {
        await enter(naming);
      } catch (error) {
        if (error instanceof Refusal) showOffer(naming, error.offer);
        throw error;
      }
      return room;
    });
  showOffer({ name: usual_name }, trouble?.offer ?? "");
  const others = players
    .filter(({ id }) => id !== state?.player)
    .map(({ id, name }) => button(name, () => choose({ name, player: id })));
  const seat = el("button", { class: "primary" }, "Take a seat");
  const newcomer = state
    ? nameField("name", "Someone else is playing. What is their name?", "", seat, (name) =>
        choose({ name, player: "new" }),
      )
    : nameField("name", "What is your name?", usual_name, seat, (name) => choose({ name }));
  const element = el(
    "div",
    { class: "page welcome" },
    fanOf(["Qd", "Kc", "Jh", "As"]),
    el("h2", {}, state ? "Who is playing?" : room ? "Join your friends" : "Welcome to Blackjack"),
    !state &&
      el("p", {}, "A fair game, and a coach that knows the exact odds. The money is play money."),
    newcomer,
    problem,
    offered,
    others.length > 0 &&
      el("div", { class: "links players" }, el("p", {}, "Or play as"), ...others),
    state &&
      isPublic &&
      nameField(
        "rename",
        "Or keep your game, and change your name",
        state.name,
        el("button", {}, "Rename"),
        (name) => choose({ name }),
      ),
    isPublic && el("p", { class: "muted" }, IN_THIS_BROWSER),
    state && isPublic && ownData(state),
    state && el("a", { href: "#lobby" }, `Go on as ${state.name}`),
  );
  return { element, shown: () => newcomer.querySelector("input")?.select() };
}

/** @param {Pick<State, "player" | "name">} owner @param {State} other @returns {View} */
export function otherPlayerView(owner, other) {
  const problem = el("p", { class: "problem", role: "alert" });
  /** @param {typeof owner} chosen @param {string} hash */
  const playAs = ({ name, player }, hash) =>
    leaveAfter(problem, () => enter({ name, player }).then(() => hash));
  const element = el(
    "div",
    { class: "page welcome" },
    el("h2", {}, "Who is playing?"),
    el(
      "p",
      { role: "alert" },
      `This page is ${owner.name}'s, but another window has switched to ${other.name}. Nothing has been played or changed here.`,
    ),
    el(
      "div",
      { class: "links players" },
      button(`Go on as ${owner.name}`, () => playAs(owner, location.hash.slice(1)), {
        className: "primary",
      }),
      button(`Switch to ${other.name}`, () => playAs(other, "lobby")),
    ),
    problem,
  );
  return { element };
}
