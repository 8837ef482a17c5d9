"""Who made each of My Levels, and whose it is. A level's own `author` is only a name.

The facts are kept in a file beside the folder, as they become known. No level file is changed.
"""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from attrs import asdict, frozen

from funfair.models.players.player import FIRST_PLAYER, name_key
from funfair.models.storage.files import write_atomically
from funfair.models.storage.own_levels import own_paths
from funfair.models.storage.records import is_count

MAKERS_VERSION = 1

_SUFFIX = ".makers"


@frozen(kw_only=True)
class Making:
    """How a level came to be in My Levels.

    Attributes:
        owner: The number of the player who put it there.
        maker: The number of the player who began it; None for a level that came from outside.
        signed: The name that its maker had then.
    """

    owner: int
    maker: int | None = None
    signed: str = ""

    def is_signed_by_maker(self, author: str) -> bool:
        """Return whether a level's `author` is blank, or still as its maker's name was."""
        return name_key(author) in ("", name_key(self.signed))


@frozen
class LevelMakers:
    """The record of one game's My Levels. Each question reads it, as another window may write.

    Until there is a record, every level is from before there were players: the first player's.

    Attributes:
        folder: Where the levels are.
        old_signature: The name that went on levels before there were players.
    """

    folder: Path
    old_signature: str = ""

    @property
    def path(self) -> Path:
        """The record's file, which may not be there yet."""
        return self.folder.with_suffix(_SUFFIX)

    def makings(self) -> dict[str, Making]:
        """Return what is known of the levels, by file name. Of a damaged record, nothing is."""
        listed = self._listed() or {}
        makings = {name: _making(entry) for name, entry in listed.items()}
        return {name: making for name, making in makings.items() if making is not None}

    def note(self, path: Path, making: Making) -> None:
        """Record a level that has just been added. If that fails, only its label is lost."""
        listed = self._listed()
        if listed is not None:
            listed[path.name] = asdict(making)
            with suppress(OSError):
                self._write(listed)

    def replace(self, makings: dict[str, Making]) -> None:
        """Write the whole record afresh, unless it must be left alone. Raises `OSError`."""
        if self._listed() is not None:
            self._write({name: asdict(making) for name, making in makings.items()})

    def _write(self, listed: dict[str, Any]) -> None:
        text = json.dumps({"version": MAKERS_VERSION, "levels": listed}, indent=1)
        write_atomically(self.path, text.encode())

    def _listed(self) -> dict[str, Any] | None:
        """Return the record's entries; None if it must be left alone, as a newer release's is."""
        try:
            whole = json.loads(self.path.read_bytes())
        except FileNotFoundError:
            earlier = Making(owner=FIRST_PLAYER, maker=FIRST_PLAYER, signed=self.old_signature)
            return {path.name: asdict(earlier) for path in own_paths(self.folder)}
        except OSError:
            return None
        except (ValueError, RecursionError):
            return {}
        if not (isinstance(whole, dict) and is_count(whole.get("version"))):
            return {}
        if whole["version"] > MAKERS_VERSION:
            return None
        levels = whole.get("levels")
        return levels if isinstance(levels, dict) else {}


def _making(entry: object) -> Making | None:
    if not isinstance(entry, dict) or not is_count(entry.get("owner")):
        return None
    maker = entry.get("maker")
    signed = entry.get("signed")
    return Making(
        owner=entry["owner"],
        maker=maker if is_count(maker) else None,
        signed=signed if isinstance(signed, str) else "",
    )
