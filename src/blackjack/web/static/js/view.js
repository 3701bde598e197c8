/** The one view that is on show. */
/** @import { View } from "./dom.js" */

import { dialog } from "./dialogs.js";
import { byId, fill } from "./dom.js";

/** @type {View | null} */
export let view = null;

/** @param {View} next */
export function mount(next) {
  dialog.close();
  view?.hidden?.();
  view = next;
  fill(byId("view"), view.element);
  scrollTo(0, 0);
  byId("view").focus({ preventScroll: true });
  view.shown?.();
}
