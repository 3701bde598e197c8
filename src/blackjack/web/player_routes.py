"""Who is playing in this browser, and changing that."""

import secrets
from urllib.parse import quote

from fastapi import APIRouter
from pydantic import BaseModel, Field

from blackjack.casino.usual_table import UsualTable
from blackjack.engine.errors import BlackjackError
from blackjack.screens.names import GUEST, checked_label, checked_name, name_key
from blackjack.storage import profiles
from blackjack.storage.errors import DamagedGameError, UnreadableGameError
from blackjack.table.prompts import ASK_DROP_HAND
from blackjack.table.session import NoSuchPlayerError
from blackjack.web import cookies, views
from blackjack.web.caller import Caller, TheCaller, quick
from blackjack.web.cookies import VISITOR_COOKIE, player_id, visitor_key
from blackjack.web.models import Problem, ShortText, State

router = APIRouter()

NEWCOMER = "new"


class Naming(BaseModel):
    name: ShortText
    drop_damaged_hand: bool = False
    player: ShortText = Field(
        "",
        description='In public: "new" for someone else, or the id of one of the lobby\'s `players` '
        "to switch to. Without it, the cookie's player is renamed.",
    )


class KnownPlayer(BaseModel):
    id: str
    name: str


class Lobby(BaseModel):
    player: KnownPlayer | None = Field(description="The cookie's.")
    players: list[KnownPlayer] = Field(description="Those whom this browser can switch to.")
    usual_name: str
    public: bool
    saving: bool = Field(description="False if the server plays on in memory alone.")
    trouble: Problem | None = Field(description="Why the cookie's player cannot play.")


@router.get("/lobby")
@quick
def lobby(caller: TheCaller) -> Lobby:
    site, player, trouble = caller.site, None, None
    if site.public:
        names = {visitor_key(token): name for token, name in _sharers(caller).items()}
    else:
        names = {name_key(name): name for name in profiles.names(site.store)}
    usual_name = "" if site.public else next(iter(names.values()), "")
    try:
        table = caller.usual_table()
        player = KnownPlayer(id=player_id(table.key), name=table.profile.name)
    except NoSuchPlayerError:
        pass
    except UnreadableGameError as error:
        offer = ASK_DROP_HAND if isinstance(error, DamagedGameError) else ""
        trouble, usual_name = Problem(detail=str(error), offer=offer), error.name or usual_name
    return Lobby(
        player=player,
        players=[KnownPlayer(id=player_id(key), name=name) for key, name in names.items()],
        usual_name=usual_name,
        public=site.public,
        saving=site.store.is_saved,
        trouble=trouble,
    )


@router.post("/player")
@quick
def enter(body: Naming, caller: TheCaller) -> State:
    """Give a name, and get the cookie that the other routes need."""
    try:
        return views.state(_enter(body, caller))
    except DamagedGameError as error:
        if not body.drop_damaged_hand:
            raise
        profiles.drop_hand(caller.site.store, error)
    return views.state(_enter(body, caller))


def _enter(naming: Naming, caller: Caller) -> UsualTable:
    if not caller.site.public:
        name = checked_name(naming.name)
        if not naming.player:
            _name_the_guest(name, caller)
        caller.keep_cookie(cookies.NAME_COOKIE, quote(name))
        return UsualTable.enter(caller.site.store, name)
    token = _token_for(naming, caller)
    table = UsualTable(caller.site.store, visitor_key(token))
    caller.keep_cookie(VISITOR_COOKIE, token)
    if len(sharers := {*_sharers(caller), token}) > 1:
        caller.keep_cookie(cookies.SHARERS_COOKIE, ".".join(sorted(sharers)))
    return table


def _name_the_guest(name: str, caller: Caller) -> None:
    """A guest who gives a name that is new here keeps their game."""
    site, key = caller.site, name_key(name)
    guest = caller.cookies_key == name_key(GUEST) and profiles.find(site.store, caller.key())
    # Another worker would go on keeping the guest's table.
    if guest and site.settings.workers == 1 and not profiles.find(site.store, key):
        profiles.move(site.store, guest, key, name)
        site.usual_table.cache_clear()  # the next guest is someone else


def _token_for(naming: Naming, caller: Caller) -> str:
    """In public a name is only a label, and a cookie's token alone opens a profile."""
    store, sharers = caller.site.store, _sharers(caller)
    if naming.player not in ("", NEWCOMER):
        for token in sharers:
            if player_id(visitor_key(token)) == naming.player:
                return token
        raise BlackjackError("This browser does not have that player's game.")
    name = checked_label(naming.name)
    if not naming.player and (profile := profiles.find(store, caller.key())):
        profiles.rename(store, profile, name)
        return caller.request.cookies[VISITOR_COOKIE]
    if len(sharers) >= cookies.MOST_SHARERS:
        raise BlackjackError(f"One browser has room for {cookies.MOST_SHARERS} players.")
    caller.site.new_profiles.spend(caller.request.scope)
    token = secrets.token_urlsafe(32)
    profiles.enter(store, visitor_key(token), name)
    return token


def _sharers(caller: Caller) -> dict[str, str]:
    """The names of this browser's visitors, by their tokens."""
    names = {}
    for token in cookies.tokens(caller.request):
        try:
            if profile := profiles.find(caller.site.store, visitor_key(token)):
                names[token] = profile.name
        except DamagedGameError as error:
            names[token] = error.name
    return names
