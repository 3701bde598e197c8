/** What a counting session adds to the table: the coach's question, its replay and the summary. */
/** @import { Asking, CountingSummary, Reading } from "./types.js" */
/** @import { Game } from "./game.js" */

import { card } from "./cards.js";
import { open } from "./dialogs.js";
import { button, disclosure, el, form } from "./dom.js";
import { startDrill } from "./practice.js";

export class CountQuestion {
  #about = "";
  #label = el("label", { for: "count-answer" });
  #input = el("input", { id: "count-answer", inputmode: "decimal", autocomplete: "off" });
  #element;

  /** @param {(answer: string) => unknown} send */
  constructor(send) {
    const input = this.#input;
    // A phone's number pad has no minus.
    const sign = button("+/−", () => {
      input.value = input.value.startsWith("-") ? input.value.slice(1) : `-${input.value}`;
      input.focus({ preventScroll: true });
    });
    sign.setAttribute("aria-label", "Change the sign");
    const submit = () => send(input.value);
    const answer = button("Answer", submit, { key: "Enter", className: "primary" });
    this.#element = form(submit, "count-question", this.#label, sign, input, answer);
  }

  /** @param {Asking} asking */
  asking({ text, about }) {
    if (about !== this.#about) this.#input.value = "";
    this.#about = about;
    this.#label.textContent = text;
    return this.#element;
  }

  /** But not where that would raise a keyboard over the cards. */
  focus() {
    if (matchMedia("(pointer: fine)").matches) this.#input.focus({ preventScroll: true });
  }

  /** A number goes to the field, wherever the focus is. @param {KeyboardEvent} event */
  take({ key }) {
    if (/^[\d.,+-]$/.test(key)) this.#input.focus({ preventScroll: true });
  }
}

/** @param {Reading} reading */
export function openReading({ title, lines, cards }) {
  const counted = cards.map(([code, count]) =>
    el("li", { "aria-label": `${code}, ${count}` }, card(code), count),
  );
  const replay = counted.length > 0 && el("ol", { class: "counted" }, ...counted);
  open(title, ...lines.map(({ text }) => el("p", {}, text)), replay);
}

/** @param {CountingSummary} summary */
export function summaryOf({ facts, faults, if_no_faults, verdict, days, system }) {
  const problem = el("p", { class: "problem", role: "alert" });
  const [headings = [], ...rows] = days;
  const byDay = el(
    "table",
    {},
    el("tr", {}, ...headings.map((heading) => el("th", { scope: "col" }, heading))),
    ...rows.map((cells) => el("tr", {}, ...cells.map((cell) => el("td", {}, cell)))),
  );
  const drills = faults.map(({ text, drill }) =>
    el(
      "li",
      {},
      text,
      button("Drill it", () => startDrill(drill, problem)),
    ),
  );
  return el(
    "div",
    { class: "counting-summary" },
    el("p", { class: verdict.tone }, verdict.text),
    el("dl", {}, ...facts.flatMap(([label, text]) => [el("dt", {}, label), el("dd", {}, text)])),
    drills.length > 0 ? el("ul", {}, ...drills) : el("p", {}, if_no_faults),
    problem,
    system.length === 0 && byDay,
    system.length > 0 && disclosure("Your system", ...system.map((text) => el("p", {}, text))),
  );
}

/** @param {Game} game */
export async function openSummary(game, { ifBegun = false } = {}) {
  /** @type {CountingSummary} */
  const summary = await game.read("counting/summary");
  if (!ifBegun || summary.facts.length > 0) open(`Counting: ${summary.name}`, summaryOf(summary));
}
