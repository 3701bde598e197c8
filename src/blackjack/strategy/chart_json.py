"""A chart as `blackjack chart --format json` writes it: rows, each with a move for each upcard."""

import json
import re

from blackjack.engine.errors import BlackjackError, quote
from blackjack.strategy import chart_words as words
from blackjack.strategy.chart_draft import Draft, Entry, unclear_label

_LAYOUT = "`blackjack chart --format json` shows the layout."
_MOST_VALUES = 10_000

# An object is kept as its pairs, so that a repeated key cannot silently replace the first.
_Object = tuple[tuple[str, object], ...]


def is_json(text: str) -> bool:
    """Whether it opens as JSON does, which a title such as "[6 decks]" does not."""
    return bool(re.match(r'\s*((```|//).*\n\s*)?(\{\s*["\'}]|\[\s*[\[{"])', text))


def read(text: str) -> Draft:
    if text.count(",") > _MOST_VALUES:
        raise BlackjackError(f"A chart in JSON may have {_MOST_VALUES:,} values at most.")
    text = re.sub(r"(?m)^```\w*", "", text)  # as it is copied out of Markdown
    try:
        document = json.loads(text, object_pairs_hook=tuple, parse_int=str)
    except json.JSONDecodeError as error:
        raise BlackjackError(f"The chart is not valid JSON: {error}.") from error
    except RecursionError:
        raise BlackjackError(f"The chart's JSON is nested too deeply. {_LAYOUT}") from None
    draft = Draft()
    members = _members("The chart", document)
    has_chart = "chart" in dict(members)
    for key, value in members:
        if key == "legend":
            for code, meaning in _members("The legend", value):
                draft.add_prose(None, f"{code} = {meaning}")
        elif key == "chart":
            _read_sections(draft, _members("The chart", value))
        elif key != "rules" and not has_chart:
            _read_sections(draft, ((key, value),))
    return draft


def _members(what: str, value: object) -> _Object:
    if not isinstance(value, tuple):
        raise BlackjackError(f"{what} must be a JSON object, with a key for each part. {_LAYOUT}")
    return value


def _read_sections(draft: Draft, members: _Object) -> None:
    for key, value in members:
        if kind := words.section(words.tidy(key).replace("_", " ")):
            for label, moves in _members(f"The section {quote(key)}", value):
                _read_row(draft, label, kind, moves)
        else:
            _read_row(draft, key, "H", value)


def _read_row(draft: Draft, label: str, kind: str, moves: object) -> None:
    if not (rows := words.rows(words.tidy(label), kind)):
        raise unclear_label("In the JSON", label)
    for key, move in _members(f"The row {quote(label)}", moves):
        if not (upcard := words.upcard(words.tidy(key))):
            raise BlackjackError(f"In the row {quote(label)}, {quote(key)} is not an upcard.")
        if not isinstance(move, str):
            raise BlackjackError(f'{rows[0]} against {upcard} needs a move such as "H". {_LAYOUT}')
        draft.add(Entry(rows, upcard, words.tidy(move)))
