"""The ghost beside the soul: the player's best run, or a friend's in a race."""

from PySide6.QtCore import QObject

from funfair.controllers.play.realtime_play import RealtimePlay
from funfair.controllers.play.screens import Screen
from funfair.controllers.services.preferences import Preferences
from funfair.models.gravity.campaign import Campaign
from funfair.models.gravity.time_gap import TimeGap
from funfair.models.gravity.world import World
from funfair.models.realtime.ghost import Ghost
from funfair.views.widgets.controls import Button


class GhostController(QObject):
    """Loads the best run if the player wants it, and times the gap to a rival.

    Attributes:
        gap: How far ahead of a rival the player is.
    """

    def __init__(
        self,
        play: RealtimePlay[World],
        preferences: Preferences,
        campaign: Campaign,
        ghost: Ghost[World],
        switch: Button,
    ) -> None:
        super().__init__(play)
        self.gap = TimeGap()
        self._play = play
        self._preferences = preferences
        self._campaign = campaign
        self._ghost = ghost
        play.loop.loaded.connect(self.gap.reset)
        play.loop.stepped.connect(self._time_the_gap)
        switch.setChecked(self._preferences.ghost)
        switch.clicked.connect(self._choose)

    def load(self) -> None:
        """Set the best run of the level on the stage going, unless a race has the ghost."""
        play = self._play
        if play.is_racing:
            return
        is_playing = play.screen is not Screen.TITLE and not play.screens.is_watching
        is_wanted = is_playing and self._preferences.ghost
        run = self._campaign.best_run(play.game.level) if is_wanted else None
        self._ghost.race(run, play.game.tick)
        play.loop.scene.update_whole()

    def _choose(self, wanted: bool) -> None:
        self._preferences.ghost = wanted
        self.load()

    def _time_the_gap(self) -> None:
        if self._play.is_racing and self._ghost.world:
            self.gap.follow(self._play.game, self._ghost.world)
