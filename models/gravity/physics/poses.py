"""The poses of a level's spinning bodies, kept because a search asks for each many times."""

from funfair.models.gravity.physics.shapes import CollisionShape

Poses = dict[float, tuple[CollisionShape, ...]]
"""One body's shapes, by the ticks since the level began."""

_MOST_POSES_PER_BODY = 4096
MOST_SHAPES_KEPT = 100_000


class PoseCache:
    """Bounds the memory of all a level's poses together, however many of its bodies spin."""

    def __init__(self) -> None:
        self._tables: list[Poses] = []
        self._shapes_kept = 0

    def new_table(self) -> Poses:
        """Return an empty table for a body, which reads it directly and adds to it with `keep`."""
        table: Poses = {}
        self._tables.append(table)
        return table

    def keep(self, table: Poses, ticks: float, pose: tuple[CollisionShape, ...]) -> None:
        """Add a pose to a body's table, having made room for it."""
        if len(table) > _MOST_POSES_PER_BODY:
            self._shapes_kept -= len(table) * len(pose)
            table.clear()
        if self._shapes_kept + len(pose) > MOST_SHAPES_KEPT:
            self._shapes_kept = 0
            for other in self._tables:
                other.clear()
        self._shapes_kept += len(pose)
        table[ticks] = pose
