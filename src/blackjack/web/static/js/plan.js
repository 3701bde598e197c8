/** Planning bets: asking, waiting for the run, and showing the answer. */
/** @import { Planning, PlanRequest } from "./types.js" */
/** @import { View } from "./dom.js" */

import { attempt, call, patiently } from "./api.js";
import { el, fill } from "./dom.js";
import { answerParts } from "./plan-answer.js";
import { planForm } from "./plan-form.js";

const TIME_BETWEEN_LOOKS = 400; // milliseconds

/** @param {Planning} first @returns {View} */
export function planView(first) {
  const problem = el("p", { class: "problem", role: "alert" });
  const bar = el("progress", { id: "plan-progress" });
  const doing = el("label", { for: bar.id });
  const waiting = el("div", { class: "panel" }, doing, bar);
  const verdict = el("p", { role: "status" });
  const results = el("div", { class: "plan-answer" });
  /** @type {Promise<unknown>} Requests take their turn, so the last one made is the one shown. */
  let requests = Promise.resolve();
  let nextLook = 0;
  let isOnShow = true;
  let isOutdated = false;

  /** @param {Pick<Planning, "progress" | "answer">} planning */
  const draw = ({ progress, answer }) => {
    waiting.hidden = progress === null;
    if (progress) bar.value = progress;
    else bar.removeAttribute("value");
    fill(doing, progress ? `Playing the rounds: ${Math.floor(100 * progress)}%` : "Getting ready…");
    verdict.className = `verdict ${answer?.meets_risk ? "good" : "bad"}`;
    fill(verdict, answer?.verdict);
    fill(results, ...(answer ? answerParts(answer) : []));
  };
  /** @param {Planning} planning */
  const follow = (planning) => {
    if (isOutdated) return;
    draw(planning);
    fill(problem, planning.problem);
    if (planning.progress !== null && isOnShow) nextLook = setTimeout(send, TIME_BETWEEN_LOOKS);
  };
  /** Without a request, it looks at how the latest stands. @param {PlanRequest} [request] */
  const send = (request) => {
    isOutdated &&= !request;
    const exchange = async () => {
      clearTimeout(nextLook);
      const read = async () => follow(await patiently(() => call("plan", request)));
      const isAccepted = await attempt(problem, read);
      if (!isAccepted) draw({ progress: null, answer: null }); // it was for other figures
      return isAccepted;
    };
    const outcome = requests.then(exchange);
    requests = outcome;
    return outcome;
  };
  const outdate = () => {
    isOutdated = true;
    draw({ progress: null, answer: null });
  };

  const element = el(
    "div",
    { class: "page plan" },
    el("h2", {}, "Plan your bets"),
    el("p", {}, "For card counters: what to bet at each count, and what you stand to win or lose."),
    first.problem && el("p", { class: "panel bad" }, first.problem),
    ...planForm(first, problem, send, outdate),
    problem,
    waiting,
    verdict,
    results,
    el("a", { href: "#lobby" }, "Back to the menu"),
  );
  const shown = () => follow({ ...first, problem: "" });
  const hidden = () => {
    isOnShow = false;
  };
  return { element, shown, hidden };
}
