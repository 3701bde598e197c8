/**
 * The API's shapes. Do not edit: `python -m scripts.page_types` writes this file.
 * @typedef {"hit" | "stand" | "double" | "split" | "surrender" | "insure" | "decline"} Action
 * @typedef {{move: Action, text: string, values: Array<MoveValue>, figures: string}} Advice
 * @typedef {{number: number, answer: string, drill: number | null, run: number | null}} Answer
 * @typedef {{kind: string, text: string, usual_bet: string, usual_side: Record<string, string>,
 *   about: string}} Asking
 * @typedef {{amounts: Array<string>, problem: string}} Bet
 * @typedef {{revision: string, bet: string}} Betting
 * @typedef {{rules: string, upcards: Array<string>, grids: Array<Grid>, legend: Record<string,
 *   string>, current: [string, string] | null, labels: Record<string, string>}} Chart
 * @typedef {{mode: "off" | "hint" | "review", revision: string | null}} Coaching
 * @typedef {{revision: string}} Command
 * @typedef {{running: number, true: number, text: string, values: Array<MoveValue>}} Count
 * @typedef {{revision: string, answer: string}} CountAnswer
 * @typedef {{text: string, drill: Record<string, string>}} CountingFault
 * @typedef {{name: string, label: string, if_empty: string, choices: Array<[string, string]>}}
 *   CountingField
 * @typedef {{title: string, about: string, form: Array<CountingField>, about_ramps: string, usual:
 *   Record<string, string>, sessions: Array<SavedCounting>}} CountingMenu
 * @typedef {{name: string}} CountingName
 * @typedef {{fields: Record<string, string>, new: boolean}} CountingRequest
 * @typedef {{player: string, name: string, revision: string, rounds: number, rules: string, title:
 *   string, subtitle: string, lettering: string, limits: Limits | null, match: Match | null, table:
 *   Table, moves: Array<Move>, other_moves: Array<Move>, asking: Asking, seats: Array<Seat>, tools:
 *   Array<string>, notice: Notice | null, game: string, greeting: string, briefing: Array<Line>,
 *   casino_rules: string, table_name: string, question: string, last_bets: Array<string>, is_broke:
 *   boolean, coach: "off" | "hint" | "review", next_coach: "off" | "hint" | "review", decks:
 *   number, pace: number | null, notes: Array<Line>}} CountingStart
 * @typedef {{name: string, facts: Array<[string, string]>, faults: Array<CountingFault>,
 *   if_no_faults: string, verdict: Line, days: Array<Array<string>>, system: Array<string>}}
 *   CountingSummary
 * @typedef {{id: number, introduction: string, standing: string, question: Question | null,
 *   feedback: Feedback | null, summary: Array<Line>, next_step: NextStep | null}} Drill
 * @typedef {{label: string, fields: Record<string, string>, asks: Array<string>, about: string,
 *   standing: string, ideas: Array<Idea>, group: string}} DrillOffer
 * @typedef {{drill: string, rules: string, only: string, against: string, length: string, count:
 *   string, pace: string, decks: string, way: string, ramp: string, bet: string, session: string}}
 *   DrillRequest
 * @typedef {{question: string, usual: string, choices: Array<[string, string]>}} DrillSetting
 * @typedef {{player: string}} Erasure
 * @typedef {{right: boolean, text: string, values: Array<MoveValue>, replay: Array<[string,
 *   string]>, recap: string}} Feedback
 * @typedef {{title: string, rows: Record<string, Array<string>>}} Grid
 * @typedef {{cards: Array<string | null>, label: string, description: string}} Hand
 * @typedef {{name: string, is_learned: boolean}} Idea
 * @typedef {{id: string, name: string}} KnownPlayer
 * @typedef {{least: string, most: string, boxes: number, label: string, side_bets: Array<SideBet>}}
 *   Limits
 * @typedef {{text: string, tone: "plain" | "good" | "bad" | "coach"}} Line
 * @typedef {{next_step: NextStep | null, state: State | null, usual_name: string, classic: Preset,
 *   tables: Array<Preset>, own_tables: Array<Preset>, players: Array<KnownPlayer>, public: boolean,
 *   menu: Array<MenuEntry>, most_others: number, saving: boolean, trouble: Problem | null}} Lobby
 * @typedef {{wins: number, losses: number, needed: number}} Match
 * @typedef {{key: string, choice: string, label: string}} MenuEntry
 * @typedef {{move: Action, key: string}} Move
 * @typedef {{move: Action, value: number, label: string}} MoveValue
 * @typedef {{revision: string, move: Action}} Moving
 * @typedef {{revision: string, go: boolean}} MovingOn
 * @typedef {{name: string, drop_damaged_hand: boolean, player: string}} Naming
 * @typedef {{rules: string, rounds: number | null, seconds: number, others: number, hints:
 *   boolean}} NewRoom
 * @typedef {{text: string, drill: Record<string, string> | null, choice: string}} NextStep
 * @typedef {{title: string, lines: Array<Line>, celebration: string, share: string, again: string,
 *   onward: string, onward_game: string}} Notice
 * @typedef {{name: string, rules: string | null, replace: boolean}} OwnTable
 * @typedef {{name: string, amount: string, label: string}} Part
 * @typedef {{text: string, values: Array<MoveValue>, is_mistake: boolean}} PastMove
 * @typedef {{number: number, at: string, rules: string, dealer: Array<string>, hands:
 *   Array<Array<string>>, description: string, result: string, moves: Array<PastMove>, table:
 *   string, bet: string, payouts: Array<string>}} PastRound
 * @typedef {{verdict: string, meets_risk: boolean, remedies: Array<string>, setting: string,
 *   count_name: string, bets: Array<[string, string]>, figures: Array<[string, string]>,
 *   alternatives: Array<[string, Array<string>]>, indices: Array<string>, about_indices: string,
 *   edges: Array<[number, number, number]>, bankrolls: Array<[number, number, number, number]>,
 *   assumptions: Array<string>, practise: Array<[string, Record<string, string>]>}} PlanAnswer
 * @typedef {{rules: string, count: string, others: number | null, indices: boolean, rounds: string,
 *   seed: string, bankroll: string, risk: string, spread: string, chip: string, hours: string}}
 *   PlanRequest
 * @typedef {{asked: PlanRequest, counts: Array<string>, companies: Array<[number, string]>,
 *   progress: number | null, problem: string, answer: PlanAnswer | null}} Planning
 * @typedef {{cards: Array<string | null>, label: string, description: string, box: number, stake:
 *   string | null, stake_label: string, amount_label: string, insurance_label: string, side_label:
 *   string, net: string | null, result: string, tone: "plain" | "good" | "bad" | "coach", player:
 *   string}} PlayerHand
 * @typedef {{round: number, actual: number, expected: number, played: number}} Point
 * @typedef {{offers: Array<DrillOffer>, questions: Record<string, [string, string]>, drill: Drill |
 *   null, settings: Record<string, DrillSetting>, next_step: NextStep}} PracticeRoom
 * @typedef {{name: string, rules: string, blurb: string, title: string}} Preset
 * @typedef {{detail: string, offer: string}} Problem
 * @typedef {{number: number, text: string, cards: Array<string>, upcard: string | null, moves:
 *   Array<Move>, flashed: Array<string>, flashed_names: Array<string>, pace: number,
 *   before_the_run: string | null, tray: [number, number] | null}} Question
 * @typedef {{rank: number, name: string, result: string, note: string}} Rank
 * @typedef {{text: string}} Reacting
 * @typedef {{number: number, name: string, text: string}} Reaction
 * @typedef {{title: string, lines: Array<Line>, cards: Array<[string, string]>}} Reading
 * @typedef {{rounds: number, if_empty: string, next_step: NextStep, bankroll_title: string,
 *   bankroll: Array<Point>, parts: Array<Part>, luck: string, accuracy: Array<[number, number]>,
 *   upcards: Array<string>, mastery: Array<Grid>, levels: Array<string>, leaks: Array<NextStep>,
 *   recent: Array<PastRound>, facts: Array<[string, string]>, scope: string, bests: Array<string>,
 *   mastery_axes: string, labels: Record<string, string>}} PlayerRecord
 * @typedef {{name: string}} Removal
 * @typedef {{player: string, name: string, revision: string, rounds: number, rules: string, title:
 *   string, subtitle: string, lettering: string, limits: Limits | null, match: Match | null, table:
 *   Table, moves: Array<Move>, other_moves: Array<Move>, asking: Asking, seats: Array<Seat>, tools:
 *   Array<string>, notice: Notice | null, code: string, link: string, steps: number, length: number
 *   | null, status: string, cannot_join: string, players: Array<RoomPlayer>, seconds: number,
 *   seconds_left: number | null, reactions: Array<Reaction>, reactions_on_offer: Array<string>,
 *   standings: Standings | null}} Room
 * @typedef {{bet: string}} RoomBet
 * @typedef {{name: string, chips: string, is_you: boolean, is_host: boolean, is_computer: boolean,
 *   is_awaited: boolean, note: string}} RoomPlayer
 * @typedef {{title: string, rounds: Array<PastRound>, older: number | null}} RoundsPage
 * @typedef {{label: string, answers: Array<[string, string]>, chosen: string}} RuleQuestion
 * @typedef {{run: number, turns: Array<Array<Array<string>>>, names: Array<string>}} Run
 * @typedef {{drill: number, number: number}} RunRequest
 * @typedef {{game: string, about: string, fields: Record<string, string>}} SavedCounting
 * @typedef {{name: string, standing: string}} Seat
 * @typedef {{heading: string, text: string}} Section
 * @typedef {{drill: number, again: boolean}} Sequel
 * @typedef {{word: string, name: string, about: string, pays: Record<string, number>, price:
 *   string, limits: string}} SideBet
 * @typedef {{revision: string, rules: string, others: number, after_hand: boolean}} Sitting
 * @typedef {{title: string, by_result: Array<Rank>, by_skill: Array<Rank>, remark: string}}
 *   Standings
 * @typedef {{player: string, name: string, revision: string, rounds: number, rules: string, title:
 *   string, subtitle: string, lettering: string, limits: Limits | null, match: Match | null, table:
 *   Table, moves: Array<Move>, other_moves: Array<Move>, asking: Asking, seats: Array<Seat>, tools:
 *   Array<string>, notice: Notice | null, game: string, greeting: string, briefing: Array<Line>,
 *   casino_rules: string, table_name: string, question: string, last_bets: Array<string>, is_broke:
 *   boolean, coach: "off" | "hint" | "review", next_coach: "off" | "hint" | "review", decks:
 *   number, pace: number | null}} State
 * @typedef {{event: string | null, hand: number | null, table: Table, line: Line | null, cheer:
 *   "robot" | "sweep" | null, celebration: string, brisk: boolean, reading: Reading | null}} Step
 * @typedef {{dealer: Hand, hands: Array<PlayerHand>, active: number | null, bankroll: string,
 *   bankroll_label: string, cards_left: number, share_dealt: number}} Table
 * @typedef {{welcome: string, stops: Array<TourStop>, most_stars: number, next: number}} Tour
 * @typedef {{game: string, title: string, stars: number | null}} TourStop
 * @typedef {{steps: Array<Step>, state: State}} Update
 */
export {};
