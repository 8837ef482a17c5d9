"""A player's way through the levels: best runs, medals, orbs, and which cutscene comes when."""

from funfair.models.gravity import catalogue
from funfair.models.gravity.catalogue import (
    LEVELS_PER_CHAPTER,
    editions,
    level_index,
    shipped_levels,
)
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.replay import GravityReplay
from funfair.models.gravity.scoring import SCORING, TOGETHER, RunDetails, best_medal
from funfair.models.storage.records import GameRecords, Record
from funfair.models.storage.store import Store

_SEEN_SLOT = "scenes seen"


class Campaign:
    """Every level is open from the start; only the last cutscene has to be earned.

    Attributes:
        together: Whether two players share the keyboard. Their runs have boards of their own.
    """

    def __init__(self, store: Store) -> None:
        self.together = False
        self._store = store
        self._records = GameRecords(store, SCORING)
        self.reload()

    def reload(self) -> None:
        """Read the records again. They are too many to read for every question."""
        self._bests = self._records.bests()
        won = {board.removeprefix(TOGETHER) for board in self._bests}
        self._unwon = [
            index
            for index, level in enumerate(shipped_levels())
            if won.isdisjoint(edition.identity() for edition in editions(level))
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
        return (TOGETHER if self.together else "") + level.identity()

    def best(self, level: GravityLevel) -> Record[RunDetails] | None:
        """Return the quickest win."""
        return self._bests.get(self.board(level))

    def medal(self, level: GravityLevel) -> str | None:
        """Return the best medal that a win has earned, in any edition of the level."""
        bests = ((edition, self.best(edition)) for edition in editions(level))
        return best_medal(edition.medal_for(best.score) for edition, best in bests if best)

    def edition_won(self, level: GravityLevel) -> GravityLevel | None:
        """Return the latest edition of a level that has been won."""
        return next((edition for edition in editions(level) if self.best(edition)), None)

    def best_run(self, level: GravityLevel) -> GravityReplay | None:
        """Return the replay of the quickest win, if there is one that can be read."""
        best = self.best(level)
        return best.run(GravityReplay) if best else None

    def take_scene_before(self, level: GravityLevel) -> str | None:
        """Return the cutscene of a level's chapter if it is unseen, and count it as seen."""
        index = level_index(level)
        seen = self._store.load(SCORING.game, _SEEN_SLOT) or []
        scene = None if index is None else catalogue.CHAPTER_SCENES[index // LEVELS_PER_CHAPTER]
        if scene is None or scene in seen:
            return None
        self._store.save(SCORING.game, _SEEN_SLOT, [*seen, scene])
        return scene

    def add_win(self, run: GravityReplay, deaths: int, speed: float) -> GravityLevel | str | None:
        """Record a win, and return what follows: a level, an ending's name, or nothing."""
        level = run.levels[0]
        ticks = run.inputs.ticks
        was_complete = not self._unwon
        details = RunDetails(deaths=deaths, medal=level.medal_for(ticks), speed=speed)
        self._records.add(Record(self.board(level), ticks, details, run.to_text()))
        self.reload()
        index = level_index(level)
        if index is None:
            return None
        is_last_orb = not self._unwon and not was_complete
        if index + 1 < len(shipped_levels()) and not is_last_orb:
            return shipped_levels()[index + 1]
        return catalogue.NOT_YET if self._unwon else catalogue.AFTERLIFE
