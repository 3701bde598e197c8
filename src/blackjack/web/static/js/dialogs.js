/** What opens over a view. */
/** @import { Child } from "./dom.js" */

import { button, byId, el, fill } from "./dom.js";

export const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
// The second click of the pair that opened it must not close it.
dialog.addEventListener(
  "click",
  ({ target, detail }) => target === dialog && detail < 2 && dialog.close(),
);

/** @param {string} title @param {Child[]} content */
export function open(title, ...content) {
  const close = button("Close", () => dialog.close(), { className: "quiet" });
  fill(
    dialog,
    el("div", { class: "title" }, el("h2", { id: "dialog-title" }, title), close),
    el("div", { class: "content", tabindex: 0, role: "group", "aria-label": title }, ...content),
  );
  if (dialog.open) close.focus();
  else dialog.showModal();
}
