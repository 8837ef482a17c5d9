"""A race in a real-time game: the rival's ghost, and the line that gives the gap."""

from collections.abc import Callable
from typing import Generic

from funfair.controllers.play.game_loop import GameLoop
from funfair.controllers.play.race_result import FinishedRun
from funfair.models.i18n.translation import tr
from funfair.models.realtime.game import Status
from funfair.models.realtime.ghost import Ghost
from funfair.models.realtime.replay import GameT, Replay
from funfair.models.realtime.timeline import Timeline
from funfair.views.stage.panel_page import InFullScreen, PanelPage
from funfair.views.widgets.controls import label

Lead = tuple[float, str]
"""How the player stands: a number that is above 0 in the lead, and the gap's size in words."""


class GhostRace(Generic[GameT]):
    """Runs a rival's ghost beside the player, until another game is put on the stage.

    Attributes:
        rival: The replay that is being raced, if one is.
        gap: The line under the stage.
    """

    def __init__(
        self,
        page: PanelPage,
        loop: GameLoop[GameT],
        ghost: Ghost[GameT],
        lead_over: Callable[[GameT, Replay[GameT]], Lead | None],
    ) -> None:
        self.rival: Timeline[GameT] | None = None
        self.gap = label(role="heading", centred=True)
        self.gap.setMinimumWidth(1)
        self._loop = loop
        self._ghost = ghost
        self._lead_over = lead_over
        page.put_under_stage(self.gap, InFullScreen.NEVER)
        loop.loaded.connect(self._end)
        loop.stepped.connect(lambda _: ghost.follow(loop.recording.game.tick))
        loop.framed.connect(self.show_gap)

    def begin(self, rival: Timeline[GameT], name: str) -> None:
        """Bring a rival on, beside the game that has just been set up."""
        self.rival = rival
        self._ghost.race(rival.replay, name=name)
        self.gap.show()
        self.show_gap()
        self._loop.scene.update_whole()

    def rivals_run(self) -> FinishedRun:
        """Return the rival's run, played to its end."""
        assert self.rival is not None
        return FinishedRun(self.rival.replay, self.rival.game_at(self.rival.length))

    def show_gap(self) -> None:
        """Bring the line up to date. Once the player's game has ended, there is no gap."""
        if self.rival is None or self._ghost.world is None:
            return
        if self._loop.recording.game.status is Status.PLAYING:
            lead = self._lead_over(self._ghost.world, self.rival.replay)
            self.gap.setText(_gap_text(lead, self._ghost.name))
        else:
            self.gap.clear()

    def _end(self) -> None:
        self.rival = None
        self._ghost.race(None)
        self.gap.hide()


def _gap_text(lead: Lead | None, name: str) -> str:
    if lead is None:
        return tr("{name} has gone another way").format(name=name)
    amount, size = lead
    if amount > 0:
        return tr("{size} ahead of {name}").format(size=size, name=name)
    if amount < 0:
        return tr("{size} behind {name}").format(size=size, name=name)
    return tr("Level with {name}").format(name=name)
