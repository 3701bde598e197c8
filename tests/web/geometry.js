// What is wrong with the page as it is laid out now, in sentences. Any browser can run it.
// Between the steps of a move, the log and the controls have yet to settle, and are left alone.
(betweenSteps) => {
  const faults = [];
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (part) => part.getClientRects().length > 0 && !part.closest("details:not([open]) > :not(summary)"),
    );
  const box = (part) => part.getBoundingClientRect();
  const name = (part) => `${part.className || part.id || part.tagName} "${part.textContent.replace(/\s+/g, " ").slice(0, 30)}"`;
  const within = (a, b) =>
    a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;

  /** What is left of a part by the scrolling areas around it. */
  const visible = (part) => {
    let { left, right, top, bottom } = box(part);
    for (let area = part.parentElement; area; area = area.parentElement) {
      const { overflowX, display } = getComputedStyle(area);
      if (overflowX !== "auto" || display === "contents") continue;
      const edge = box(area);
      [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
      [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
    }
    return { left, right, top, bottom };
  };

  const CONTROLS = "button, input, select, summary, a[href]";
  const controls = all(document.querySelector("dialog[open]") ? `dialog :is(${CONTROLS})` : CONTROLS);
  const onFelt = all(".felt :is(.cards, .total, .wager, .result, .plate, .shoe, .tray)");
  const messages = all(
    ":is(#offline, .pinned, .talk, .words > .coach, .problem, .question, .stage, .remarks):not(:empty)",
  );
  // A dialog lies over the page, and a long form passes under its buttons. Taps are tried below.
  const layer = (part) => part.closest("dialog, .long .footing");
  const parts = [...onFelt, ...messages, ...controls].map((part) => [part, visible(part)]);
  parts.forEach(([one, a], index) => {
    for (const [other, b] of parts.slice(index + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      const nested = one.contains(other) || other.contains(one);
      if (across > 1 && down > 1 && !nested && layer(one) === layer(other)) faults.push(`${name(one)} overlaps ${name(other)}`);
    }
  });

  const felt = document.querySelector(".felt");
  for (const part of onFelt) {
    const [whole, seen] = [box(part), visible(part)];
    const scrolledAway = seen.right <= seen.left;
    if (seen.bottom - seen.top < whole.height - 1) faults.push(`${name(part)} is cut short`);
    if (!scrolledAway && !within(seen, box(felt))) faults.push(`${name(part)} leaves the felt`);
  }
  for (const part of all(".dealer .card, .hand[aria-current] :is(.card, .total, .wager, .tag)")) {
    if (!within(box(part), visible(part))) faults.push(`${name(part)} is in play, but out of view`);
  }
  const inPlay = document.querySelector(".hands [aria-current] .cards");
  for (const other of inPlay ? all(".seat .cards") : []) {
    if (box(other).height >= box(inPlay).height) faults.push("the hand in play is not the largest");
  }

  if (betweenSteps) return faults;

  for (const log of all(".talk")) {
    const hidden = log.scrollHeight - log.clientHeight;
    if (hidden - log.scrollTop > 1) faults.push("the log's end is out of view");
    if (hidden > 1 && log.tabIndex < 0) faults.push("the log cannot be scrolled by keyboard");
    const first = log.firstElementChild;
    if (first && box(first).top + log.scrollTop < box(log).top - 1) faults.push("the log's start is lost");
  }

  const root = document.documentElement;
  if (root.scrollWidth > root.clientWidth) {
    const widest = all("body *").findLast((part) => visible(part).right > root.clientWidth);
    faults.push(`the page scrolls sideways, as far as ${widest && name(widest)}`);
  }
  for (const control of controls) {
    const { width, height } = box(control);
    if (Math.min(width, height) < 43.9) faults.push(`${name(control)} is ${width} by ${height}`);
    if (control.matches("input, select") && parseFloat(getComputedStyle(control).fontSize) < 16) {
      faults.push(`${name(control)} has text under 16 px`);
    }
    control.scrollIntoView({ block: "nearest" });
    const { left, top } = box(control);
    for (const [x, y] of [[0.5, 0.5], [0.2, 0.5], [0.8, 0.5], [0.5, 0.15], [0.5, 0.85]]) {
      const hit = document.elementFromPoint(left + x * width, top + y * height);
      if (!control.contains(hit)) faults.push(`a tap on ${name(control)} hits ${hit && name(hit)}`);
    }
  }
  scrollTo(0, 0);
  return [...new Set(faults)];
}
