/** Three ways into a room: its code, its link and a QR code. */
/** @import { Room } from "./types.js" */

import { button, el } from "./dom.js";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

/** @param {Room} room */
export function invitation({ code, link }) {
  const address = el("input", { value: link, readonly: true, "aria-label": "The room's link" });
  address.addEventListener("focus", () => address.select());
  const isLocal = LOOPBACK.includes(new URL(link).hostname);
  const outcome = el(
    "p",
    { class: "muted", role: "status" },
    isLocal ? "This link works only on this computer." : "Friends scan it, or open the link.",
  );
  const copyLink = async () => {
    const isCopied = await copy(address);
    outcome.textContent = isCopied ? "The link is copied." : "Copy the selected link yourself.";
  };
  // Closing the share sheet is a rejection, and no fault.
  const share = () => navigator.share({ title: "Blackjack", url: link }).catch(() => {});
  return el(
    "div",
    { class: "invitation" },
    el("img", { src: `api/v1/rooms/${code}/qr.svg`, alt: "The room's link, as a QR code" }),
    el("div", { class: "code" }, el("p", {}, "Room code"), el("strong", {}, code), outcome),
    el(
      "div",
      { class: "link" },
      address,
      button("Copy", copyLink),
      "share" in navigator && button("Share", share),
    ),
  );
}

/** A page on plain http has no clipboard API. @param {HTMLInputElement} field */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}
