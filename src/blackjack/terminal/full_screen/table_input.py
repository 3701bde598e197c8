"""A table that answers keys."""

from collections.abc import Mapping
from contextlib import suppress
from decimal import Decimal

from rich.text import Text
from textual.timer import Timer

from blackjack.engine.errors import BlackjackError
from blackjack.engine.money import STEP
from blackjack.engine.side_stakes import part_bet
from blackjack.screens.actions import ScreenAction
from blackjack.screens.felt import Felt
from blackjack.screens.lines import Line
from blackjack.screens.parts import Paragraph
from blackjack.screens.screen import Prompt, Screen
from blackjack.table import prompts, side_bets
from blackjack.terminal.full_screen.bars import Key, keys_for
from blackjack.terminal.full_screen.entry import BetEntry
from blackjack.terminal.full_screen.side_bets import side_bet_form, stakes_in
from blackjack.terminal.full_screen.table import TableScene
from blackjack.terminal.offers import with_key

_COPIED = "Copied, if your terminal allows that. It is also printed when you leave."
_ARROWS = {"up": True, "right": True, "down": False, "left": False}
_ROOM_FOR_KEYS, _BET_WIDTH, _KEY_WIDTH = 24, 18, 17

# "max" and "all in" start with a tool's key, which waits this long for the word's second letter.
_WORD_TIME, _SECOND_LETTERS = 0.5, {"m": "a", "a": "l"}


