"""Tells a screen reader about each round of Get Home, and what happens to its walls."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from funfair.controllers.play.realtime_play import RealtimePlay
from funfair.controllers.play.screens import Screen
from funfair.models.get_home.formats import GetHomeReplay
from funfair.models.get_home.game import GetHome
from funfair.models.realtime.game import Event
from funfair.views.get_home.page import GetHomePage
from funfair.views.get_home.wall_words import event_in_words, round_in_words
from funfair.views.input.announcements import announce


class Narrator(QObject):
    """Speaks of the player's own rounds. A replay is left in peace."""

    def __init__(self, parent: QObject, page: GetHomePage, play: RealtimePlay[GetHome]) -> None:
        super().__init__(parent)
        self._page = page
        self._play = play
        play.screens.changed.connect(self._describe_round)
        play.loop.stepped.connect(self._tell_events)

    def greet(self) -> None:
        """Say what is waiting on the stage, which may have been set up out of sight."""
        card = self._page.stage.cards.card
        if card is not None and self._play.screen is Screen.CUTSCENE:
            announce(self._page, card.spoken())
        self._describe_round()

    def _describe_round(self) -> None:
        """Say what the round holds, if it is waiting to start."""
        start = self._play.loop.recording.start
        assert isinstance(start, GetHomeReplay)
        if self._play.screen is Screen.READY:
            announce(self._page, round_in_words(start, self._play.game))

    def _tell_events(self, events: Sequence[Event]) -> None:
        if self._play.screen is Screen.PLAYING:
            for event in events:
                announce(self._page, event_in_words(event, self._play.game))
