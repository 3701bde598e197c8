/** A screen in a dialog, over the one before it. */
/** @import { Screen } from "./types.js" */
/** @import { Sender } from "./actions.js" */

import { dialog, open } from "./dialogs.js";
import { el } from "./dom.js";
import { OfferButtons } from "./offers.js";
import { drawParts } from "./parts/all.js";

export class Aside {
  problem = el("p", { class: "problem", role: "alert" });

  /** @param {Screen} screen @param {Sender} sender */
  constructor(screen, sender) {
    this.screen = screen;
    const { title, news, parts, offers } = screen;
    const buttons = new OfferButtons(sender).of(offers);
    const more = buttons.length > 0 && el("div", { class: "links" }, ...buttons);
    const wasOpen = dialog.open;
    open(title, ...drawParts([...news, ...parts], sender), more, this.problem);
    // An aside's own offer brings more of it, which is at its end.
    const wanted = wasOpen
      ? this.problem.previousElementSibling
      : dialog.querySelector("[aria-current]");
    wanted?.scrollIntoView({ block: "center" });
  }
}
