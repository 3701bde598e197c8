/** Sending actions, and putting the screens that come back on show and in the browser's history. */
/** @import { Offer, Screen } from "./types.js" */
/** @import { Action, Sender } from "./actions.js" */

import { addressOf, MENU, revisionOf } from "./actions.js";
import { Aside } from "./aside.js";
import { dialog } from "./dialogs.js";
import { act, patiently, show } from "./host.js";
import { asked, forget, wait } from "./input.js";
import { PageView } from "./page.js";
import { paragraphOf } from "./parts/text.js";
import { attempt, LOST, Refusal, refusedAs, TOO_MANY } from "./refusals.js";
import { StageView } from "./stage.js";
import { showPlayer } from "./standing.js";
import { TableView } from "./table.js";
import { mount, view } from "./view.js";

// In milliseconds.
const [WHILE_WAITING, LAST_LOOK, TIME_TO_RETRY] = [400, 1500, 2000];

/** @type {PageView | StageView | TableView | null} */
let drawn = null;
/** @type {Aside | null} */
let aside = null;
/** A reply to anything earlier than the latest request is dropped. */
let latest = 0;
let isSending = false;
let timer = 0;
/** @type {Promise<unknown>} They take their turn, as each builds on the last. */
let refreshes = Promise.resolve();

/** @type {Sender} */
const sender = { take, send, refresh };

/** The page is going elsewhere. */
export function dropReplies() {
  clearTimeout(timer);
  [isSending, aside] = [false, null];
  return ++latest;
}

/** For a link, a reload or Back. One that leads nowhere leads to the menu. @param {string} address */
export async function visit(address) {
  const turn = dropReplies();
  const look = (/** @type {string} */ place) => patiently(() => show(place));
  const screen = await look(address).catch(async (error) => {
    if (!(error instanceof Refusal) || turn !== latest) throw error;
    return withNews(await look(MENU), error.message);
  });
  const isAside = screen.layout === "aside";
  const behind = history.state?.behind ?? (screen.back ? addressOf(screen.back) : MENU);
  const first = isAside ? await look(behind) : screen;
  if (turn !== latest) return;
  drawn = null;
  if (isAside && history.state?.behind) await draw(first);
  else await present(first, { isNewPlace: false });
  if (isAside) await present(screen, { isNewPlace: !history.state?.behind });
  if (turn === latest) settle();
}

/** Whether the hash has only come back from an aside, to the screen that it was over. */
export function closesAside() {
  if (!aside || !drawn || location.hash !== `#${addressOf(drawn.screen.address)}`) return false;
  dropReplies();
  dialog.close();
  forget();
  settle();
  return true;
}

dialog.addEventListener("close", () => {
  if (aside && !dialog.open && history.state?.behind) history.back();
});

/** @param {Offer} offer */
function take({ link, action, style, label }) {
  if (link) return location.assign(`#${link}`);
  const kind = style === "move" ? "move" : "choice";
  return send(() => action, style === "quiet" ? "" : `${kind} (${label.toLowerCase()})`);
}

/** @type {Sender["send"]} */
async function send(chosen, what = "") {
  const from = aside ?? drawn;
  const isClosing = aside && !dialog.open; // the browser has yet to go back
  if (isSending || isClosing || !from) return;
  isSending = true;
  let turn = latest;
  wait(from instanceof TableView ? from.calm() : undefined);
  await refreshes;
  if (turn !== latest) return;
  turn = ++latest;
  clearTimeout(timer);
  await attempt(from.problem, async () => {
    const action = await chosen();
    const screen = await act(action).catch((error) => recover(error, from.screen, action, what));
    if (turn === latest) await present(screen);
  });
  if (turn !== latest) return;
  isSending = false;
  settle();
}

/**
 * If the reply was lost, find out whether the action got through.
 * @param {unknown} error @param {Screen} before @param {Action} action @param {string} what
 */
async function recover(error, before, { fields }, what) {
  if (!refusedAs(error, LOST) || !fields.revision) throw error;
  const now = await patiently(() => show(addressOf(before.address)));
  const wasPlayed = revisionOf(now) !== fields.revision;
  forget();
  if (!what && !wasPlayed) throw error;
  const outcome = wasPlayed ? `but your ${what} was played` : `and your ${what} was not played`;
  return what ? withNews(now, `The connection dropped, ${outcome}.`) : now;
}

/** @type {Sender["refresh"]} */
function refresh(chosen) {
  const [from, turn] = [drawn, latest];
  const again = async () => {
    while (turn === latest) {
      try {
        const screen = await patiently(() => act(chosen()));
        if (turn !== latest) return;
        await present(screen, { isRefresh: true });
        return follow(screen);
      } catch (error) {
        if (!refusedAs(error, TOO_MANY)) throw error;
        if (isSending) return;
        await new Promise((resolve) => setTimeout(resolve, TIME_TO_RETRY));
      }
    }
  };
  if (from && !isSending) refreshes = refreshes.then(() => attempt(from.problem, again));
}

/** @param {Screen} screen @param {{isNewPlace?: boolean, isRefresh?: boolean}} how */
async function present(screen, { isNewPlace = isElsewhere(screen), isRefresh = false } = {}) {
  const isAside = screen.layout === "aside" && drawn !== null;
  const state = isAside && drawn ? { behind: addressOf(drawn.screen.address) } : null;
  const hash = `#${addressOf(screen.address)}`;
  if (isNewPlace) history.pushState(state, "", hash);
  else if (hash !== location.hash) history.replaceState(state, "", hash); // Safari rations these
  if (aside && !isAside) dialog.close();
  aside = isAside ? new Aside(screen, sender) : null;
  if (!isAside) await draw(screen, isRefresh);
}

/** Whether Back should return to the screen in view. @param {Screen} screen */
function isElsewhere({ address }) {
  const from = drawn?.screen.address;
  return !aside && (address.name !== from?.name || address.fields.game !== from.fields.game);
}

/** @param {Screen} screen */
async function draw(screen, isRefresh = false) {
  if (!screen.felt) showPlayer(screen);
  if (!drawn || drawn !== view || !drawn.fits(screen)) {
    const Kind = screen.felt ? TableView : screen.layout === "stage" ? StageView : PageView;
    drawn = new Kind(screen, sender);
    mount(drawn);
  }
  await drawn.update(screen, isRefresh);
}

/** The screen is at rest, and may be answered. */
function settle() {
  if (!drawn) return;
  const { screen } = drawn;
  asked([screen.address.name, screen.title, screen.prompt?.about, revisionOf(screen)].join());
  follow(screen);
}

/** @param {Screen} screen */
function follow({ then, parts }) {
  clearTimeout(timer);
  if (!then) return;
  const pause = parts.some(({ kind }) => kind === "waiting") ? WHILE_WAITING : LAST_LOOK;
  // A change to a form may come first, and bring a screen that has nothing to wait for.
  timer = setTimeout(
    () => refresh(() => drawn?.screen.then ?? drawn?.screen.address ?? then),
    pause,
  );
}

/** @param {Screen} screen @param {string} text @returns {Screen} */
const withNews = (screen, text) => ({ ...screen, news: [paragraphOf(text, "bad")] });
