"""Crab's levels in the picker: the coast, the three levels as practice, and the player's bests."""

from collections.abc import Sequence
from functools import partial

from funfair.controllers.crab.sandbox import SANDBOX
from funfair.controllers.play.level_catalogue import Chapter, LevelCatalogue, Painting, TileAction
from funfair.controllers.services.preferences import Preferences
from funfair.models.crab.coast import coast_levels, is_whole_game, place_in_campaign
from funfair.models.crab.formats import LEVEL_FORMAT
from funfair.models.crab.leaderboard import Leaderboard, level_board, medal_of
from funfair.models.crab.level import CrabLevel, shipped_levels
from funfair.models.crab.records import RECORD_RULES, CrabRecord
from funfair.models.crab.replay import CrabReplay
from funfair.models.crab.rules import DIFFICULTIES, NORMAL
from funfair.models.i18n.translation import tr
from funfair.models.play.context import PlayContext
from funfair.models.play.origins import FromDaily, NewGame, Origin
from funfair.models.play.own_wins import OwnWin
from funfair.views.crab.level_choices import level_tile
from funfair.views.crab.screens import difficulty_names, points
from funfair.views.players.bests import ShownResult
from funfair.views.widgets.medal_times import medal_names
from funfair.views.widgets.tile import Tile


class CrabCatalogue(LevelCatalogue[CrabLevel]):
    """The results are those at the difficulty that is chosen."""

    replay_type = CrabReplay
    record_rules = RECORD_RULES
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

    def difficulty_of(self, context: PlayContext[CrabLevel]) -> str:
        """Return the difficulty at which a level is played."""
        if isinstance(context.origin, FromDaily):
            return NORMAL  # a challenge is the same for everyone
        return self.difficulty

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

    def board(self, context: PlayContext[CrabLevel]) -> str:
        return level_board(context.level, self.difficulty_of(context))

    def board_title(self, context: PlayContext[CrabLevel]) -> str:
        return difficulty_names()[self.difficulty_of(context)]

    def shown_result(self, level: CrabLevel, wins: Sequence[CrabRecord]) -> ShownResult:
        text = points(wins[0].score)
        medal = medal_of(level, wins)
        if medal is None:
            return ShownResult(text=text)
        return ShownResult(text=text, awards=[medal], spoken=medal_names()[medal])

    def proven_caption(self, level: CrabLevel) -> str:
        difficulty = CrabReplay.read_proof(level).difficulty
        if difficulty == NORMAL:
            return tr("Proven")
        return tr("Proven on {}").format(difficulty_names()[difficulty])
