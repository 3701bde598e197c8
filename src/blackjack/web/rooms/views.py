"""A room as one person sees it, and the tables that they may choose for one."""

from contextlib import suppress

from blackjack.engine.errors import BlackjackError
from blackjack.engine.moves import Action
from blackjack.engine.rule_words import PRESETS
from blackjack.engine.rules import Rules
from blackjack.engine.table import seen_by
from blackjack.rooms import words as text
from blackjack.rooms.game import RoomGame
from blackjack.rooms.room import Room
from blackjack.rooms.roster import Member
from blackjack.rooms.standings import standings_of
from blackjack.storage import tables
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store
from blackjack.table import felt_view, insurance, narration, rulebook
from blackjack.web import views
from blackjack.web.caller import Visitor
from blackjack.web.rooms import models


def preset(name: str, words: str) -> models.Preset:
    rules = Rules.parse(words)
    title = rulebook.table_title(rules) if not name or PRESETS.get(name) == words else name
    return models.Preset(name=name, rules=str(rules), blurb=rulebook.blurb(rules), title=title)


def own_tables(store: Store, profile: Profile) -> list[models.Preset]:
    readable = []
    for name, words in tables.kept(store, profile.id).items():
        with suppress(BlackjackError):  # damaged, or in a later release's words
            readable.append(preset(name, words))
    return readable


def link_to(site: str, code: str) -> str:
    return f"{site}#room/{code}"


def room_view(room: Room, visitor: Visitor, site: str) -> models.RoomView:
    game, profile = room.game, visitor.profile.id
    roster, rules, you = game.roster, game.engine.rules, room.name_of(profile)
    member, table = roster.member(profile), seen_by(game.table, you)
    asking = room.asking(profile)
    return models.RoomView(
        player=visitor.id,
        name=member.name if member else visitor.profile.name,
        revision=room.revision,
        rounds=roster.rounds,
        rules=str(rules),
        table=felt_view.Viewer(you).table(table, insurance.is_settled(game.table)),
        moves=views.move_views(asking.moves),
        asking=views.asking_view(asking),
        title=text.progress(roster.rounds, game.length),
        subtitle=rulebook.in_brief(rules, roster.settings.rounds),
        lettering=rulebook.felt_text(rules, roster.settings.rounds),
        limits=felt_view.limits_view(rules),
        match=None if rules.has_bets else felt_view.match_view(game.match, you),
        move_labels={move: narration.move_label(move, table) for move in asking.moves},
        other_moves=views.move_views(move for move in Action if move not in asking.moves),
        seats=felt_view.seat_views(table, game.match, you),
        tools=["hint"] if roster.settings.hints else [],
        code=room.code,
        link=link_to(site, room.code),
        steps=game.stored.steps,
        length=game.length,
        status=_status(member),
        cannot_join=roster.objection_to(profile),
        done_for_you=room.done_for(profile),
        may_change_bet=you in game.details.placed,
        players=_players(game, member),
        seconds=roster.settings.seconds,
        seconds_left=room.seconds_left,
        reactions=[models.ReactionView(**each._asdict()) for each in roster.reactions],
        reactions_on_offer=list(text.REACTIONS),
        standings=_standings(game) if game.is_over else None,
    )


def _status(member: Member | None) -> str:
    if member is None or member.status == "left":
        return "watching"
    return "away" if member.status == "seated" and not member.is_awaited else member.status


def _players(game: RoomGame, asker: Member | None) -> list[models.RoomPlayer]:
    roster, table = game.roster, game.table
    awaited = [table.player] if table.actions else [] if game.is_over else game.yet_to_bet
    players = []
    for name in dict.fromkeys([*table.bankrolls, *(each.name for each in roster.present)]):
        member = roster.named(name)
        note = text.STATUS_NOTES.get(
            member.status if member and not member.is_here else _status(member), ""
        )
        if name in game.details.placed:
            note = text.placed(game.details.placed[name], has_bets=table.rules.has_bets)
        players.append(
            models.RoomPlayer(
                name=name,
                chips=game.chips_of(member) if member else table.bankrolls[name],
                is_you=member is not None and member is asker,
                is_host=member is not None and member is roster.maker,
                is_computer=member is None,
                is_awaited=name in awaited,
                note=note,
            )
        )
    return players


def _standings(game: RoomGame) -> models.StandingsView:
    title, by_result, by_skill, remark = standings_of(game)
    return models.StandingsView(
        title=title,
        by_result=[models.Rank(**each._asdict()) for each in by_result],
        by_skill=[models.Rank(**each._asdict()) for each in by_skill],
        remark=remark,
    )
