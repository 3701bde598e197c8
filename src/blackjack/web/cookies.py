"""What a browser's cookies say of its players."""

import hashlib
import re

from fastapi import Request, Response

NAME_COOKIE, VISITOR_COOKIE = "blackjack_name", "blackjack_visitor"
# The tokens of all who have shared this browser, so that each can come back.
SHARERS_COOKIE = "blackjack_sharers"
MOST_SHARERS = 20
_A_YEAR = 365 * 24 * 3600


def visitor_key(token: str) -> str:
    return "visitor:" + hashlib.sha256(token.encode()).hexdigest()


def player_id(key: str) -> str:
    """What a page calls a profile. It opens nothing."""
    return hashlib.sha256(key.encode()).hexdigest()[:16]


def tokens(request: Request) -> list[str]:
    """Those of this browser's visitors, the present one first."""
    both = " ".join(request.cookies.get(name, "") for name in (VISITOR_COOKIE, SHARERS_COOKIE))
    return list(dict.fromkeys(re.findall(r"[\w-]+", both, re.ASCII)))[:MOST_SHARERS]


def keep(request: Request, response: Response, name: str, value: str) -> None:
    secure = request.scope["scheme"] == "https"
    response.set_cookie(name, value, _A_YEAR, httponly=True, samesite="strict", secure=secure)
