"""The two rows of keys under the table. Each shows only those that work just now."""

from textual.containers import Horizontal

from blackjack.engine.moves import Action
from blackjack.screens.felt import Notice
from blackjack.table import prompts
from blackjack.table.asking import Asking
from blackjack.table.session import TableSession
from blackjack.terminal.full_screen.widgets import BetField, Key, Words

COMMANDS = {
    "?": "hint",
    "c": "coach",
    "k": "count",
    "b": "side-bets",
    "i": "rules",
    "a": "animation",
    "m": "menu",
    "q": "leave",
}
TYPED = ("bet", "count")  # the kinds of asking that take a number
_STAND_INS = {"summary": "hint", "peek": "count"}  # a counting session's, on the same keys
_KEYS = {"deal": "enter", "more": "up", "stake": "y", "refuse": "n", "again": "g", "copy": "x"}
_ROOM_FOR_KEYS = 24


class AnswerBar(Horizontal):
    def __init__(self, bet: BetField) -> None:
        self._question = Words(id="asking")
        keys = {str(move): key for move, key in prompts.MOVE_KEYS.items()} | _KEYS
        self._keys = {name: Key(key, name, id=name) for name, key in keys.items()}
        super().__init__(self._question, bet, *self._keys.values(), classes="keys")

    def hide(self) -> None:
        for widget in self.children:
            widget.display = False

    def offer(self, asking: Asking, notice: Notice | None, you: str | None, width: int) -> str:
        """Returns the question, if there is no room for it here."""
        question, labels = _question(asking, you), _labels(asking, notice, you)
        fits = len(question) <= width - _ROOM_FOR_KEYS
        self._question.update(question if fits else "")
        for name, label in labels.items():
            self._keys[name].relabel(label)
        for widget in self.children:
            widget.display = widget.id in ("asking", *labels, "bet" if asking.kind in TYPED else "")
        return "" if fits else question


class CommandBar(Horizontal):
    def __init__(self) -> None:
        keys = (Key(key, name.replace("-", " "), id=name) for key, name in COMMANDS.items())
        super().__init__(Key("n", "new shoe", id="shoe"), *keys, classes="keys quiet")

    def offer(self, sitting: TableSession) -> None:
        unusable = {"hint", "coach", "count", "shoe"} - sitting.tools
        if sitting.in_round:
            unusable.add("shoe")
        if sitting.coach_mode == "off" or not sitting.in_round:
            unusable.add("hint")
        if not sitting.rules.side_bets or sitting.asking.kind != "bet":
            unusable.add("side-bets")
        for tool in _STAND_INS.keys() & sitting.tools:
            unusable.remove(_STAND_INS[tool])
            self.query_one(f"#{_STAND_INS[tool]}", Key).relabel(tool)
        for widget in self.children:
            widget.display = widget.id not in unusable


def _question(asking: Asking, you: str | None) -> str:
    """The keys say enough about a move."""
    if asking.kind == "next" or (asking.kind == "move" and Action.INSURE not in asking.moves):
        return "" if you else f"{asking.player}:"
    return f"{asking.text}:" if asking.kind == "bet" else asking.text


def _labels(asking: Asking, notice: Notice | None, you: str | None) -> dict[str, str]:
    match asking.kind:
        case "move":
            return {move: move for move in asking.moves}
        case "bet":
            return {"deal": "deal" if you else "go on", "more": "change"}
        case "count":
            return {"deal": "answer"}
        case "chips":
            return {"stake": "yes", "refuse": "no"}
        case "next":
            return {"deal": asking.text.lower()}
        case "nothing" if notice:
            labels = {"deal": notice.onward or "The menu", "again": notice.again}
            return labels | ({"copy": "Copy the line"} if notice.share else {})
        case "nothing":
            return {"deal": "menu"}
    return {"deal": "deal"}
