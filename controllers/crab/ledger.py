"""What Crab keeps in the store: the game in progress, the top tens, and own levels' records."""

from attrs import evolve

from funfair.controllers.services.services import Services
from funfair.models.crab.formats import CrabReplay
from funfair.models.crab.game import CrabGame
from funfair.models.crab.scores import place_of, top_ten
from funfair.models.level.medals import TimedLevel
from funfair.models.realtime.game import Status
from funfair.models.realtime.replay import Recording
from funfair.models.storage.kept_games import KeptGames
from funfair.models.storage.speed import speed_details
from funfair.models.storage.store import Result
from funfair.models.text.problems import ReadError
from funfair.views.i18n import tr

GAME = "crab"
MAIN_SLOT = "game"


class Ledger:
    """A game that made the top ten stays in progress until its entry is recorded.

    Attributes:
        kept: The games in progress.
        name: The name for the next top ten entry.
        unnamed: An entry that is waiting for the player to confirm that name.
    """

    def __init__(self, services: Services) -> None:
        self.name = services.preferences.player_name or tr("Scot")
        self.unnamed: Result | None = None
        self._services = services
        self._store = services.store
        self.kept = KeptGames(services.store, GAME, CrabReplay)

    def read_replay(self, text: object) -> CrabReplay | None:
        """Read a stored replay, or say why it can't be."""
        try:
            return CrabReplay.read(str(text)).value
        except ReadError as error:
            self._services.tell(tr("That saved game can't be read: {}.").format(error), "open")
            return None

    def end_game(self, recording: Recording[CrabGame], speed: float) -> int | None:
        """Return a finished game's place in the top ten, where it waits for `confirm_name`."""
        game = recording.game
        place = place_of(game.score, self._store.results(GAME, game.difficulty))
        if place:
            details = {"won": game.status is Status.WON, **speed_details(speed)}
            self.unnamed = Result(GAME, game.difficulty, game.score, details, _text(recording))
        else:
            self.kept.drop(MAIN_SLOT)
        return place

    def confirm_name(self) -> None:
        """Record any entry that is waiting."""
        if (result := self.unnamed) is not None:
            self.unnamed = None
            name = self._services.preferences.player_name = self.name.strip() or tr("Scot")
            self._store.add(evolve(result, details={**result.details, "name": name}))
            self.kept.drop(MAIN_SLOT)

    def top_ten(self, difficulty: str) -> list[Result]:
        """Return a difficulty's best games."""
        return top_ten(self._store.results(GAME, difficulty))

    def add_own_win(self, recording: Recording[CrabGame], speed: float) -> None:
        """Record a win on a level that was played by itself."""
        game = recording.game
        details = {"ticks": game.tick, **speed_details(speed)}
        board = own_board(game.level, game.difficulty)
        self._store.add(Result(GAME, board, game.score, details, _text(recording)))

    def own_wins(self, level: TimedLevel, difficulty: str) -> list[Result]:
        """Return the wins on a level that was played by itself."""
        return self._store.results(GAME, own_board(level, difficulty))


def own_board(level: TimedLevel, difficulty: str) -> str:
    """Return the board of a level that is played by itself."""
    return f"{difficulty}/{level.identity()}"


def _text(recording: Recording[CrabGame]) -> str:
    return recording.replay().to_text() if recording.fits_a_file else ""
