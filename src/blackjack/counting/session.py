"""A sitting at which each bet and play is graded against the player's own system."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from blackjack.coach import analyses
from blackjack.coach.advice import Verdict
from blackjack.coach.analyses import Work
from blackjack.coach.count_panel import CountPanel
from blackjack.coach.spot import Spot
from blackjack.counting import words
from blackjack.counting.answers import read_count, read_decks
from blackjack.counting.count import Count
from blackjack.counting.grading import grade_answer, grade_bet, grade_leaving, grade_move, move_at
from blackjack.counting.hiding import hidden
from blackjack.counting.long_run import long_run
from blackjack.counting.notes import Notes
from blackjack.counting.setup import Setup
from blackjack.counting.summary import Summary, summary_of
from blackjack.counting.tally import Tally, total
from blackjack.engine.errors import BlackjackError
from blackjack.engine.events import RoundEnded, Shuffled
from blackjack.engine.hosting import HostedGame, Moment
from blackjack.engine.money import money
from blackjack.engine.moves import Action
from blackjack.engine.table import Table, net_of
from blackjack.screens.felt import Reading, Step
from blackjack.screens.lines import Line
from blackjack.screens.parts import Offer, counted_cards, paragraphs
from blackjack.screens.screen import Prompt
from blackjack.storage import counting
from blackjack.storage.errors import UNREADABLE, DamagedGameError
from blackjack.strategy.counting import signed
from blackjack.table import computers, narration, prompts
from blackjack.table.asking import Asking
from blackjack.table.details import Bets
from blackjack.table.game_in_play import stack_for
from blackjack.table.narration import YOU
from blackjack.table.session import Act, GameOwner, TableSession, Trial
from blackjack.table.steps import view_of


class CountingSession(TableSession):
    """It has chips and a record of its own. Only the coach sees the table whole."""

    you, purse = YOU, "Bankroll"
    has_coach_modes, has_tray, way_out = False, True, "counting.look_back"

    def __init__(self, host: GameOwner, setup: Setup, about_setup: Sequence[str] = ()) -> None:
        self.about_setup = [Line(note, "coach") for note in about_setup]
        self.setup, self.pace, self._counter = setup, setup.pace, setup.game
        self._notes_of: tuple[object, Notes] | None = None
        super().__init__(host.store, host.key, host.trial, [YOU], counting.KIND, setup.name)

    @property
    def table(self) -> Table:
        return self._hidden(super().table)

    @property
    def title(self) -> str:
        return f"Counting: {self.setup.name}"

    @property
    def has_hints(self) -> bool:
        return False

    @property
    def has_count(self) -> bool:
        return False

    @property
    def analyses(self) -> list[Work[Any]]:
        return [*super().analyses, analyses.count_work(self._counter)]

    def own_prompt(self, act: Act) -> tuple[Prompt, list[Offer]] | None:
        if (asking := self.asking).kind != "count":
            return None
        return Prompt(asking.text, act("counting.answer"), "number", about=asking.about), []

    def own_tools(self, act: Act, *, has_keyboard: bool) -> list[Offer]:
        may_bet, may_shuffle = self.asking.kind == "bet", not self.in_round
        return [
            Offer("Sit out", act("table.deal", answer=0), "o", "quiet", is_enabled=may_bet),
            Offer("Peek", act("counting.peek"), "k", "quiet"),
            Offer("Summary", act("counting.summary"), "?", "quiet"),
            # In a round, n says no to insurance.
            Offer(
                "New shoe",
                act("counting.new_shoe"),
                "n" if may_shuffle else "",
                "quiet",
                is_enabled=may_shuffle,
            ),
            *([Offer("Tray", act("counting.tray"), "t", "quiet")] if has_keyboard else []),
        ]

    @property
    def briefing(self) -> list[Line]:
        begun = [Line(words.PART_DEALT, "coach")] if any(self._game.table.seen) else []
        how = Line(f"{prompts.SITTING_OUT} {words.IN_THE_SUMMARY}")
        return [*words.system(self._counter), how, *self.about_setup, *begun]

    @property
    def reference(self) -> list[Line]:
        game = self._counter
        return [words.prospects(game, long_run(game)), *words.plays(analyses.plays_of(game))]

    @property
    def coach_mode(self) -> str:
        return "review"

    @property
    def asking(self) -> Asking:
        asking = super().asking
        if question := self._notes.question:
            return Asking("count", words.QUESTIONS[question], YOU, about=f"{asking.about} count")
        if asking.kind == "move":
            return asking._replace(text=narration.question(self.table, YOU))
        if asking.kind == "bet" and not self.last_bets:
            # The table's minimum may be off the ramp. This bet is on it, and tells no count.
            return asking._replace(usual_bet=money(self._counter.smallest_bet))
        return asking

    def read_bet(self, text: str) -> Bets | None:
        return () if self._game.sits_out(YOU, text) else super().read_bet(text)

    def play(self, move: Action | str) -> list[Step]:
        before = super().table
        with self._all_or_nothing():
            moments, made = self._game.play(YOU, move), Action(move.strip().lower())
            grade, spot = grade_move(self._counter, before, made), Spot.at(before)
            self._notes.note(grade)
            self._notes.round.expected -= grade.cost
            if not grade.is_right:
                wanted = move_at(self._counter, spot, grade.count.exact)
                self._remark(words.wrong_move(grade, spot, wanted, made))
            steps = self._steps(moments)
            self._commit()
        return steps

    def answer(self, text: str) -> list[Step]:
        with self._all_or_nothing():
            notes, count, reading = self._notes, self._count, None
            if not notes.question:
                raise BlackjackError(words.NOTHING_ASKED)
            is_decks = notes.question == "decks"
            answer = read_decks(text, self.rules.packs) if is_decks else read_count(text)
            grade = grade_answer(count, notes.question, answer)
            line = words.on_answer(grade)
            if not grade.is_right and not is_decks:
                cards = tuple((card, signed(after)) for card, after in notes.replay(count))
                reading = Reading(
                    line.text,
                    [*paragraphs([words.replay(cards, count.system)]), counted_cards(cards)],
                )
            if notes.question == "running":
                notes.check_running(count, answer)
            notes.note(grade)
            notes.question = None
            self._commit()
        return [Step(None, self.table, line, reading=reading)]

    def new_shoe(self) -> list[Step]:
        with self._all_or_nothing():
            notes, count, is_begun = self._notes, self._count, any(self._game.table.seen)
            self._game.engine = self._game.engine.reshuffled()
            if self._counter.leave_below is not None and is_begun:
                self._leave(count)
            remarks = tuple(Line(remark, "coach") for remark in notes.remarks)
            notes.cards, notes.errors, notes.remarks, notes.question = [], [], [], None
            self._commit()
        news = self._said(words.new_shoe(self._counter))
        if self.setup.corrects_at_once:
            return [*news, *(Step(None, self.table, remark) for remark in remarks)]
        return [*news, *([self._review(remarks)] if remarks else [])]

    def count(self) -> CountPanel:
        self._check_up_to_date()
        if self._notes.question:
            raise BlackjackError(words.ANSWER_FIRST)
        counting.note_peek(self.store, self.profile.id, self.setup.name, self._notes.shoe)
        count = self._count
        return CountPanel(count.running, count.exact, {}, words.peek(count))

    def check_hints(self) -> None:
        raise BlackjackError(words.NO_HINTS)

    def switch_coach(self, mode: str | None = None) -> list[Step]:
        raise BlackjackError(words.COACH_STAYS)

    def summary(self) -> Summary:
        return summary_of(self.store, self.profile.id, self.setup.name, self._counter)

    def farewell(self) -> list[Line]:
        summary = self.summary()
        faults = summary.faults if self.trial == Trial() else []  # a trial's session is not kept
        commands = [words.drill_it(self.profile.name, fault.drill) for fault in faults]
        return [Line(f"{self.title}."), *summary.lines, *commands] if summary.is_begun else []

    @property
    def _notes(self) -> Notes:
        """They last as long as the details that they were read from, which a refusal puts back."""
        details = self._game.details
        if not self._notes_of or self._notes_of[0] is not details:
            try:
                self._notes_of = details, Notes.read(details.counting)
            except UNREADABLE as error:
                raise DamagedGameError(self.profile.name, self._game.slot, False) from error
        return self._notes_of[1]

    @property
    def _count(self) -> Count:
        return Count.at(self._game.table, self._counter.count)

    @property
    def _new_chips(self) -> Decimal:
        return self._counter.bankroll

    def _start(self) -> HostedGame:
        seats = [*computers.names(avoiding=[self.profile.name])[: self._counter.others], YOU]
        chips = dict.fromkeys(seats, stack_for(self._counter.rules)) | {YOU: self._counter.bankroll}
        return self.trial.game(self._counter.rules, chips)

    def _place(self, bet: str) -> Sequence[Moment]:
        notes, counter, table = self._notes, self._counter, view_of(self._game.table, YOU)
        if notes.question:
            raise BlackjackError(words.ANSWER_FIRST)
        bets = self.read_bet(bet) or ()
        if not any(table.seen):
            notes.shoe, notes.tally = self._game.stored.revision, Tally()
        grade = grade_bet(counter, table, bets)
        notes.note(grade)
        notes.round = self._prospects(grade.count, bets)
        if not grade.is_right:
            self._remark(words.wrong_bet(grade, counter, bets))
        if not self._counter.others:
            self._seat_stand_in(wanted=not bets)
        return self._game.bet(YOU, bets) if bets else self._game.deal_to_computers()

    def _leave(self, count: Count) -> None:
        notes, grade = self._notes, grade_leaving(self._counter, count)
        notes.note(grade)
        if not grade.is_right:
            self._remark(words.left_too_soon(count, self._counter))
        walk = [replace(self._a_round, rounds=0, walked=1)] * self._counter.walk
        notes.tally = total([notes.tally, *walk])

    @property
    def _a_round(self) -> Tally:
        usual = long_run(self._counter)
        return Tally(
            rounds=1,
            usually_offered=usual.from_edges,
            usual_win=usual.win,
            risk={"win": usual.win, "variance": usual.variance, "doubt": usual.doubt},
        )

    def _prospects(self, count: Count, bets: Bets) -> Tally:
        game = self._counter
        edge = analyses.edges_of(game).at(count.running, count.unseen)
        offered = float(sum(game.bets(count.exact))) * max(edge, 0)
        return replace(self._a_round, expected=float(sum(bets)) * edge, offered=offered)

    def _seat_stand_in(self, *, wanted: bool) -> None:
        """At an empty table, someone has to play the rounds that the counter sits out."""
        engine, seated = self._game.engine, self._game.computers
        if wanted and not seated:
            engine.join(computers.names(avoiding=[self.profile.name])[0], stack_for(self.rules))
        elif seated and not wanted:
            engine.leave(seated[0])

    def _remark(self, text: str) -> None:
        number = None if self.setup.corrects_at_once else self._notes.tally.rounds + 1
        self._notes.remarks.append(words.remark(text, number))

    def _steps(self, moments: Sequence[Moment]) -> list[Step]:
        notes = self._notes
        for event, table in moments:
            notes.watch(event)
            if isinstance(event, RoundEnded):
                self._end_round(table)
        steps = super()._steps([(event, self._hidden(table)) for event, table in moments])
        steps = [
            step._replace(celebration=None) for step in steps
        ]  # one would cover cards, or the tray
        remarks = tuple(Line(remark, "coach") for remark in notes.remarks)
        if self.setup.corrects_at_once:
            steps[1:1] = [Step(None, steps[0].table, remark) for remark in remarks]
            notes.remarks = []
        elif isinstance(moments[-1][0], Shuffled):
            steps.append(self._review(remarks))
            notes.remarks = []
        return steps

    def _review(self, remarks: tuple[Line, ...]) -> Step:
        line = words.on_shoe(len(remarks))
        reading = Reading(line.text, [*paragraphs(remarks)]) if remarks else None
        return Step(None, self.table, line, reading=reading)

    def _end_round(self, table: Table) -> None:
        notes = self._notes
        notes.round.net = float(net_of(table, YOU))
        notes.tally, notes.round = total([notes.tally, notes.round]), Tally()
        notes.rounds_unasked += 1
        is_shuffled = not any(self._game.table.seen)
        if 0 < self.setup.ask_every <= notes.rounds_unasked and not is_shuffled:
            notes.ask(self._counter.count)

    def _save(self, verdict: Verdict | None) -> None:
        notes = self._notes
        self._game.details.counting = notes.written()
        super()._save(verdict)
        figures = vars(notes.tally)
        counting.keep_shoe(self.store, self.profile.id, self.setup.name, notes.shoe, figures)

    def _hidden(self, table: Table) -> Table:
        return hidden(table, shows_totals=self.setup.shows_totals)
