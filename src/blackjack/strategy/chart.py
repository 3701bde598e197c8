"""A strategy by totals: a code for each row and upcard, with any exceptions by number of cards."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import groupby, product

from blackjack.engine.bonuses import completing_value
from blackjack.engine.cards import Card, as_card, as_cards
from blackjack.engine.errors import BlackjackError, either, quote
from blackjack.engine.hands import is_pair, score
from blackjack.engine.moves import DECLINE, DOUBLE, HIT, SPLIT, STAND, SURRENDER, Action
from blackjack.engine.table import Table
from blackjack.strategy.chart_picture import chart_html

UPCARDS = tuple("23456789TA")
HARD_ROWS = tuple(f"H{total}" for total in range(4, 22))
SOFT_ROWS = tuple(f"S{total}" for total in range(12, 22))
PAIR_ROWS = tuple(f"P{rank}" for rank in UPCARDS)
ROWS = HARD_ROWS + SOFT_ROWS + PAIR_ROWS
# "H16/4" is hard 16 in exactly four cards. A chart has such a row only where it is an exception.
SIZED_ROWS = tuple(
    f"{row}/{size}" for size in range(3, 7) for row in HARD_ROWS[:-1] + SOFT_ROWS[:-1]
)
ALL_ROWS = ROWS + SIZED_ROWS
# The variants' rows. Those for suits are for two cards that one more would make 6-7-8 or 7-7-7.
DOUBLED, FREE = "doubled", "free"
SUIT_KINDS = {
    "bonus": "if one card could make 6-7-8 or 7-7-7",
    "suited": "if one card could make 6-7-8 or 7-7-7 in one suit",
    "spades": "if one card could make 6-7-8 or 7-7-7 in spades",
}
SPECIAL_ROWS = (
    *(f"{row}/{kind}" for kind in SUIT_KINDS for row in ("H13", "H14", "H15", "P7")),
    *(f"{row}/{kind}" for kind in (DOUBLED, FREE) for row in HARD_ROWS[:-1] + SOFT_ROWS[:-1]),
)
_KIND_NAMES = {
    "bonus": "that can make {}",
    "suited": "that can make {} in one suit",
    "spades": "that can make {} in spades",
    DOUBLED: "after a double",
    FREE: "on a free bet",
}

CODES: dict[str, tuple[Action, ...]] = {
    "H": (HIT,),
    "S": (STAND,),
    "P": (SPLIT,),
    "Dh": (DOUBLE, HIT),
    "Ds": (DOUBLE, STAND),
    "Rh": (SURRENDER, HIT),
    "Rs": (SURRENDER, STAND),
    "Rp": (SURRENDER, SPLIT),
}
LEGEND = {code: ", else ".join(moves) for code, moves in CODES.items()}

CARD_OF_VALUE = {card.value: card for card in as_cards("A 2 3 4 5 6 7 8 9 T")}

Cell = tuple[str, str]
Cards = str | Sequence[Card]

_MOVES = frozenset(Action)


def column_of(card: Card) -> str:
    return "T" if card.value == 10 else card.rank


def pair_row(card: Card) -> str:
    return f"P{column_of(card)}"


def total_row(cards: Sequence[Card]) -> str:
    total, soft = score(cards)
    return f"{'S' if soft else 'H'}{total}"


def sized_row(row: str, size: int) -> str:
    return f"{row}/{size}"


def without_size(row: str) -> str:
    return row.partition("/")[0]


def size_of(row: str) -> int | None:
    """The number of cards that a row is for, if it names one."""
    return int(kind) if (kind := kind_of(row)).isdecimal() else None


def kind_of(row: str) -> str:
    return row.partition("/")[2]


def can_be_held(row: str, size: int) -> bool:
    """Whether so many cards, over two, can make this total."""
    if row[0] == "P":
        return False
    total = int(row[1:])
    return total - 10 >= size if row[0] == "S" else total >= min(2 * size, 12)


def suit_rows(cards: Sequence[Card]) -> list[str]:
    """Those that may decide a hand, the narrowest first."""
    if not completing_value(cards):
        return []
    suits = {card.suit if card.has_a_suit else place for place, card in enumerate(cards)}
    kinds = [*SUIT_KINDS][: 3 if suits == {"s"} else 2 if len(suits) == 1 else 1]
    row = pair_row(cards[0]) if is_pair(cards) else total_row(cards)
    return [f"{row}/{kind}" for kind in reversed(kinds)]


def row_name(row: str) -> str:
    """A row in words: "hard 16", "soft 18", "a pair of 8s", "hard 16 with 4 cards"."""
    if size := size_of(row):
        return f"{row_name(without_size(row))} with {size} cards"
    if kind := kind_of(row):
        triple = "7-7-7" if row[0] == "P" else "6-7-8"
        return f"{row_name(without_size(row))} {_KIND_NAMES[kind].format(triple)}"
    if row[0] == "P":
        return "a pair of " + {"A": "aces", "T": "tens"}.get(row[1], f"{row[1]}s")
    return f"{'hard' if row[0] == 'H' else 'soft'} {row[1:]}"


def upcard_name(column: str) -> str:
    return {"A": "an ace", "T": "a ten", "8": "an 8"}.get(column, f"a {column}")


def upcard_runs(upcards: Collection[str], through: str) -> list[str]:
    """Such as "2 to 6", "8" and "9". `through` joins the ends of a run of three or more."""
    said = []
    for is_chosen, run in groupby(UPCARDS, upcards.__contains__):
        words = [{"T": "10", "A": "ace"}.get(upcard, upcard) for upcard in run]
        if is_chosen:
            said += [f"{words[0]}{through}{words[-1]}"] if len(words) > 2 else words
    return said


def cell_name(cell: Cell) -> str:
    return f"{row_name(cell[0])} against {upcard_name(cell[1])}"


class Chart(Mapping[Cell, str]):
    """`chart["H16", "T"]` is a code such as "Rh": surrender if allowed, else hit.

    A cell such as `("H16/4", "T")` is for that many cards. The rest of its row plays as "H16" does.
    """

    def __init__(self, cells: Mapping[Cell, str]) -> None:
        if not isinstance(cells, Mapping):
            raise BlackjackError(
                f'A chart is made from a mapping like {{("H16", "T"): "Rh"}}, not {quote(cells)}.'
            )
        self._cells = {(row, up): cells.get((row, up), "") for row in ROWS for up in UPCARDS}
        for (row, upcard), code in self._cells.items():
            allowed = [each for each in CODES if row in PAIR_ROWS or SPLIT not in CODES[each]]
            if code not in allowed:
                raise BlackjackError(
                    f"{row} against {upcard} needs {either(allowed)}, not {quote(code)}."
                )
        named = {cell[0] for cell in cells if isinstance(cell, tuple) and cell}
        self._sized_rows = tuple(row for row in SIZED_ROWS if row in named)
        for row, upcard in product(self._sized_rows, UPCARDS):
            code = cells.get((row, upcard), self.code_at((row, upcard)))
            if code not in ("H", "S", "Dh", "Ds"):
                raise BlackjackError(
                    f"{row} against {upcard} needs H or S, or Dh or Ds, not {quote(code)}."
                )
            self._cells[row, upcard] = code
        self._special_rows = tuple(row for row in SPECIAL_ROWS if row in named)
        for cell in product(self._special_rows, UPCARDS):
            if (code := cells.get(cell, "")) not in CODES:
                raise BlackjackError(f"{cell_name(cell)} needs {either(CODES)}, not {quote(code)}.")
            self._cells[cell] = code

    @property
    def special_rows(self) -> tuple[str, ...]:
        """Its rows for a variant's suits, doubled hands and free bets, such as "H12/free"."""
        return self._special_rows

    @property
    def rows(self) -> tuple[str, ...]:
        return ROWS + self._sized_rows + self._special_rows

    @property
    def sized_rows(self) -> tuple[str, ...]:
        """Its exceptions by number of cards, such as "H16/4"."""
        return self._sized_rows

    def __getitem__(self, cell: Cell) -> str:
        try:
            return self._cells[cell]
        except (KeyError, TypeError):
            raise _NoSuchCell(
                f'A cell is a row and an upcard, such as ("H16", "T"), not {quote(cell)}. '
                "The rows are H4 to H21, S12 to S21, and P2 to P9, PT and PA."
            ) from None

    def __iter__(self) -> Iterator[Cell]:
        return iter(self._cells)

    def __len__(self) -> int:
        return len(self._cells)

    def __hash__(self) -> int:
        return hash(tuple(self._cells.values()))

    def __repr__(self) -> str:
        return f"<Chart of {len(self.rows)} rows>"

    def _repr_html_(self) -> str:
        sections = {
            "Hard totals": HARD_ROWS,
            "Soft totals": SOFT_ROWS,
            "Pairs": PAIR_ROWS,
            "By number of cards": self.sized_rows,
            "Special hands": self.special_rows,
        }
        return chart_html(self, sections, UPCARDS, LEGEND)

    def code_at(self, cell: Cell) -> str:
        """As `chart[cell]`, but a number of cards with no row of its own plays as its total."""
        if size_of(cell[0]) and cell not in self._cells:
            return hit_or_stand(self[without_size(cell[0]), cell[1]])
        if cell[0] in SPECIAL_ROWS and cell not in self._cells:
            return "S" if kind_of(cell[0]) == DOUBLED else self[without_size(cell[0]), cell[1]]
        return self[cell]

    def cell(
        self, cards: Cards, upcard: str | Card, legal: Collection[Action], *, free: bool = False
    ) -> Cell:
        """The cell that decides this hand. A pair that cannot be split may go by its total."""
        return self._cell(as_cards(cards), as_card(upcard), _as_moves(legal), free)

    def move(
        self, cards: Cards, upcard: str | Card, legal: Collection[Action], *, free: bool = False
    ) -> Action:
        """The chart's choice among the `legal` moves. It never insures.

        `free` is for a hand that has only a free bet on it.
        """
        moves = _as_moves(legal)
        if DECLINE in moves:
            return DECLINE
        wanted = CODES[self.code_at(self._cell(as_cards(cards), as_card(upcard), moves, free))]
        return next((move for move in wanted if move in moves), STAND)

    def move_at(self, table: Table) -> Action:
        """For the hand in play."""
        hand = table.hands[table.active or 0]
        return self.move(hand.cards, table.dealer.cards[0], table.actions, free=not hand.stake)

    def _cell(self, cards: list[Card], upcard: Card, legal: set[str], free: bool) -> Cell:
        column = column_of(upcard)
        if is_rescue(cards, legal):
            return f"{total_row(cards)}/{DOUBLED}", column
        if self._special_rows:
            splits = is_pair(cards) and SPLIT in legal and self[pair_row(cards[0]), column] == "P"
            free_rows = [] if splits else [f"{total_row(cards)}/{FREE}"]
            for row in free_rows if free else suit_rows(cards):
                if legal & {*CODES.get(self._cells.get((row, column), ""), ())}:
                    return row, column
        if is_pair(cards):
            row = pair_row(cards[0])
            if any(move in legal for move in CODES[self._cells[row, column]]):
                return row, column
        row = total_row(cards)
        if self._sized_rows and (sized := sized_row(row, len(cards))) in self._sized_rows:
            return sized, column
        return row, column


def is_rescue(cards: Sequence[Card], legal: Collection[str]) -> bool:
    """Only a doubled hand may be given up after a third card."""
    return len(cards) > 2 and SURRENDER in legal and HIT not in legal


def hit_or_stand(code: str) -> str:
    """What a code comes to on three cards or more."""
    return "H" if HIT in CODES[code] else "S"


def _as_moves(legal: Iterable[str]) -> set[str]:
    with suppress(TypeError):
        moves = set(legal.replace(",", " ").split() if isinstance(legal, str) else legal)
        if moves <= _MOVES:
            return moves
    raise BlackjackError(f"The legal moves are a list of {either(Action)}, not {quote(legal)}.")


class _NoSuchCell(BlackjackError, KeyError):  # noqa: N818
    """A KeyError too, which `in` and `get` rely on."""

    __str__ = BlackjackError.__str__
