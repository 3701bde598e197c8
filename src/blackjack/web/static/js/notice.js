/** A lesson before the first hand, or an ending after the last. It takes the felt's place. */
/** @import { Hand, Notice, Table } from "./types.js" */

import { card } from "./cards.js";
import { cheer } from "./cheers.js";
import { el } from "./dom.js";
import { scrollable } from "./scrolling.js";

/** @param {string} whose @param {Hand} hand */
const smallHand = (whose, { cards, label, description }) =>
  el(
    "div",
    { role: "img", "aria-label": description },
    el("div", {}, ...cards.map(card)),
    `${whose}: ${label}`,
  );

/** The cards that an ending would otherwise hide. @param {Table} table */
function lastHand({ dealer, hands }) {
  const own = hands.filter(({ player }) => !player).map((hand) => smallHand("You", hand));
  return own.length > 0 && el("div", { class: "last-hand" }, smallHand("Dealer", dealer), ...own);
}

/** @param {Notice} notice @param {Table} table */
export function noticeBoard({ title, lines, celebration, share }, table) {
  return scrollable(
    el(
      "section",
      { class: "notice", "aria-labelledby": "notice-title" },
      cheer(celebration),
      el("h2", { id: "notice-title" }, title),
      ...lines.map(({ text, tone }) => el("p", { class: tone }, text)),
      share && el("p", { class: "share" }, share),
      lastHand(table),
    ),
  );
}

/** Copy the line to share, and say how that went. @param {Element} board */
export async function copyShare(board) {
  const line = board.querySelector(".share");
  if (!line) return "";
  const copied = "Copied. Paste it wherever you like.";
  try {
    await navigator.clipboard.writeText(line.textContent);
    return copied;
  } catch {
    // Plain http has no clipboard API, and a browser may refuse it anywhere.
    getSelection()?.selectAllChildren(line);
    return document.execCommand("copy") ? copied : "The line is selected, for you to copy.";
  }
}
