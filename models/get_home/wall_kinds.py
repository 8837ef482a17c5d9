"""The kinds of wall that a journey brings in one by one, and which of them a player has met."""

from enum import StrEnum, auto

from funfair.models.get_home import rounds
from funfair.models.get_home.formats import JOURNEY
from funfair.models.get_home.game import POINTS_FOR_A_WIN
from funfair.models.get_home.later_rounds import FIRST_ROUNDS
from funfair.models.get_home.layout import Layout, Quirk
from funfair.models.get_home.records import RECORD_RULES, SCORE_BOARD
from funfair.models.storage.records import GameRecords
from funfair.models.storage.store import Store


class WallKind(StrEnum):
    """Something that a journey adds to one plain wall. Its value is its name in the store."""

    SEVERAL = auto()
    GAP = auto()
    CHAINED = auto()
    SEESAW = auto()
    HEAVY = auto()
    SPRINGY = auto()
    SUNKEN = auto()


_QUIRK_KINDS = {
    Quirk.HEAVY: WallKind.HEAVY,
    Quirk.SPRINGY: WallKind.SPRINGY,
    Quirk.SUNKEN: WallKind.SUNKEN,
}
FIRST_ROUND_OF_KIND = {
    WallKind.SEVERAL: rounds.FIRST_CHOICE_ROUND,
    WallKind.GAP: rounds.FIRST_GAP_ROUND,
    WallKind.CHAINED: rounds.FIRST_LINK_ROUND,
    WallKind.SEESAW: rounds.FIRST_SEESAW_ROUND,
    **{kind: FIRST_ROUNDS[quirk] for quirk, kind in _QUIRK_KINDS.items()},
}


def kinds_of_group(layout: Layout, group: int) -> list[WallKind]:
    """Return what is special about one group of walls."""
    walls = [wall for wall in layout.walls if wall.group == group]
    kinds = []
    if any(len(wall.blocks) > 1 for wall in walls):
        kinds.append(WallKind.GAP)
    if len(walls) > 1:
        kinds.append(WallKind.CHAINED if walls[0].sign == walls[1].sign else WallKind.SEESAW)
    if quirk := layout.quirk(group):
        kinds.append(_QUIRK_KINDS[quirk])
    return kinds


def kinds_in(layout: Layout) -> list[WallKind]:
    """Return the kinds of wall in a round, in the order in which a journey brings them."""
    present = {kind for group in range(layout.groups) for kind in kinds_of_group(layout, group)}
    if layout.groups > 1:
        present.add(WallKind.SEVERAL)
    return [kind for kind in WallKind if kind in present]


class MetKinds:
    """The kinds of wall that a player needs no introduction to.

    Each has a slot of its own, so two windows, or undoing a Reset, can only add to them.
    """

    def __init__(self, store: Store) -> None:
        self._store = store

    def add(self, kind: WallKind) -> None:
        """Note that the player has been introduced to a kind."""
        self._store.save(RECORD_RULES.game, _slot(kind), True)

    def new_in(self, layout: Layout) -> list[WallKind]:
        """Return a round's kinds that the player has neither been shown nor got past."""
        return [
            kind
            for kind in kinds_in(layout)
            if not self._store.load(RECORD_RULES.game, _slot(kind)) and not self._has_passed(kind)
        ]

    def _has_passed(self, kind: WallKind) -> bool:
        """Return whether the results show a win of the round that brings a kind in."""
        bests = GameRecords(self._store, RECORD_RULES).bests()
        streak = bests[JOURNEY].score if JOURNEY in bests else 0
        score = bests[SCORE_BOARD].score if SCORE_BOARD in bests else 0
        first_round = FIRST_ROUND_OF_KIND[kind]
        # A streak from version 1 of the rules met no quirks, and scored no points.
        if kind in _QUIRK_KINDS.values() and score < first_round * POINTS_FOR_A_WIN:
            return False
        return streak >= first_round


def _slot(kind: WallKind) -> str:
    return f"met/{kind}"
