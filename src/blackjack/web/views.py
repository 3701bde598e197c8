"""Making the shapes that several of the API's routes share."""

from collections.abc import Iterable, Mapping

from blackjack.coach.advice import Advice
from blackjack.engine.money import money
from blackjack.engine.moves import Action
from blackjack.screens.felt import Step
from blackjack.table import prompts
from blackjack.table.asking import Asking
from blackjack.table.session import TableSession
from blackjack.web import models
from blackjack.web.cookies import player_id
from blackjack.web.plain_table import plain_step, plain_table

_MOVES = {move: models.MoveView(move=move, key=prompts.MOVE_KEYS[move]) for move in Action}


def move_views(moves: Iterable[Action]) -> list[models.MoveView]:
    return [_MOVES[move] for move in moves]


def asking_view(asking: Asking) -> models.AskingView:
    return models.AskingView(
        kind=asking.kind,
        text=asking.text,
        usual_bet=asking.usual_bet,
        usual_side={word: money(stake) for word, stake in asking.usual_side.items()},
        about=asking.about,
    )


def state(session: TableSession) -> models.State:
    asking = session.asking
    return models.State(
        player=player_id(session.key),
        name=session.profile.name,
        revision=session.revision,
        rounds=session.profile.rounds,
        rules=str(session.rules),
        table=plain_table(session.table),
        moves=move_views(asking.moves),
        asking=asking_view(asking),
        game=session.name,
    )


def update(session: TableSession, steps: Iterable[Step] = ()) -> models.Update:
    return models.Update(steps=[*map(plain_step, steps)], state=state(session))


def move_values(values: Mapping[Action, float]) -> list[models.MoveValue]:
    return [
        models.MoveValue(move=move, value=value, label=f"{value:+.1%}")
        for move, value in sorted(values.items(), key=lambda item: -item[1])
    ]


def advice(given: Advice) -> models.AdviceView:
    return models.AdviceView(
        move=given.move, text=given.text, values=move_values(given.values), figures=given.figures
    )
