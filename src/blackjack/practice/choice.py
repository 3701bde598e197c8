"""From the fields that ask for a drill to its plan, filled in from what the player plays."""

from contextlib import suppress
from dataclasses import replace

from blackjack.counting.fields import Typed, plays_in, read_game
from blackjack.engine.errors import BlackjackError, quote
from blackjack.practice.plan import DrillPlan
from blackjack.screens.names import name_key
from blackjack.storage import counting
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store
from blackjack.strategy.counters_game import CountersGame
from blackjack.table.session import GameOwner


def plan_for(player: GameOwner, typed: Typed) -> DrillPlan:
    return replace(plan_from(player.store, player.profile, typed), seed=player.trial.seed)


def plan_from(store: Store, profile: Profile, typed: Typed) -> DrillPlan:
    """A counting drill takes the game of the `session` named, or else of the latest that fits.

    Any other is for the player's casino table. `index_file` is a file's text.
    """
    fields = {name: text for name, text in typed.items() if text.strip()}
    session, own_plays = fields.pop("session", ""), fields.pop("index_file", "")
    games, plan = saved_games(store, profile), DrillPlan(rules=profile.casino_rules)
    if plan.rules.is_variant and DrillPlan().given(**fields).kind.is_for_counters:
        plan = DrillPlan()
    asked = plan.given(**fields)
    if session and name_key(session) not in games:
        raise BlackjackError(f"You have no counting session called {quote(session)}.")
    fitting = (game for game in games.values() if _fits(game, asked, fields))
    if game := games[name_key(session)] if session else next(fitting, None):
        plan = replace(plan, rules=game.rules, count=game.count)
    plan = plan.given(**fields)
    if game and "ramp" in plan.kind.takes and not (plan.ramp or game.ramp.is_flat):
        return replace(plan, ramp=game.ramp, bet=plan.bet or game.unit)
    if own_plays:
        return replace(plan, indices=plays_in(own_plays))
    if game and game.indices and "indices" in plan.kind.takes:
        return replace(plan, indices=game.indices)
    return plan


def saved_games(store: Store, profile: Profile) -> dict[str, CountersGame]:
    """By the key of each session's name, the latest first."""
    games = {}
    for name, typed in counting.setups(store, profile.id).items():
        with suppress(BlackjackError):  # damaged, or in a later release's words
            games[name_key(name)] = read_game(typed)
    return games


def _fits(game: CountersGame, asked: DrillPlan, fields: Typed) -> bool:
    if not asked.kind.is_for_counters or (asked.kind.needs_a_true_count and game.count.imbalance):
        return False
    is_same_table = "rules" not in fields or game.rules == replace(asked.rules, side_bets=())
    return is_same_table and ("count" not in fields or game.count == asked.count)
