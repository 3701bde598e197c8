/** Who is playing: giving a name, switching, and choosing when another tab has switched. */
/** @import { KnownPlayer, Lobby, Naming } from "./types.js" */
/** @import { View } from "./dom.js" */

import { MENU } from "./actions.js";
import { belongTo, call, lookAround, owner } from "./api.js";
import { dialog, open } from "./dialogs.js";
import { button, el, fill, form } from "./dom.js";
import { leaveAfter } from "./leaving.js";
import { fanOf } from "./parts/hands.js";
import { NO_PLAYER, Refusal } from "./refusals.js";

const NO_COOKIES =
  "Cookies are off in this browser. The game needs one to know who you are: allow them for this site, then try again.";
const IN_THIS_BROWSER =
  "Your game lives in this browser. It is not on your other devices, and clearing cookies loses it.";

const GUEST = "Guest";
const TABS_PLAYER = "player";

let hasGivenName = false;

/** @param {KnownPlayer | null} player */
export const isGuest = (player) => player?.name === GUEST && !hasGivenName;

/** Tabs share one cookie, so each notes whose it is for a reload. @param {KnownPlayer | null} player */
export function keepFor(player) {
  belongTo(player);
  if (player) sessionStorage.setItem(TABS_PLAYER, player.id);
}

/**
 * The lobby. A page that has just loaded goes on as its tab's player, and a stranger as a guest.
 * @param {boolean} needsName whether the page is one that a guest cannot use
 */
export async function arrive(needsName) {
  const lobby = await lookAround();
  if (owner || lobby.trouble || !navigator.cookieEnabled) return lobby;
  const own = lobby.players.find(({ id }) => id === sessionStorage.getItem(TABS_PLAYER));
  if (own && lobby.player && own.id !== lobby.player.id)
    await enter({ name: own.name, player: own.id });
  else if (lobby.players.length === 0 && !needsName) await enter({ name: GUEST });
  else return lobby;
  return lookAround();
}

/** @param {Partial<Naming>} naming */
async function enter(naming) {
  if (!navigator.cookieEnabled) throw new Refusal(NO_COOKIES, NO_PLAYER);
  await call("player", naming);
  const { player } = await lookAround();
  if (!player) throw new Refusal(NO_COOKIES, NO_PLAYER);
  keepFor(player);
}

/**
 * @param {string} id @param {string} label @param {string} value
 * @param {HTMLElement} submit @param {(name: string) => void} action
 */
function nameField(id, label, value, submit, action) {
  const input = el("input", { id, value, autocomplete: "nickname", maxlength: 200 });
  return form(() => action(input.value), "field", el("label", { for: id }, label), input, submit);
}

/** @param {KnownPlayer} player */
function askToErase({ name, id }) {
  const problem = el("p", { class: "problem", role: "alert" });
  const erase = () =>
    leaveAfter(problem, async () => {
      await call("player/erase", { player: id });
      belongTo(null);
      return "name";
    });
  open(
    "Erase your data?",
    el("p", {}, `This erases ${name}'s bankroll, record, games and practice. It cannot be undone.`),
    el("p", {}, "You leave any room that you are in, and it forgets your name."),
    el(
      "div",
      { class: "links" },
      button("Keep my data", () => dialog.close(), { className: "primary" }),
      button("Erase it for good", erase),
    ),
    problem,
  );
}

/** @param {KnownPlayer} player */
function ownData(player) {
  const href = `api/v1/player/data?player=${player.id}`;
  return el(
    "div",
    { class: "links players" },
    el("a", { href, download: true }, "Download my data"),
    button("Erase my data", () => askToErase(player)),
  );
}

/** @param {Lobby} lobby @param {string} room the hash to go on to, if it is for playing with friends @returns {View} */
export function nameView({ player, usual_name, trouble, players, public: isPublic }, room = "") {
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
        hasGivenName = true;
      } catch (error) {
        if (error instanceof Refusal) showOffer(naming, error.offer);
        throw error;
      }
      return room;
    });
  showOffer({ name: usual_name }, trouble?.offer ?? "");
  const others = players
    .filter(({ id }) => id !== player?.id)
    .map(({ id, name }) => button(name, () => choose({ name, player: id })));
  const seat = el("button", { class: "primary" }, "Take a seat");
  const named = isGuest(player) ? null : player;
  const newcomer = named
    ? nameField("name", "Someone else is playing. What is their name?", "", seat, (name) =>
        choose({ name, player: "new" }),
      )
    : nameField("name", "What is your name?", player ? "" : usual_name, seat, (name) =>
        choose({ name }),
      );
  const element = el(
    "div",
    { class: "page welcome" },
    fanOf(["Qd", "Kc", "Jh", "As"]),
    el("h2", {}, named ? "Who is playing?" : room ? "Join your friends" : "Welcome to Blackjack"),
    !player &&
      el("p", {}, "A fair game, and a coach that knows the exact odds. The money is play money."),
    player && !named && el("p", {}, "A new name keeps the game that you have played so far."),
    newcomer,
    problem,
    offered,
    others.length > 0 &&
      el("div", { class: "links players" }, el("p", {}, "Or play as"), ...others),
    named &&
      isPublic &&
      nameField(
        "rename",
        "Or keep your game, and change your name",
        named.name,
        el("button", {}, "Rename"),
        (name) => choose({ name }),
      ),
    isPublic && el("p", { class: "muted" }, IN_THIS_BROWSER),
    player && isPublic && ownData(player),
    player && el("a", { href: `#${MENU}` }, room ? "Back to the menu" : `Go on as ${player.name}`),
  );
  return { element, shown: () => newcomer.querySelector("input")?.select() };
}

/** @param {KnownPlayer} owner @param {KnownPlayer} other @returns {View} */
export function otherPlayerView(owner, other) {
  const problem = el("p", { class: "problem", role: "alert" });
  /** @param {typeof owner} chosen @param {string} hash */
  const playAs = ({ name, id }, hash) =>
    leaveAfter(problem, () => enter({ name, player: id }).then(() => hash));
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
      button(`Switch to ${other.name}`, () => playAs(other, MENU)),
    ),
    problem,
  );
  return { element };
}
