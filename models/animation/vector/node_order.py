"""Goes through a tree of nodes, in which several may hold the same one."""

from collections.abc import Iterable

from funfair.models.animation.vector.node import VectorNode


def holders_first(roots: Iterable[VectorNode]) -> list[VectorNode]:
    """Return some roots and all that they hold, each node before every one that it holds."""
    members_first: dict[VectorNode, None] = {}

    def add(node: VectorNode) -> None:
        if node not in members_first:
            for held in node.undelayed:
                add(held)
            if node.source:
                add(node.source)
            members_first[node] = None

    for root in roots:
        add(root)
    return list(reversed(members_first))
