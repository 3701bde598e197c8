/** Parts of the table that scroll in their own area, rather than grow over their neighbours. */

/** @param {HTMLElement} area @param {() => void} action */
function whenChanged(area, action) {
  new MutationObserver(action).observe(area, { childList: true, subtree: true });
  new ResizeObserver(action).observe(area);
}

/**
 * Make `area` a stop for Tab while it has something to scroll to. Safari does not by itself.
 * @param {HTMLElement} area
 */
export function scrollable(area) {
  whenChanged(area, () => {
    if (area.scrollHeight > area.clientHeight + 1 || scrollsSideways(area)) area.tabIndex = 0;
    else area.removeAttribute("tabindex");
  });
  return area;
}

/** A scrollable area whose newest line is in view. @param {HTMLElement} log */
export function scrolledToEnd(log) {
  const toTheEnd = () => log.scrollTo(0, log.scrollHeight);
  whenChanged(log, () => {
    toTheEnd();
    // A room's controls may go and return within one frame, and no observer hears of that.
    requestAnimationFrame(toTheEnd);
  });
  return scrollable(log);
}

/**
 * Bring `part` to the middle of its row. `scrollIntoView` would move the whole page too.
 * @param {Element} part
 */
export function centre(part) {
  for (let row = part.closest(".row"); row; row = row.parentElement?.closest(".row") ?? null) {
    row.scrollLeft += middle(part) - middle(row);
  }
}

/** @param {Element} area */
const scrollsSideways = (area) => area.scrollWidth > area.clientWidth + 1;

/** @param {Element} element */
function middle(element) {
  const { left, width } = element.getBoundingClientRect();
  return left + width / 2;
}
