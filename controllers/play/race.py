"""Racing someone's replay: their ghost, the gap, and the answer that is sent back."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic

from attrs import frozen

from funfair.controllers.play.game_loop import GameLoop
from funfair.controllers.services.services import Services
from funfair.models.i18n.translation import tr
from funfair.models.realtime.game import Status
from funfair.models.realtime.ghost import Ghost
from funfair.models.realtime.replay import GameT, Replay
from funfair.models.realtime.timeline import Timeline
from funfair.views.shell.commands import Choice
from funfair.views.stage.cards import Card
from funfair.views.stage.panel_page import PanelPage
from funfair.views.stage.race_cards import race_card, rival_name, timed_outcome, with_speed
from funfair.views.widgets.controls import label
from funfair.views.widgets.names import signature_field

Outcome = Callable[[Replay[Any], Any], str]
"""Words how a replay ends, given its game at the end or else None."""


@frozen(kw_only=True)
class RaceSetup(Generic[GameT]):
    """What a game supplies so that its replays can be raced.

    Attributes:
        ghost: The one that its renderer draws.
        lead: Returns how the player stands against the rival's game and replay: a number that
            is above 0 in the lead, and the size of the gap in words. None if there is no telling.
        play_level: Plays what a replay played, with no rival.
        record: Keeps a race that has just ended among the player's results, if it counts.
    """

    ghost: Ghost[GameT]
    lead: Callable[[GameT, Replay[GameT]], tuple[float, str] | None]
    play_level: Callable[[Any], object]
    record: Callable[[], object] = lambda: None
    outcome: Outcome = timed_outcome


def result_card(
    services: Services,
    mine: tuple[Replay[GameT], GameT],
    theirs: tuple[Replay[GameT], GameT],
    outcome: Outcome,
    choices: Sequence[Choice],
) -> Card:
    """Return the card that compares two replays, each with its game at the end."""
    my_merit, their_merit = (replay.merit(game) for replay, game in (mine, theirs))
    my_words, their_words = (with_speed(outcome(*run), run[0]) for run in (mine, theirs))
    preferences = services.preferences
    name = signature_field(preferences.signature, partial(setattr, preferences, "signature"))
    order = (my_merit > their_merit) - (my_merit < their_merit)
    return race_card(order, my_words, rival_name(theirs[0]), their_words, name, choices)


class Race(Generic[GameT]):
    """Lasts until another game is put on the stage.

    Attributes:
        rival: The replay that is being raced, if one is.
        gap: The line under the stage.
    """

    def __init__(
        self, services: Services, page: PanelPage, loop: GameLoop[GameT], setup: RaceSetup[GameT]
    ) -> None:
        self.rival: Timeline[GameT] | None = None
        self.setup = setup
        self.gap = label(role="heading", centred=True)
        self.gap.setMinimumWidth(1)
        self._services = services
        self._loop = loop
        page.put_under_stage(self.gap)
        loop.loaded.connect(self._end)
        loop.stepped.connect(lambda _: setup.ghost.follow(loop.recording.game.tick))
        loop.framed.connect(self.show_gap)

    def begin(self, rival: Timeline[GameT]) -> None:
        """Bring a rival on, beside the game that has just been set up."""
        self.rival = rival
        self.setup.ghost.race(rival.replay, name=rival_name(rival.replay))
        self.gap.show()
        self.show_gap()
        self._loop.scene.update_whole()

    def finish(self, own_run: Replay[GameT], choices: Sequence[Choice]) -> Card:
        """Record the game that has just ended, and return its card."""
        assert self.rival is not None
        self.setup.record()
        theirs = self.rival.replay, self.rival.game_at(self.rival.length)
        mine = own_run, self._loop.recording.game
        return result_card(self._services, mine, theirs, self.setup.outcome, choices)

    def _end(self) -> None:
        self.rival = None
        self.setup.ghost.race(None)
        self.gap.hide()

    def show_gap(self) -> None:
        """Bring the line up to date. Once the player's game has ended, there is no gap."""
        ghost = self.setup.ghost
        if self.rival is None or ghost.world is None:
            return
        if self._loop.recording.game.status is not Status.PLAYING:
            self.gap.clear()
            return
        standing = self.setup.lead(ghost.world, self.rival.replay)
        lead, size = standing or (0, "")
        if standing is None:
            pattern = tr("{name} has gone another way")
        elif lead:
            pattern = tr("{size} ahead of {name}") if lead > 0 else tr("{size} behind {name}")
        else:
            pattern = tr("Level with {name}")
        self.gap.setText(pattern.format(size=size, name=ghost.name))
