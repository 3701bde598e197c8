"""Finding the short codes for rules and chart rows, which a beginner should never meet."""

import re

from blackjack.engine.rule_words import WORDS
from blackjack.strategy.chart import ROWS

_CODES = [*(word for words in WORDS.values() for word in words if word), *ROWS]
_PATTERN = re.compile(rf"(?<![\w:])({'|'.join(map(re.escape, _CODES))})(?!\w|:\d)")


def rule_codes(text):
    return _PATTERN.findall(text)
