/** The rounds finished in this tab, so that its farewell leaves out those played elsewhere. */
/** @import { State } from "./types.js" */

const MOST_STRETCHES = 100;

/** @param {State} state */
const keyOf = (state) => `rounds played by ${state.player}`;

/** @param {State} state @returns {[number, number][]} the first and last round of each stretch */
const played = (state) => JSON.parse(sessionStorage.getItem(keyOf(state)) ?? "[]");

/** @param {State} before @param {State} after */
export function noteProgress(before, after) {
  if (after.rounds !== before.rounds + 1) return;
  const stretches = played(after);
  const last = stretches.at(-1);
  if (last?.[1] === before.rounds) last[1] = after.rounds;
  else stretches.push([after.rounds, after.rounds]);
  sessionStorage.setItem(keyOf(after), JSON.stringify(stretches.slice(-MOST_STRETCHES)));
}

/** The visit's rounds, the unfinished one too, as the server takes them. @param {State} state */
export function endVisit(state) {
  const stretches = played(state);
  sessionStorage.removeItem(keyOf(state));
  if (state.moves.length > 0) stretches.push([state.rounds + 1, state.rounds + 1]);
  return stretches.map((stretch) => stretch.join("-")).join(",");
}