class LiveTable(TableScene):
    def __init__(self, screen: Screen, felt: Felt, *, ascii: bool) -> None:
        super().__init__(screen, felt, ascii=ascii)
        self._bet = BetEntry()
        self._side: Mapping[str, Decimal] = {}
        self.first_letter: tuple[str, Timer] | None = None

    @property
    def _prompt(self) -> Prompt:
        return self.drawn.prompt or Prompt("")

    async def show(self, screen: Screen, felt: Felt) -> None:
        before = self._prompt
        if felt.is_arrival:
            self._bet.offer("")
        await self.play(screen, felt)
        prompt = self._prompt
        is_new = felt.is_arrival or prompt.about != before.about
        if prompt.takes == "key" or (is_new and prompt.takes == "number"):
            self._bet.offer("")
        elif not self._bet.is_typed and (is_new or not self._bet.text):
            self._bet.offer(prompt.usual)
        if is_new:
            self._side = felt.side_bets
        if prompt.takes != "bet":
            self.panel.bets = None
        elif not felt.table.hands:
            self.panel.bets = self._bet.amounts
        self._ask()
        only_speaks = felt.steps and not any(step.event or step.reading for step in felt.steps)
        if only_speaks and (words := self.talk.cut_short()):
            await self.front.read("", [Paragraph(words)])

    def on_resize(self) -> None:
        if self.front.is_busy:
            self.draw(self.panel.table)
        else:
            self._ask()

    def press(self, key: str) -> None:
        key, takes, front = key.lower(), self._prompt.takes, self.front
        shortcuts = {"b", *prompts.MOVE_KEYS.values(), *(each.key for each in self.drawn.offers)}
        if self.first_letter:
            self._after_a_first_letter(key)
        elif key == "q" and front.is_busy:
            front.exit()
        elif (front.is_busy or takes != "key") and self._is_for_the_bet(key, shortcuts):
            self.skip.set()
            self._bet.press(key)
            self._show_bet(key)
        elif front.is_busy:
            self.skip.set()
            front.rule.pressed_early(key)
        elif key in _ARROWS and takes == "bet":
            self._bet.step(_ARROWS[key], *self._limits)
            self._show_bet("")
        elif key in _SECOND_LETTERS and takes == "bet":
            self.first_letter = key, self.set_timer(_WORD_TIME, self._after_a_first_letter)
        elif key == "q" or ((key == "enter" or key[1:] == "") and front.rule.counts(key)):
            self._answer(key)

    def paste(self, text: str) -> None:
        if self._prompt.takes != "key":
            self._bet.type(text)
            self._show_bet("")

    def _is_for_the_bet(self, key: str, shortcuts: set[str]) -> bool:
        return key != "q" and self._bet.takes(key, is_shortcut=key in shortcuts)

    def _after_a_first_letter(self, key: str = "") -> None:
        if self.first_letter:
            (first, timer), self.first_letter = self.first_letter, None
            timer.stop()
            if key == _SECOND_LETTERS[first]:
                self._bet.offer("")
                self.paste(first + key)
            else:
                self._answer(first)

    def _answer(self, key: str) -> None:
        prompt, felt, offer = self._prompt, self.felt, with_key(self.drawn.offers, key)
        if offer and (offer.is_enabled or offer.key == "?"):  # a hint says why there is none
            self._send(offer.action)
        elif key == "b" and self._has_side_bets:
            form = side_bet_form(felt.table.rules, self._side)
            self.front.open_aside("Side bets", form, self._choose_side_bets)
        elif key == "x" and felt.notice and felt.notice.share:
            self.app.copy_to_clipboard(felt.notice.share)
            self.talk.say_once(Line(_COPIED))
        elif offer or key == " " or not prompt.action:
            return
        elif prompt.takes == "key":
            self._send(prompt.action.given(answer="" if key == "enter" else key))
        elif key == "enter":
            self._send(prompt.action.given(answer=self._submitted()))
        elif prompt.takes == "bet":
            self.complain(prompts.BETTING)

    def _send(self, action: ScreenAction) -> None:
        self.skip.clear()
        self.front.choose(action)

    def _submitted(self) -> str:
        """A bet that is refused stays on show, and the next key replaces it."""
        typed, is_bet = self._bet.text, self._prompt.takes == "bet"
        self._bet.offer(typed if is_bet else "")
        self._offer_answers()
        with suppress(BlackjackError):
            if is_bet and not part_bet(typed)[1]:
                return side_bets.with_bet(typed or "0", self._side)
        return typed

    @property
    def _has_side_bets(self) -> bool:
        return self._prompt.takes == "bet" and bool(self.felt.table.rules.side_bets)

    def _choose_side_bets(self, done: ScreenAction) -> None:
        self._side = stakes_in(done, self.felt.table.rules)
        self.front.close_aside()
        self._ask()

    @property
    def _limits(self) -> tuple[Decimal, Decimal]:
        table = self.felt.table
        assert table.rules.bet_limits
        (least, most), chips = table.rules.bet_limits, table.bankrolls[self.felt.awaited]
        return least, min(most, chips - chips % STEP)

    def _show_bet(self, key: str) -> None:
        """The last hand stays on the felt until the player starts on the next bet."""
        self.front.rule.typed(key)
        if self.front.is_busy:
            return
        if self._prompt.takes == "bet":
            is_the_most = prompts.means_the_most(self._bet.text)
            self.panel.bets = self._limits[1:] if is_the_most else self._bet.amounts
            self.panel.cheer = None
            self.panel.refresh()
        self._offer_answers()

    def _ask(self) -> None:
        tools = keys_for(offer for offer in self.drawn.offers if offer.style == "quiet")
        if self._has_side_bets:
            self.talk.last = f"{side_bets.standing(self._side)} Press b to choose."
            tools.insert(-2, Key("b", "side bets"))
        self.tools.offer(tools)
        self._offer_answers()
        self.draw(self.felt.table, self.felt.insurance_settled)

    def _offer_answers(self) -> None:
        takes, notice, question = self._prompt.takes, self.felt.notice, self._question()
        keys = keys_for(offer for offer in self.drawn.offers if offer.style != "quiet")
        room = self.app.size.width - len(question)
        if takes == "bet":
            keys.append(Key("enter", "deal" if self.felt.you else "go on"))
            keys += [Key("up", "change")] if room >= _BET_WIDTH + 2 * _KEY_WIDTH else []
        elif takes != "key":
            keys.append(Key("enter", "answer"))
        keys += [Key("x", "Copy the line")] if notice and notice.share else []
        fits = room >= _ROOM_FOR_KEYS
        if not fits and Line(question) not in self.talk.lines:
            self.talk.add(Line(question))
        before = [Text(f" {question}" if fits else " ", "bold")]
        if takes != "key":
            before.append(
                self._bet.drawn(min(room - _KEY_WIDTH, _BET_WIDTH) if fits else _BET_WIDTH)
            )
        self.answers.offer(keys, before)

    def _question(self) -> str:
        """The keys say enough about a move, unless they are a yes and a no."""
        prompt, moves = self._prompt, [o for o in self.drawn.offers if o.style == "move"]
        if moves and not with_key(moves, "y"):
            return "" if self.felt.you else f"{self.felt.awaited}:"
        return f"{prompt.text}:" if prompt.takes == "bet" else prompt.text
