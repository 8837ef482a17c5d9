"""The cards before and after a race with someone's replay."""

from collections.abc import Callable, Sequence
from typing import Any

from attrs import frozen
from PySide6.QtWidgets import QWidget

from funfair.controllers.play.current_run import CurrentRun
from funfair.models.i18n.translation import tr
from funfair.models.realtime.game import Game
from funfair.models.realtime.replay import Replay
from funfair.views.players.name_badge import NameBadge
from funfair.views.shell.commands import Choice
from funfair.views.stage.cards import Card
from funfair.views.stage.race_cards import race_card, rival_name, with_marks, with_speed
from funfair.views.widgets.controls import STRETCH, holder, row
from funfair.views.widgets.names import SignatureField

Outcome = Callable[[Replay[Any], Any], str]
"""Words how a replay ends, given its game at the end or else None."""


@frozen
class FinishedRun:
    """A replay, and its game at the end."""

    replay: Replay[Any]
    game: Game

    @property
    def merit(self) -> tuple[float, ...]:
        """What ranks the run in a race; more is better."""
        return self.replay.merit(self.game)


def offer_choices(race: Callable[[], object], play_alone: Callable[[], object]) -> list[Choice]:
    """Return the two ways to take on a replay that has just been opened."""
    return [Choice(tr("Race"), race, "ghost"), Choice(tr("Play this level"), play_alone, "play")]


def race_result_card(
    run: CurrentRun[Any],
    mine: FinishedRun,
    theirs: FinishedRun,
    outcome: Outcome,
    choices: Sequence[Choice],
) -> Card:
    """Return the card that compares the player's run with the rival's, and asks for their name."""
    if mine.merit > theirs.merit:
        title = tr("You win!")
    elif mine.merit == theirs.merit:
        title = tr("A dead heat")
    else:
        title = tr("Not this time")
    my_words = with_speed(outcome(mine.replay, mine.game), mine.replay)
    their_words = with_marks(outcome(theirs.replay, theirs.game), theirs.replay)
    signature = _signature(run)
    return race_card(title, my_words, rival_name(run.context), their_words, signature, choices)


def _signature(run: CurrentRun[Any]) -> QWidget:
    """Return a field for the player's name or, if they are one of several, just that name.

    Where a computer is shared, typing another name would mean "it was me", and not "rename them".
    """
    players = run.players
    is_alone = players.is_alone()
    if players.name and not is_alone:
        badge = NameBadge()
        badge.show_player(players.current, tr("Played by {}"))
        return holder(row(STRETCH, badge, STRETCH))
    field = SignatureField(run.context.player)
    field.textEdited.connect(run.sign)
    if is_alone:
        field.entered.connect(players.rename)
    return field
