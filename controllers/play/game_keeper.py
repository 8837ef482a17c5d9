"""Keeps the game on the stage in the store, so that it can be continued."""

from typing import Any

from funfair.controllers.play.game_loop import GameLoop
from funfair.controllers.services.notices import Topic
from funfair.controllers.services.services import Services
from funfair.models.i18n.translation import tr
from funfair.models.realtime.game import Status
from funfair.models.storage.kept_games import KeptGames
from funfair.models.text.problems import ReadError


class GameKeeper:
    """Keeps a game whenever it pauses or is left.

    Attributes:
        slot: Where the game on the stage belongs among the kept `games`, if anywhere.
    """

    def __init__(self, services: Services, games: KeptGames, loop: GameLoop[Any]) -> None:
        self.games = games
        self.slot = ""
        self._services = services
        self._loop = loop

    def keep(self) -> None:
        """Keep the game, if it has a slot, and has begun and not ended."""
        if not self.slot:
            return
        recording = self._loop.recording
        if (
            recording.game.tick
            and recording.game.status is Status.PLAYING
            and recording.fits_a_file
        ):
            self.games.keep(self.slot, recording.replay(), self._loop.slowest)

    def drop(self) -> None:
        """Keep the game no longer: it has ended, or the player has given it up."""
        if self.slot:
            self.games.drop(self.slot)
        self.slot = ""

    def load(self, slot: str) -> tuple[Any, float] | None:
        """Return the replay of the unfinished game in a slot, and its speed, if there is one."""
        self.keep()  # it may be the one on the stage
        try:
            return self.games.load(slot) if self.games.has(slot) else None
        except ReadError as error:
            self.tell_unreadable(error)
            return None

    def tell_unreadable(self, error: ReadError) -> None:
        """Say why a game in the store can't be used."""
        self._services.notices.tell(
            tr("That saved game can't be read: {}.").format(error), Topic.OPENING
        )
