"""A player's way through the levels: best runs, medals, orbs, and which cutscene comes when."""

from funfair.models.gravity import catalogue
from funfair.models.gravity.catalogue import LEVELS_PER_CHAPTER, shipped_levels
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.migration import OLD_LAYOUT, with_old_layout_wins
from funfair.models.gravity.records import (
    RECORD_RULES,
    TOGETHER,
    GravityRecord,
    RunDetails,
    medals_won,
)
from funfair.models.gravity.replay import GravityReplay
from funfair.models.level.medals import best_medal
from funfair.models.play.own_wins import OwnWin
from funfair.models.storage.records import GameRecords, Record
from funfair.models.storage.store import Store

_SEEN_SLOT = "scenes seen"


class Campaign:
    """The player's results. Every level is open from the start; only the ending must be earned.

    Attributes:
        together: Whether the results are those of two players, which have boards of their own.
    """

    def __init__(self, store: Store) -> None:
        self.together = False
        self._store = store
        self._records = GameRecords(store, RECORD_RULES)
        self.reload()

    def reload(self) -> None:
        """Read the records again. They are too many to read for every question."""
        self._bests = with_old_layout_wins(self._records.bests())
        won = {board.rpartition("/")[2] for board in self._bests}  # the identity ends each board
        self._unwon = [
            index for index, level in enumerate(shipped_levels()) if level.identity() not in won
        ]

    @property
    def orbs(self) -> int:
        """How many of the shipped levels have been won, alone or together."""
        return len(shipped_levels()) - len(self._unwon)

    @property
    def suggested(self) -> int:
        """The index of the first level that is unwon; the first, if all are won."""
        return min(self._unwon, default=0)

    def board(self, level: GravityLevel) -> str:
        """Return what a level's runs compete on."""
        return self._prefix + level.identity()

    def best(self, level: GravityLevel) -> GravityRecord | None:
        """Return the quickest win."""
        return self._bests.get(self.board(level))

    def best_of_any_layout(self, level: GravityLevel) -> GravityRecord | None:
        """Return the quickest win, or without one a win that `migration.py` has carried over."""
        return self.best(level) or self._bests.get(self._prefix + OLD_LAYOUT + level.identity())

    def own_wins(self, level: GravityLevel) -> list[OwnWin]:
        """Return every win of a level by one player, even while two are playing."""
        return [
            OwnWin(record=record, measure=level.measure_of(record.score), merit=(-record.score,))
            for record in self._records.ranked(level.identity())
        ]

    def medal(self, level: GravityLevel) -> str | None:
        """Return the best medal that a win has earned."""
        return best_medal(medals_won(level, self._bests, self._prefix))

    def best_run(self, level: GravityLevel) -> GravityReplay | None:
        """Return the replay of the quickest win, if there is one that can be read."""
        best = self.best(level)
        return best.run(GravityReplay) if best else None

    def take_scene_before(self, index: int) -> str | None:
        """Return the cutscene of a shipped level's chapter if it is unseen, and count it seen."""
        seen = self._store.load(RECORD_RULES.game, _SEEN_SLOT) or []
        scene = catalogue.CHAPTER_SCENES[index // LEVELS_PER_CHAPTER]
        if scene in seen:
            return None
        self._store.save(RECORD_RULES.game, _SEEN_SLOT, [*seen, scene])
        return scene

    def ending_after(self, index: int) -> str | None:
        """Return the cutscene that a win of a shipped level leads to, before that win is added.

        The last orb leads to an ending, and so does the last level.
        """
        is_last_orb = self._unwon == [index]
        is_last_level = index + 1 == len(shipped_levels())
        if is_last_orb or (is_last_level and not self._unwon):
            return catalogue.AFTERLIFE
        if is_last_level:
            return catalogue.NOT_YET
        return None

    def add_win(self, run: GravityReplay, deaths: int, speed: float) -> None:
        """Record a win."""
        level = run.levels[0]
        ticks = run.inputs.ticks
        details = RunDetails(deaths=deaths, medal=level.medal_for(ticks), speed=speed)
        self._records.add(Record(self.board(level), ticks, details, run.to_text()))
        self.reload()

    @property
    def _prefix(self) -> str:
        return TOGETHER if self.together else ""
