"""What to tell the user of files that came together, and are not all on show."""

from collections.abc import Sequence

from attrs import define, field

from funfair.models.i18n.translation import tr
from funfair.models.text.problems import Problem


@define
class OpeningReport:
    """What became of each file. A file is known by its whole path, and is told by its name."""

    _refusals: dict[object, str] = field(factory=dict)
    _declined: list[str] = field(factory=list)
    _shown_by_tab: dict[str, dict[object, str]] = field(factory=dict)
    _warnings: dict[object, str] = field(factory=dict)
    _last_shown: object = None

    def refused(self, name: str, source: object, reason: object) -> None:
        """Note a file that can't be opened."""
        self._refusals[source] = tr("Can't open {file}: {reason}.").format(file=name, reason=reason)
        self._last_shown = None

    def declined(self, name: str) -> None:
        """Note a file that the user was asked to make way for, and didn't."""
        self._declined.append(name)
        self._last_shown = None

    def shown(self, name: str, source: object, tab: str, warnings: Sequence[Problem] = ()) -> None:
        """Note a file that has taken the place of whatever its tab showed."""
        shown = self._shown_by_tab.setdefault(tab, {})
        shown.pop(source, None)  # a file that came twice has not replaced itself
        shown[source] = name
        self._last_shown = source
        self._refusals.pop(source, None)  # it has been mended
        self._warnings.pop(source, None)
        if warnings:
            sentence = tr("{file} has a fault on line {line}; open it by itself to hear more.")
            self._warnings[source] = sentence.format(file=name, line=warnings[0].line)

    def sentences(self) -> list[str]:
        """Name each file that is not on show, and say why, and each whose warnings have gone."""
        sentences = list(self._refusals.values())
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
        for source, sentence in self._warnings.items():
            if source != self._last_shown:  # whose own notice is still up
                sentences.append(sentence)
        return sentences
