"""The levels that are offered for a new edition of a pack, and which of them start ticked."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from pathlib import Path

from attrs import evolve, frozen

from funfair.models.level.level import Level
from funfair.models.level.pack import Pack


class Source(Enum):
    """Where an offered level is from, and how it stands to the old edition."""

    MY_LEVELS = auto()  # one of My Levels, which is as the pack has it, or is not in the pack
    EDITED = auto()  # one of My Levels, which plays differently from the pack's copy
    RELABELLED = auto()  # one of My Levels, which plays the same under another name, hint or time
    PACK = auto()  # the pack's own copy


@frozen
class Offer:
    """A level that may go into a pack. `path` is its file, unless it is the pack's own copy."""

    level: Level
    source: Source
    path: Path | None = None
    is_ticked: bool = True


def edition_offers(
    pack: Pack, mine: Mapping[Path, Level], packed_from: Mapping[str, str]
) -> list[Offer]:
    """Return the pack's levels in its order, ticked, and then the rest of My Levels, unticked.

    `packed_from` has the name of each level's file, by its identity, if the pack was made here.
    Under a level that has been edited stands the pack's copy, unticked, as a way back.
    """
    paths = _paths_in_my_levels(pack, mine, packed_from)
    offers = []
    for index, packed in enumerate(pack.levels):
        path = paths.get(index)
        if path is None:
            offers.append(Offer(packed, Source.PACK))
        elif mine[path].identity() != packed.identity():
            offers.append(Offer(mine[path], Source.EDITED, path))
            offers.append(Offer(packed, Source.PACK, is_ticked=False))
        elif evolve(mine[path], proof=packed.proof) != packed:
            offers.append(Offer(mine[path], Source.RELABELLED, path))
        else:
            offers.append(Offer(mine[path], Source.MY_LEVELS, path))
    for path, level in mine.items():
        if path not in paths.values():
            offers.append(Offer(level, Source.MY_LEVELS, path, is_ticked=False))
    return offers


def _paths_in_my_levels(
    pack: Pack, mine: Mapping[Path, Level], packed_from: Mapping[str, str]
) -> dict[int, Path]:
    """Match places in the pack to files, by the surest sign first. No file is matched twice."""
    packed_identities: list[str] = [level.identity() for level in pack.levels]
    identities = {path: level.identity() for path, level in mine.items()}

    def plays_the_same(index: int, path: Path) -> bool:
        return identities[path] == packed_identities[index]

    def is_unchanged(index: int, path: Path) -> bool:
        packed: Level = pack.levels[index]
        return plays_the_same(index, path) and mine[path].name == packed.name

    def was_packed_from(index: int, path: Path) -> bool:
        return packed_from.get(packed_identities[index]) == path.name

    def has_its_name(index: int, path: Path) -> bool:
        packed: Level = pack.levels[index]
        is_same_author = mine[path].author == packed.author
        return bool(packed.name) and mine[path].name == packed.name and is_same_author

    signs: list[Callable[[int, Path], bool]] = [
        is_unchanged,
        was_packed_from,
        has_its_name,
        plays_the_same,
    ]
    paths: dict[int, Path] = {}
    unmatched = list(mine)
    for matches in signs:
        for index in range(len(pack.levels)):
            found = [] if index in paths else [path for path in unmatched if matches(index, path)]
            if found:
                paths[index] = found[0]
                unmatched.remove(found[0])
    return paths
