"""Keeps the game on the stage in the store, so that it can be continued."""

from typing import Any

from funfair.controllers.play.current_run import CurrentRun
from funfair.controllers.play.game_loop import GameLoop
from funfair.controllers.services.notices import Notices, Topic
from funfair.models.i18n.translation import tr
from funfair.models.play.origins import Origin
from funfair.models.play.stored_origin import StoredOrigin
from funfair.models.realtime.game import Status
from funfair.models.storage.kept_games import KeptGame, KeptGames
from funfair.models.text.problems import ReadError


class GameKeeper:
    """Keeps a game whenever it pauses or is left.

    Attributes:
        slot: Where the game on the stage belongs among the kept `games`, if anywhere.
    """

    def __init__(
        self, notices: Notices, games: KeptGames, loop: GameLoop[Any], run: CurrentRun[Any]
    ) -> None:
        self.games = games
        self.slot = ""
        self._notices = notices
        self._loop = loop
        self._run = run

    def keep(self) -> None:
        """Keep the game, if it has a slot, and has begun and not ended."""
        if not self.slot:
            return
        recording = self._loop.recording
        if recording.game.tick == 0 or recording.game.status is not Status.PLAYING:
            return
        replay = recording.replay()
        if replay.fits_a_file:
            self.games.keep(self.slot, replay, self._loop.slowest)
            origin = StoredOrigin.of(self._run.context.origin)
            self.games.keep_origin(self.slot, origin.to_json())

    def drop(self) -> None:
        """Keep the game no longer: it has ended, or the player has given it up."""
        if self.slot:
            self.games.drop(self.slot)
        self.slot = ""

    def let_go(self) -> None:
        """Keep the game no longer, and leave its slot as it is: another may have been put there."""
        self.slot = ""

    def load(self, slot: str) -> KeptGame | None:
        """Return the unfinished game in a slot, if there is one."""
        self.keep()  # it may be the one on the stage
        try:
            return self.games.load(slot) if self.games.has(slot) else None
        except ReadError as error:
            self.tell_unreadable(error)
            return None

    def continued_origin(self, slot: str, origin: Origin) -> Origin:
        """Return the origin of the game in a slot, which is being continued from some origin."""
        stored = StoredOrigin.from_json(self.games.load_origin(slot))
        return stored.continued_as(origin) if stored else origin

    def tell_unreadable(self, error: ReadError) -> None:
        """Say why a game in the store can't be used."""
        self._notices.tell(tr("That saved game can't be read: {}.").format(error), Topic.OPENING)
