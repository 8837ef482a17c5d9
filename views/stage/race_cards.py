"""The cards and words for someone else's replay, and for a race with it."""

from collections.abc import Callable, Sequence
from typing import Any

from attrs import evolve
from PySide6.QtWidgets import QWidget

from funfair.models.i18n.level_words import shown_name
from funfair.models.i18n.translation import tr
from funfair.models.play.context import PlayContext
from funfair.models.realtime.game import Game, Status
from funfair.models.realtime.replay import HINTS, Replay
from funfair.models.realtime.stopwatch import stopwatch_time
from funfair.views.shell.commands import Choice
from funfair.views.stage.cards import Card
from funfair.views.widgets.controls import column, holder
from funfair.views.widgets.names import shortened


def player_name(replay: Replay[Any]) -> str:
    """Return the name of whoever played a replay, if it has one. A shown run is the app's."""
    return "Funfair" if replay.is_shown else shortened(replay.player)


def rival_name(context: PlayContext[Any]) -> str:
    """Return what to call whoever is being raced."""
    assert context.rival is not None
    return context.rival_name or player_name(context.rival) or tr("Your rival")


def with_speed(text: str, replay: Replay[Any]) -> str:
    """Return a result, marked if it was played at a reduced speed."""
    return tr("{} at {:.0%} speed").format(text, replay.speed) if replay.speed else text


def with_marks(text: str, replay: Replay[Any]) -> str:
    """Return someone else's result, marked with any reduced speed and any hints."""
    text = with_speed(text, replay)
    return tr("{}, with a hint").format(text) if replay.helped == HINTS else text


def timed_outcome(replay: Replay[Any], game: Game | None = None) -> str:
    """Word how a replay ends: as its game really did if that is given, or as its header says."""
    result: str | None
    if game:
        result = game.status
        ticks = game.tick
    else:
        result = replay.result
        ticks = replay.inputs.ticks
    time = stopwatch_time(ticks, replay.TICKS_PER_SECOND)
    if result == Status.WON:
        return tr("won in {}").format(time)
    if result == Status.LOST:
        return tr("lost after {}").format(time)
    return tr("played for {}").format(time)


def offer_card(
    replay: Replay[Any], outcome: str, choices: Sequence[Choice], back: Callable[[], object]
) -> Card:
    """Return the card for a replay that has just been opened."""
    name = player_name(replay) or tr("Someone")
    text = tr("{name} {outcome}.").format(name=name, outcome=with_marks(outcome, replay))
    subject = shortened(shown_name(replay.subject()))
    if subject:
        text = f"{subject}\n{text}"
    return Card(tr("A challenge"), text, choices, escape=back)


def race_card(
    title: str, mine: str, rival: str, theirs: str, name_field: QWidget, choices: Sequence[Choice]
) -> Card:
    """Return the card for a race, given how the player and the rival each did."""
    my_line = tr("You {}.").format(mine)
    their_line = tr("{name} {outcome}.").format(name=rival, outcome=theirs)
    return Card(title, f"{my_line}\n{their_line}", choices, name_field, dim=False)


def with_awards(card: Card, awards: QWidget | None) -> Card:
    """Return a race's card with the stars or the medal that the run has earned, if any."""
    if awards is None:
        return card
    body = awards if card.body is None else holder(column(awards, card.body))
    return evolve(card, body=body, summary=awards.accessibleName())
