"""A level's collision grid, which lives only while it is in use.

A grid gathers megabytes of poses and paths as it is played, and a pack has up to a thousand levels.
"""

import weakref
from collections import deque
from collections.abc import Callable

from funfair.models.gravity.physics.collision_grid import CollisionGrid

# Reading a level, playing it and proving it each ask for its grid in turn.
_last_built: deque[CollisionGrid] = deque(maxlen=1)


class LazyGrid:
    """Gives the same grid for as long as any world holds it, or it is the last one built."""

    def __init__(self) -> None:
        self._reference: weakref.ref[CollisionGrid] | None = None

    def get(self, build: Callable[[], CollisionGrid]) -> CollisionGrid:
        """Return the grid, building it if there is none."""
        grid = None if self._reference is None else self._reference()
        if grid is None:
            grid = build()
            self._reference = weakref.ref(grid)
            _last_built.append(grid)
        return grid
