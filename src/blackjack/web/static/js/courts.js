/** The jack, queen and king. Each is the top half of a figure, in a 56 by 56 square. */

const INK = "#1d2333";
const GOLD = "#e2b23f";
const SKIN = "#fbe3c6";
const CREAM = "#fffaf0";

const FACE = `
  <path d="M24.5 30h7v7l-3.5 3-3.5-3z" fill="${SKIN}"/>
  <path d="M20.5 17h15v8c0 5.5-3.5 9-7.5 9s-7.5-3.5-7.5-9z" fill="${SKIN}"/>
  <path d="M22.6 21.6q1.9-1.2 3.8 0M29.6 21.6q1.9-1.2 3.8 0M28.2 23.5l-1 3.7h1.7" fill="none"/>
  <circle cx="24.7" cy="23.4" r=".85" fill="${INK}" stroke="none"/>
  <circle cx="31.3" cy="23.4" r=".85" fill="${INK}" stroke="none"/>`;

/** @param {string} robe @param {string} trim */
const body = (robe, trim) => `
  <path d="M3 56c0-11 7-18 19-20h12c12 2 19 9 19 20z" fill="${robe}"/>
  <path d="M21 37l7 5 7-5 3 19H18z" fill="${trim}"/>
  <path d="M21 36l-5.5 1.5L13 56h6zM35 36l5.5 1.5L43 56h-6z" fill="${GOLD}"/>
  <path d="M28 44l3 4-3 4-3-4zM28 52l3 4h-6z" fill="${GOLD}"/>
  <path d="M17.8 41v.1M17.2 46v.1M16.5 51v.1M38.2 41v.1M38.8 46v.1M39.5 51v.1"
    stroke-width="1.6"/>
  <path d="M6 51l5-2M8 46l4-1.6M50 51l-5-2M48 46l-4-1.6" stroke="${CREAM}" stroke-width="1"/>`;

/** @type {Record<string, (robe: string, trim: string) => string>} */
const FIGURES = {
  K: (robe, trim) => `
    <path d="M19 16c-3 6-3 12-4 16 2 3 6 3 8 1h10c2 2 6 2 8-1-1-4-1-10-4-16z" fill="#d9d6cf"/>
    ${body(robe, trim)}${FACE}
    <path d="M20.5 25.5c0 8 3 13 7.5 16 4.5-3 7.5-8 7.5-16-1.5 3.5-4 3-7.5 2.7-3.5.3-6 .8-7.5-2.7z"
      fill="#ecebe6"/>
    <path d="M25.7 31h4.6M25 34l1 3.5M28 34v5M31 34l-1 3.5" fill="none"/>
    <path d="M20 12q8-12 16 0z" fill="${robe}"/>
    <path d="M19.5 17L16.5 6l6.5 5 5-7.5 5 7.5 6.5-5-3 11z" fill="${GOLD}"/>
    <path d="M19 14.5h18v3.5H19z" fill="${trim}"/>
    <g fill="${CREAM}"><circle cx="16.5" cy="5.5" r="1.4"/><circle cx="28" cy="3.3" r="1.4"/>
      <circle cx="39.5" cy="5.5" r="1.4"/><circle cx="28" cy="11" r="1.4"/></g>
    <path d="M46.3 39V10l2.2-5 2.2 5v29z" fill="#e4e9f0"/><path d="M48.5 10v29"/>
    <path d="M43 39h11v2.4H43zM47.3 41.4h2.4V50h-2.4z" fill="${GOLD}"/>
    <rect x="45.5" y="42.5" width="6" height="5" rx="2.2" fill="${SKIN}"/>`,
  Q: (robe, trim) => `
    <path d="M28 10c-10 0-12 8-12 15 0 5-3 8-3 12 4 3 26 3 30 0 0-4-3-7-3-12 0-7-2-15-12-15z"
      fill="#b4622d"/>
    ${body(robe, trim)}
    <path d="M21.5 36.2q6.5 11 13 0z" fill="${SKIN}"/>${FACE}
    <path d="M28 15.5c-1.5 4-5 5.5-8.5 6.5-1-10 18-10 17 0-3.5-1-7-2.5-8.5-6.5z" fill="#b4622d"/>
    <path d="M25.8 29.8q2.2-1.2 4.4 0-2.2 2.2-4.4 0z" fill="#c8232c" stroke="none"/>
    <path d="M20 14.5L18.5 7.5l4.7 3L25 6l3-3 3 3 1.8 4.5 4.7-3-1.5 7q-8-3-16 0z" fill="${GOLD}"/>
    <circle cx="28" cy="8.5" r="1.6" fill="${trim}"/>
    <g fill="${CREAM}"><circle cx="24.5" cy="37" r="1"/><circle cx="28" cy="39" r="1.2"/>
      <circle cx="31.5" cy="37" r="1"/><circle cx="20" cy="28" r="1"/><circle cx="36" cy="28" r="1"/></g>
    <path d="M48 46V24" stroke="#2d7a45" stroke-width="1.3"/>
    <path d="M48 35q0-5 5.5-6-.5 5.5-5.5 6z" fill="#3d9a58"/>
    <g fill="#d8404a"><circle cx="48" cy="17" r="2.6"/><circle cx="51.3" cy="19.5" r="2.6"/>
      <circle cx="50" cy="23.3" r="2.6"/><circle cx="46" cy="23.3" r="2.6"/>
      <circle cx="44.7" cy="19.5" r="2.6"/></g><circle cx="48" cy="20.5" r="1.9" fill="${GOLD}"/>
    <rect x="45.2" y="42.5" width="5.6" height="4.6" rx="2.2" fill="${SKIN}"/>`,
  J: (robe, trim) => `
    <path d="M19.5 16c-2 5-3 10-2.5 14 1 2.5 4 2.5 6 1h10c2 1.5 5 1.5 6-1 .5-4-.5-9-2.5-14z"
      fill="${GOLD}"/>
    ${body(robe, trim)}${FACE}
    <path d="M25.7 29.8q2.3 1.4 4.6 0" fill="none"/>
    <path d="M28 38.5l-5-4.5-4 3.5 5 4.5zM28 38.5l5-4.5 4 3.5-5 4.5z" fill="${CREAM}"/>
    <path d="M30 11C31 4 37 1.5 43.5 3 41 4 42 6 39 7c0 2.5-4 4-9 4z" fill="${CREAM}"/>
    <path d="M19.5 16c-6-5 1-9.5 9-9 7 .4 12.5 4.5 8 9z" fill="${robe}"/>
    <path d="M19 15h18v3.5H19z" fill="${trim}"/><circle cx="33" cy="15" r="2" fill="${GOLD}"/>
    <path d="M47.2 16h1.8v40h-1.8z" fill="#8a5a2b"/>
    <path d="M48.1 5l2.2 7-2.2 5-2.2-5zM49 18.5l5-2.5q1.5 5 0 10l-5-2.5zM47.2 19l-4 2 4 2z" fill="#e4e9f0"/>
    <rect x="45.2" y="42.5" width="6" height="5" rx="2.2" fill="${SKIN}"/>`,
};

/** @param {string} rank @param {boolean} red */
export function courtFigure(rank, red) {
  const [robe, trim] = red ? ["#c2252f", "#27488f"] : ["#27488f", "#c2252f"];
  return `<g stroke="${INK}" stroke-width=".55" stroke-linejoin="round" stroke-linecap="round">
    ${FIGURES[rank]?.(robe, trim)}</g>`;
}
