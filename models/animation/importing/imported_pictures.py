"""Names the files that an import's `Image`s show."""

from collections import Counter
from pathlib import PurePath

from funfair.models.text.file_names import plain_words


class ImportedPictures:
    """The pictures of one import. Equal ones share a file.

    Attributes:
        files: Each file's bytes, by its name.
    """

    def __init__(self, drawing_name: str) -> None:
        is_file_name = drawing_name.lower().endswith((".svg", ".svgz"))
        words = PurePath(drawing_name).stem if is_file_name else drawing_name
        self._stem = plain_words(words).strip("-") or "drawing"
        self._names: dict[bytes, str] = {}
        self._repeats: Counter[str] = Counter()
        self.files: dict[str, bytes] = {}

    def add(self, label: str, suffix: str, data: bytes) -> str:
        """Keep a picture, and return its file's name: letters, digits and dashes."""
        if data not in self._names:
            stem = f"{self._stem}-{plain_words(label).strip('-') or 'picture'}"
            name = stem + suffix
            while name in self.files:
                self._repeats[stem] += 1
                name = f"{stem}-{self._repeats[stem] + 1}{suffix}"
            self._names[data] = name
            self.files[name] = data
        return self._names[data]
