/**
 * The API's shapes, as /api/v1/openapi.json gives them.
 *
 * @typedef {"plain" | "good" | "bad" | "coach"} Tone
 * @typedef {{text: string, tone: Tone}} Line
 * @typedef {{cards: (string | null)[], label: string, description: string}} Hand
 * @typedef {Hand & {box: number, stake: string | null, stake_label: string, net: string | null,
 *   amount_label: string, insurance_label: string, result: string, tone: Tone,
 *   player: string}} PlayerHand
 * @typedef {{name: string, standing: string}} Seat
 * @typedef {{dealer: Hand, hands: PlayerHand[], active: number | null, bankroll: string,
 *   bankroll_label: string, cards_left: number, share_dealt: number}} Table
 * @typedef {{event: string | null, hand: number | null, table: Table, line: Line | null,
 *   cheer: "robot" | "sweep" | null}} Step
 * @typedef {{move: string, key: string}} Move
 * @typedef {{least: string, most: string, boxes: number, label: string}} Limits
 * @typedef {{wins: number, losses: number, needed: number}} Match
 * @typedef {{name: string, greeting: string, revision: string, rounds: number, rules: string,
 *   casino_rules: string, table_name: string, lettering: string, limits: Limits | null,
 *   match: Match | null, table: Table, question: string, moves: Move[], last_bets: string[],
 *   other_moves: Move[], is_broke: boolean, coach: string, seats: Seat[]}} State
 * @typedef {{steps: Step[], state: State}} Update
 * @typedef {{name: string, rules: string, blurb: string}} Preset
 * @typedef {{text: string, drill: Record<string, string> | null}} NextStep
 * @typedef {{state: State | null, next_step: NextStep | null, usual_name: string, classic: Preset,
 *   tables: Preset[], saving: boolean, trouble: Problem | null}} Lobby
 * @typedef {{detail: string, offer: string}} Problem
 * @typedef {{move: string, value: number, label: string}} MoveValue
 * @typedef {{move: string, text: string, values: MoveValue[]}} Advice
 * @typedef {{title: string, rows: Record<string, string[]>}} Grid
 * @typedef {{rules: string, upcards: string[], grids: Grid[], legend: Record<string, string>,
 *   current: [string, string] | null}} Chart
 * @typedef {{number: number, text: string, cards: string[], upcard: string | null, moves: Move[],
 *   flashed: string[], flashed_names: string[], pace: number}} Question
 * @typedef {{right: boolean, text: string, values: MoveValue[],
 *   replay: [string, string][]}} Feedback
 * @typedef {{introduction: string, standing: string, question: Question | null,
 *   feedback: Feedback | null, summary: Line[]}} Drill
 * @typedef {{offers: {label: string, fields: Record<string, string>, asks: string[]}[],
 *   questions: Record<string, [string, string]>, drill: Drill | null}} PracticeRoom
 * @typedef {{number: number, at: string, rules: string, dealer: string[], hands: string[][],
 *   description: string, result: string,
 *   moves: {text: string, values: MoveValue[], is_mistake: boolean}[]}} PastRound
 * @typedef {{rounds: number, if_empty: string, next_step: NextStep, bankroll_title: string,
 *   bankroll: {round: number, actual: number, expected: number, played: number}[],
 *   parts: {name: string, amount: string, label: string}[], luck: string,
 *   accuracy: [number, number][], upcards: string[], mastery: Grid[], levels: string[],
 *   leaks: NextStep[], recent: PastRound[], facts: [string, string][],
 *   scope: string}} PlayerRecord
 *
 * What the page shows at one address.
 * @typedef {{element: HTMLElement, shown?: () => void, hidden?: () => void,
 *   key?: (event: KeyboardEvent) => boolean}} View
 */
export {};
