"""The report on a batch of files that were opened together, and are not all on show."""

from collections.abc import Sequence
from pathlib import Path

from attrs import define, field

from funfair.models.i18n.translation import tr
from funfair.models.text.problems import Problem

FileKey = Path | str
"""Tells files of the same name apart: an absolute path, a URL, or a shipped example's name."""


@define
class OpeningReport:
    """Records what became of each file. Files are stored by key, and shown to the user by name."""

    _refusals: dict[FileKey, str] = field(factory=dict)
    _declined: list[str] = field(factory=list)
    _shown_by_tab: dict[str, dict[FileKey, str]] = field(factory=dict)
    _warnings: dict[FileKey, str] = field(factory=dict)
    _last_shown: FileKey | None = None

    def refused(self, name: str, key: FileKey, reason: str | Exception) -> None:
        """Note a file that can't be opened."""
        self._refusals[key] = tr("Can't open {file}: {reason}.").format(file=name, reason=reason)
        self._last_shown = None

    def declined(self, name: str) -> None:
        """Note a file that was not opened because the user chose to keep unsaved changes."""
        self._declined.append(name)
        self._last_shown = None

    def shown(self, name: str, key: FileKey, tab: str, warnings: Sequence[Problem] = ()) -> None:
        """Note a file that has taken the place of whatever its tab showed."""
        shown = self._shown_by_tab.setdefault(tab, {})
        shown.pop(key, None)  # a file that came twice has not replaced itself
        shown[key] = name
        self._last_shown = key
        self._refusals.pop(key, None)  # a file that was refused earlier has been mended
        self._warnings.pop(key, None)
        if warnings:
            sentence = tr("{file} has a fault on line {line}; open it by itself to hear more.")
            self._warnings[key] = sentence.format(file=name, line=warnings[0].line)

    def sentences(self) -> list[str]:
        """Say why each file is not on show, and name each whose warnings were replaced."""
        sentences = list(self._refusals.values())
        # The user needn't be told of a lone file that they have just declined.
        came_alone = len(self._declined) == 1 and not (self._refusals or self._shown_by_tab)
        if self._declined and not came_alone:
            sentence = tr("Not opened, to keep your changes: {files}.")
            sentences.append(sentence.format(files=", ".join(self._declined)))
        for shown in self._shown_by_tab.values():
            *earlier, last = shown.values()
            if earlier:
                sentence = tr(
                    "A tab shows one file at a time, so {last} took the place of {files}."
                )
                sentences.append(sentence.format(last=last, files=", ".join(earlier)))
        for key, sentence in self._warnings.items():
            if key != self._last_shown:  # the last file's own notice is still up
                sentences.append(sentence)
        return sentences
