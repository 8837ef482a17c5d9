"""What is said about someone else's replay, and about a race with it."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtWidgets import QWidget

from funfair.models.i18n.level_words import shown_name
from funfair.models.i18n.translation import tr
from funfair.models.realtime.game import Game, Status
from funfair.models.realtime.replay import Replay
from funfair.models.realtime.stopwatch import stopwatch_time
from funfair.views.shell.commands import Choice
from funfair.views.stage.cards import Card
from funfair.views.widgets.names import shortened


def rival_name(replay: Replay[Any]) -> str:
    """Return what to call whoever played a replay."""
    return shortened(replay.player) or tr("Your rival")


def with_speed(text: str, replay: Replay[Any]) -> str:
    """Return a result, marked if it was played at a reduced speed."""
    return tr("{} at {:.0%} speed").format(text, replay.speed) if replay.speed else text


def timed_outcome(replay: Replay[Any], game: Game | None = None) -> str:
    """Word how a replay ends: as its header says, or else as its game really did."""
    result, ticks = (game.status, game.tick) if game else (replay.result, replay.inputs.ticks)
    patterns: dict[str | None, str] = {
        Status.WON: tr("won in {}"),
        Status.LOST: tr("lost after {}"),
    }
    return patterns.get(result, tr("played for {}")).format(
        stopwatch_time(ticks, replay.TICKS_PER_SECOND)
    )


def offer_card(
    replay: Replay[Any], outcome: str, choices: Sequence[Choice], back: Callable[[], object]
) -> Card:
    """Return the card for a replay that has just been opened."""
    name = shortened(replay.player) or tr("Someone")
    text = tr("{name} {outcome}.").format(name=name, outcome=with_speed(outcome, replay))
    lines = filter(None, (shortened(shown_name(replay.subject())), text))
    return Card(tr("A challenge"), "\n".join(lines), choices, escape=back)


def race_card(
    order: int, mine: str, rival: str, theirs: str, name_field: QWidget, choices: Sequence[Choice]
) -> Card:
    """Return the card for a race that the player won (1), drew (0) or lost (-1)."""
    title = {1: tr("You win!"), 0: tr("A dead heat"), -1: tr("Not this time")}[order]
    text = (
        tr("You {}.").format(mine)
        + "\n"
        + tr("{name} {outcome}.").format(name=rival, outcome=theirs)
    )
    return Card(title, text, choices, name_field, dim=False)
