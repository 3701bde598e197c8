/** The hash names what is on show: one of the host's own pages, or a screen's address. */
/** @import { View } from "./dom.js" */

import { dialog } from "./dialogs.js";
import { el, pressShortcut } from "./dom.js";
import { patiently } from "./host.js";
import { asked, forget, isText, isWaiting, keyCounts, wait } from "./input.js";
import { closesAside, dropReplies, visit } from "./navigation.js";
import { owner, ownPage } from "./own-pages.js";
import { Refusal } from "./refusals.js";
import { showPlayer } from "./standing.js";
import { mount, view } from "./view.js";

let latest = 0;

/** @param {View} page */
function showOwn(page) {
  showPlayer(owner);
  mount(page);
  if (isWaiting()) asked("a page"); // unless it has a question of its own
}

async function route() {
  const turn = ++latest;
  dropReplies();
  forget();
  wait();
  try {
    const page = await patiently(ownPage);
    if (turn !== latest) return;
    if (page) showOwn(page);
    else await visit(location.hash.slice(1));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const parts = [
      el("p", { role: "alert" }, error.message),
      el("a", { href: "." }, "Start again"),
    ];
    if (turn === latest) showOwn({ element: el("div", { class: "page" }, ...parts) });
  }
}

addEventListener("hashchange", () => closesAside() || route());
addEventListener("outdated", route);
addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Shift") return;
  if (dialog.open) {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    else if (!event.repeat && !isText(event)) pressShortcut(dialog, event);
  } else if (!keyCounts(event) || (!isText(event) && view?.key?.(event))) event.preventDefault();
});
route();
