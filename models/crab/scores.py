"""The top ten of each difficulty."""

from collections.abc import Iterable

from funfair.models.storage.store import Result

PLACES = 10
LONGEST_NAME = 20


def top_ten(results: Iterable[Result]) -> list[Result]:
    """Return the best results, highest first; of equals, the earlier keeps its place."""
    return sorted(results, key=lambda result: -result.score)[:PLACES]


def place_of(score: int, results: Iterable[Result]) -> int | None:
    """Return the place that a new score would take, from 1, or None if it takes none."""
    place = 1 + sum(result.score >= score for result in results)
    return place if score > 0 and place <= PLACES else None
