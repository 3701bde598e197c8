/** The pages that are the host's own. With no server there is one: backups. */
/** @import { View } from "./dom.js" */

import { MENU } from "./actions.js";
import { dialog, open } from "./dialogs.js";
import { button, el } from "./dom.js";
import { noteBusy, SITE, worksOffline } from "./offline.js";
import { ask } from "./python.js";
import { attempt } from "./refusals.js";

const ABOUT =
  "Your games live in this browser, and clearing its data erases them. A backup keeps them safe, and moves them to another device. On a computer, blackjack restore reads the same file, and blackjack backup writes it.";
const MAY_BE_ERASED =
  "This browser may erase them by itself when space is short. Adding the game to your home screen helps.";

/** Every screen names its own player. */
export const owner = null;

/** @returns {Promise<View | null>} null if the hash is a screen's */
export async function ownPage() {
  if (location.hash !== "#backup") return null;
  noteBusy();
  const { has_replaced } = await ask(["look"]);
  const isPersistent = await navigator.storage?.persisted?.().catch(() => false);
  const problem = el("p", { class: "problem", role: "alert" });
  const chooser = el("input", { type: "file", hidden: true });
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (file) await attempt(problem, () => askToImport(file));
    chooser.value = "";
  });
  const exporting = (/** @type {string} */ kind) => () => attempt(problem, () => download(kind));
  const element = el(
    "div",
    { class: "page welcome" },
    el("h2", {}, "Backup"),
    el("p", {}, ABOUT),
    !isPersistent && el("p", {}, MAY_BE_ERASED),
    el(
      "div",
      { class: "links players" },
      button("Export a backup", exporting("export"), { className: "primary" }),
      button("Import a backup", () => chooser.click()),
      has_replaced && button("Export what the last import replaced", exporting("export replaced")),
    ),
    chooser,
    problem,
    el(
      "p",
      { class: "muted" },
      worksOffline() ? "The game is ready to play with no network. " : "",
      el("a", { href: new URL("licences/index.txt", SITE).href }, "Licences"),
    ),
    el("a", { href: `#${MENU}` }, "Back to the menu"),
  );
  return { element };
}

/** @param {string} kind */
async function download(kind) {
  const href = URL.createObjectURL(
    new Blob([await ask([kind])], { type: "application/x-sqlite3" }),
  );
  const name = kind === "export" ? new Date().toLocaleDateString("sv") : "replaced"; // as ISO has it
  el("a", { href, download: `blackjack-${name}.db` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {File} file */
async function askToImport(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { offered, here } = await ask(["compare"], bytes);
  const problem = el("p", { class: "problem", role: "alert" });
  const replace = button("Replace them", async () => {
    replace.disabled = true; // a second import would replace what the first has kept
    if (await attempt(problem, () => ask(["restore"], bytes))) location.assign(`#${MENU}`);
    else replace.disabled = false;
  });
  const keep = button("Keep my games", () => dialog.close(), { className: "primary" });
  open(
    "Replace your games?",
    el("p", {}, `${file.name} holds ${offered}. This browser holds ${here}.`),
    el("p", {}, "What is replaced is kept until the next import, and you can export it here."),
    el("div", { class: "links" }, keep, replace),
    problem,
  );
}
