"""What to tell the user of files that came together, and are not all on show."""

from attrs import define, field

from funfair.models.i18n.translation import tr


@define
class OpeningReport:
    """What became of each file. A file is known by its whole path, and is told by its name."""

    _refusals: list[str] = field(factory=list)
    _declined: list[str] = field(factory=list)
    _shown_by_tab: dict[str, dict[object, str]] = field(factory=dict)

    def refused(self, name: str, reason: object) -> None:
        """Note a file that can't be opened."""
        self._refusals.append(tr("Can't open {file}: {reason}.").format(file=name, reason=reason))

    def declined(self, name: str) -> None:
        """Note a file that the user was asked to make way for, and didn't."""
        self._declined.append(name)

    def shown(self, name: str, source: object, tab: str) -> None:
        """Note a file that has taken the place of whatever its tab showed."""
        shown = self._shown_by_tab.setdefault(tab, {})
        shown.pop(source, None)  # a file that came twice has not replaced itself
        shown[source] = name

    def sentences(self) -> list[str]:
        """Name each file that is not on show, and say why; nothing, if all are."""
        sentences = list(self._refusals)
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
        return sentences
