"""Crab's levels in the picker: the coast, the three levels as practice, and the player's bests."""

from collections.abc import Sequence
from functools import partial

from funfair.controllers.crab.sandbox import SANDBOX
from funfair.controllers.play.level_catalogue import Chapter, LevelCatalogue, Painting, TileAction
from funfair.controllers.services.preferences import Preferences
from funfair.models.crab.coast import coast_levels, is_whole_game, place_in_campaign
from funfair.models.crab.formats import LEVEL_FORMAT
from funfair.models.crab.leaderboard import Leaderboard
from funfair.models.crab.level import CrabLevel, shipped_levels
from funfair.models.crab.records import CrabRecord
from funfair.models.crab.replay import CrabReplay
from funfair.models.crab.rules import DIFFICULTIES, NORMAL
from funfair.models.i18n.translation import tr
from funfair.models.play.origins import NewGame, Origin
from funfair.models.play.own_wins import OwnWin
from funfair.views.crab.level_choices import level_tile
from funfair.views.crab.screens import difficulty_names
from funfair.views.widgets.tile import Tile


class CrabCatalogue(LevelCatalogue[CrabLevel]):
    """The results are those at the difficulty that is chosen."""

    replay_type = CrabReplay
    level_format = LEVEL_FORMAT

    def __init__(self, leaderboard: Leaderboard, preferences: Preferences) -> None:
        self._leaderboard = leaderboard
        self._preferences = preferences

    @property
    def difficulty(self) -> str:
        """The difficulty that was chosen last."""
        chosen = self._preferences.crab_difficulty
        return chosen if chosen in DIFFICULTIES else NORMAL

    def choose_difficulty(self, difficulty: str) -> None:
        """Play at a difficulty from now on."""
        self._preferences.crab_difficulty = difficulty

    def chapters(self) -> list[Chapter[CrabLevel]]:
        return [
            Chapter.whole(tr("The Coast"), coast_levels()),
            Chapter.whole(tr("Practice"), shipped_levels()),
        ]

    def origin_of(self, levels: Sequence[CrabLevel]) -> Origin | None:
        return NewGame() if is_whole_game(levels) else place_in_campaign(levels[0])

    def first_group(self, origin: Origin) -> str:
        return tr("Practice") if isinstance(origin, NewGame) else tr("My Levels")

    def tile(self, level: CrabLevel, action: TileAction) -> Tile:
        best, medal = self._leaderboard.level_best(level, self.difficulty)
        return level_tile(level, best, medal, self.thumbnail(level), action)

    def thumbnail(self, level: CrabLevel) -> Painting:
        return partial(SANDBOX.paint_thumbnail, level)

    def best(self, level: CrabLevel) -> CrabRecord | None:
        best, _ = self._leaderboard.level_best(level, self.difficulty)
        return best

    def own_wins(self, level: CrabLevel) -> list[OwnWin]:
        return self._leaderboard.own_wins(level)

    def won_elsewhere_caption(self, win: OwnWin) -> str:
        return tr("Won on {}").format(difficulty_names()[win.measure.difficulty or NORMAL])

    def proven_caption(self, level: CrabLevel) -> str:
        difficulty = CrabReplay.read_proof(level).difficulty
        if difficulty == NORMAL:
            return tr("Proven")
        return tr("Proven on {}").format(difficulty_names()[difficulty])
