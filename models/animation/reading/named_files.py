"""The files that an animation's text names, whether or not they can be used."""

import re
from pathlib import Path

from funfair.models.animation.values.media_folder import FileName
from funfair.models.text.lines import TextLine

_MEDIA_SUFFIX = re.compile(
    r"\.(png|jpe?g|svg|gif|webp|wav|og[ga]|opus|mp3|flac|m4a)\b", re.IGNORECASE
)


class NamedFiles:
    """Collects names as they are written, since a file that is refused is still someone's."""

    def __init__(self) -> None:
        self._names: set[str] = set()

    def note(self, line: TextLine) -> None:
        """Take a line's value for the name of a file, if it is a `file` or has such a suffix."""
        if line.name == "file" or _MEDIA_SUFFIX.search(line.value):
            self.add(FileName().text_in(line))

    def add(self, name: str) -> None:
        """Take the name of a file."""
        self._names.add(name.replace("\\", "/"))

    def paths(self, folder: Path | None) -> tuple[Path, ...]:
        """Return the files' full paths, for an animation in a folder. The disk is not looked at."""
        if folder is None:
            return ()
        folder = folder.absolute()
        paths = (folder / name for name in sorted(self._names) if name)
        # To look at a path such as //server/share, Windows would sign in to a stranger's server.
        return tuple(
            path for path in paths if path.drive == folder.drive or not path.drive.startswith("\\")
        )
