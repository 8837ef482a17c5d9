"""Carries over the wins of Three Scythes from before it had its two pillars.

The store is left as it is, and the wins are carried over as they are read, so that those in an
imported progress file count too.
"""

from typing import TypeVar

OLD_LAYOUT = "old-layout/"
"""What comes before a level's identity in the board of a win that was carried over."""

_WITHOUT_PILLARS = "394f7377a1cfaf2a"
_WITH_PILLARS = "d374e3fc5e2f9de3"

RecordT = TypeVar("RecordT")


def with_old_layout_wins(bests: dict[str, RecordT]) -> dict[str, RecordT]:
    """Return the best record of each board, and those of the old layout under today's level too.

    Such a win keeps its orb, its medal and its replay. Its time is not one to beat, so it has a
    board of its own.
    """
    migrated = dict(bests)
    for board, record in bests.items():
        if board.endswith(_WITHOUT_PILLARS):
            migrated[board.replace(_WITHOUT_PILLARS, OLD_LAYOUT + _WITH_PILLARS)] = record
    return migrated
