/**
 * The API's shapes. Do not edit: `python -m scripts.page_types` writes this file.
 * @typedef {"hit" | "stand" | "double" | "split" | "surrender" | "insure" | "decline"} MoveName
 * @typedef {{move: MoveName, text: string, values: Array<MoveValue>, figures: string}} Advice
 * @typedef {{kind: string, text: string, usual_bet: string, usual_side: Record<string, string>,
 *   about: string}} Asking
 * @typedef {{rows: Array<[string, number, string]>, kind: "bars"}} Bars
 * @typedef {{amounts: Array<string>, side: Record<string, string>, problem: string}} Bet
 * @typedef {{revision: string, bet: string}} Betting
 * @typedef {{turns: Array<Cards>, pace: number | null, prompt: string, kind: "card run"}} CardRun
 * @typedef {{hands: Array<[string, Array<string>]>, description: string, is_small: boolean, kind:
 *   "cards"}} Cards
 * @typedef {{title: string, rows: Record<string, Array<string>>}} ChartSection
 * @typedef {{rules: string, upcards: Array<string>, grids: Array<ChartSection>, legend:
 *   Record<string, string>, current: [string, string] | null}} Chart
 * @typedef {{offers: Array<Offer>, usual: number | null, is_keypad: boolean, kind: "choices"}}
 *   Choices
 * @typedef {{mode: "off" | "hint" | "review", revision: string | null}} Coaching
 * @typedef {{revision: string}} Command
 * @typedef {{revision: string, answer: string}} CountAnswer
 * @typedef {{running: number, true: number, text: string, values: Array<MoveValue>}} Count
 * @typedef {{form: Array<FormField>, sessions: Array<SavedCounting>}} CountingMenu
 * @typedef {{name: string}} CountingName
 * @typedef {{fields: Record<string, string>, new: boolean}} CountingRequest
 * @typedef {{player: string, name: string, revision: string, rounds: number, rules: string, moves:
 *   Array<Move>, asking: Asking, table: PlainTable, game: string, notes: Array<Line>}}
 *   CountingStart
 * @typedef {{name: string, facts: Array<[string, string]>, faults: Array<Leak>, verdict: Line,
 *   days: Array<Array<string>>}} CountingSummary
 * @typedef {{discarded: number, decks: number, description: string, kind: "tray"}} DiscardTray
 * @typedef {{name: string, fields: Record<string, string>, today: string | null, utc_offset: number
 *   | null}} Doing
 * @typedef {{player: string}} Erasure
 * @typedef {{rows: Array<[string, string]>, kind: "facts"}} Facts
 * @typedef {{table: Table, steps: Array<Step>, seats: Array<Seat>, match: Match | null, limits:
 *   Limits | null, lettering: string, subtitle: string, purse: string, notice: Notice | null,
 *   is_arrival: boolean, has_tray: boolean, decks: number, pinned: string, placed: Array<string>,
 *   side_bets: Record<string, string>, pace: number | null}} Felt
 * @typedef {{fields: Array<FormField>, submit: Array<Offer>, on_change: Action | null, is_brief:
 *   boolean, kind: "form"}} Form
 * @typedef {{name: string, label: string, value: string, choices: Array<[string, string]>,
 *   if_empty: string, hint: string, takes: "text" | "date" | "file", group: string}} FormField
 * @typedef {{title: string, across: string, series: Array<Series>, unit: string, is_from_zero:
 *   boolean, kind: "graph"}} Graph
 * @typedef {{title: string, columns: Array<string>, rows: Array<[string, Array<Square>]>, current:
 *   [number, number] | null, legend: Array<Square>, kind: "grid"}} Grid
 * @typedef {{cards: Array<string | null>, label: string, description: string}} Hand
 * @typedef {{id: string, name: string}} KnownPlayer
 * @typedef {{text: string, drill: Record<string, string>}} Leak
 * @typedef {{least: string, most: string, boxes: number, label: string, side_bets: Array<SideBet>}}
 *   Limits
 * @typedef {{text: string, tone: "plain" | "good" | "bad" | "coach"}} Line
 * @typedef {{player: KnownPlayer | null, players: Array<KnownPlayer>, usual_name: string, public:
 *   boolean, saving: boolean, trouble: Problem | null}} Lobby
 * @typedef {{wins: number, losses: number, needed: number}} Match
 * @typedef {{move: MoveName, value: number, label: string}} MoveValue
 * @typedef {{move: MoveName, key: string}} Move
 * @typedef {{revision: string, move: MoveName}} Moving
 * @typedef {{revision: string, go: boolean}} MovingOn
 * @typedef {{name: string, drop_damaged_hand: boolean, player: string}} Naming
 * @typedef {{name: string, amount: string}} NetPart
 * @typedef {{rules: string, rounds: number | null, seconds: number, others: number, hints:
 *   boolean}} NewRoom
 * @typedef {{title: string, lines: Array<Line>, celebration: string, share: string}} Notice
 * @typedef {{label: string, action: Action, key: string, style: "main" | "plain" | "quiet" | "move"
 *   | "place", about: string, standing: string, marks: Array<[string, boolean]>, cards:
 *   Array<string>, is_enabled: boolean, command: string, link: string}} Offer
 * @typedef {{text: string, tone: "plain" | "good" | "bad" | "coach", lead: string, is_minor:
 *   boolean, kind: "paragraph"}} Paragraph
 * @typedef {{text: string, values: Array<MoveValue>, is_mistake: boolean}} PastMove
 * @typedef {{number: number, at: string, rules: string, dealer: Array<string>, hands:
 *   Array<Array<string>>, description: string, bet: string, result: string, moves:
 *   Array<PastMove>}} PastRound
 * @typedef {{cards: Array<string | null>}} PlainDealer
 * @typedef {{cards: Array<string>, box: number, stake: string | null, net: string | null, player:
 *   string}} PlainHand
 * @typedef {{event: string | null, hand: number | null, table: PlainTable, line: Line | null,
 *   reading: Reading | null}} PlainStep
 * @typedef {{dealer: PlainDealer, hands: Array<PlainHand>, active: number | null, bankroll: string,
 *   cards_left: number, share_dealt: number}} PlainTable
 * @typedef {{verdict: string, meets_risk: boolean, parts: Array<Paragraph | Facts | Choices | Grid
 *   | Graph | Bars | Cards | CardRun | Waiting | Form | DiscardTray | Section>}} PlanAnswer
 * @typedef {{rules: string, count: string, others: number | null, indices: boolean, rounds: string,
 *   seed: string, bankroll: string, risk: string, spread: string, chip: string, hours: string,
 *   goal: string, walk: string}} PlanRequest
 * @typedef {{progress: number | null, problem: string, answer: PlanAnswer | null}} Planning
 * @typedef {{cards: Array<string | null>, label: string, description: string, box: number, stake:
 *   string | null, amount_label: string, free_label: string, insurance_label: string, side_label:
 *   string, net: string | null, result: string, tone: "plain" | "good" | "bad" | "coach", player:
 *   string}} PlayerHand
 * @typedef {{round: number, actual: number, expected: number, played: number}} Point
 * @typedef {{name: string, rules: string, blurb: string, title: string}} Preset
 * @typedef {{detail: string, offer: string}} Problem
 * @typedef {{text: string, action: Action | null, takes: "key" | "text" | "number" | "bet", usual:
 *   string, check: Action | null, about: string}} Prompt
 * @typedef {{rank: number, name: string, result: string, note: string}} Rank
 * @typedef {{text: string}} Reacting
 * @typedef {{number: number, name: string, text: string}} Reaction
 * @typedef {{title: string, parts: Array<Paragraph | Facts | Choices | Grid | Graph | Bars | Cards
 *   | CardRun | Waiting | Form | DiscardTray | Section>}} Reading
 * @typedef {{rounds: number, scope: string, bankroll: Array<Point>, parts: Array<NetPart>, leaks:
 *   Array<Leak>}} PlayerRecord
 * @typedef {{name: string}} Removal
 * @typedef {{revision: string | null, bet: string}} RoomBet
 * @typedef {{tables: Array<Preset>, most_others: number}} RoomChoices
 * @typedef {{name: string, chips: string, is_you: boolean, is_host: boolean, is_computer: boolean,
 *   is_awaited: boolean, note: string}} RoomPlayer
 * @typedef {{revision: string | null}} RoomRevision
 * @typedef {{player: string, name: string, revision: string, rounds: number, rules: string, moves:
 *   Array<Move>, asking: Asking, table: Table, title: string, subtitle: string, lettering: string,
 *   limits: Limits | null, match: Match | null, move_labels: Record<string, string>, other_moves:
 *   Array<Move>, seats: Array<Seat>, tools: Array<string>, code: string, link: string, steps:
 *   number, length: number | null, status: string, cannot_join: string, done_for_you: string,
 *   may_change_bet: boolean, players: Array<RoomPlayer>, seconds: number, seconds_left: number |
 *   null, reactions: Array<Reaction>, reactions_on_offer: Array<string>, standings: Standings |
 *   null}} Room
 * @typedef {{rounds: Array<PastRound>, older: number | null}} Rounds
 * @typedef {{heading: string, text: string}} RulesSection
 * @typedef {{game: string, about: string, fields: Record<string, string>}} SavedCounting
 * @typedef {{name: string, fields: Record<string, string>}} Action
 * @typedef {{title: string, address: Action, parts: Array<Paragraph | Facts | Choices | Grid |
 *   Graph | Bars | Cards | CardRun | Waiting | Form | DiscardTray | Section>, felt: Felt | null,
 *   prompt: Prompt | null, offers: Array<Offer>, back: Action | null, news: Array<Paragraph>,
 *   layout: string, then: Action | null, is_a_pause: boolean, player: string, name: string,
 *   bankroll: string}} Screen
 * @typedef {{name: string, standing: string}} Seat
 * @typedef {{title: string, parts: Array<Paragraph | Facts | Choices | Grid | Graph | Bars | Cards
 *   | CardRun | Waiting | Form | DiscardTray | Section>, is_folded: boolean, is_card: boolean,
 *   kind: "section"}} Section
 * @typedef {{name: string, points: Array<[number, number]>, style: "main" | "faint" | "good" |
 *   "bad"}} Series
 * @typedef {{word: string, name: string, about: string, pays: Record<string, number>, price:
 *   string, limits: string}} SideBet
 * @typedef {{text: string, shade: string, meaning: string}} Square
 * @typedef {{title: string, by_result: Array<Rank>, by_skill: Array<Rank>, remark: string}}
 *   Standings
 * @typedef {{player: string, name: string, revision: string, rounds: number, rules: string, moves:
 *   Array<Move>, asking: Asking, table: PlainTable, game: string}} State
 * @typedef {{event: string | null, hand: number | null, table: Table, line: Line | null,
 *   celebration: string, brisk: boolean, reading: Reading | null, figures: Bars | null}} Step
 * @typedef {{revision: string, rules: string, others: number, after_hand: boolean}} TableChoice
 * @typedef {{dealer: Hand, hands: Array<PlayerHand>, active: number | null, bankroll: string,
 *   bankroll_label: string, cards_left: number, share_dealt: number}} Table
 * @typedef {{steps: Array<PlainStep>, state: State}} Update
 * @typedef {{text: string, share: number, kind: "waiting"}} Waiting
 */
export {};
