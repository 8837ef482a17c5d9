"""Names for elements, from the ids and layer labels that drawing programs write."""

import re
from collections import Counter
from collections.abc import Iterable

from funfair.models.animation.importing.node import Node
from funfair.models.text.lines import cleaned, normal_name, unquoted

_MAX_LENGTH = 60
_MAX_ID_LENGTH = 600
_LABELS = (
    "{http://www.inkscape.org/namespaces/inkscape}label",
    "data-name",  # Illustrator
    "{http://www.serif.com/}id",  # Affinity
)
_ESCAPE = re.compile(r"_x([0-9A-F]{2,4})_")
# Illustrator adds `_1_`, or a long number, to an id that it has used already.
_ILLUSTRATOR_SUFFIX = re.compile(r"_\d+_$")
_MADE_BY_A_PROGRAM = re.compile(
    r"""
    (?:svg|g|path|rect|circle|ellipse|line|polygon|polyline|text|tspan|use|image|symbol|marker
      |clip|clip-?[pP]ath|mask|layer|flowRoot|svg_|XMLID|SVGID)[-_]?\d[-_\d]*  # Inkscape, Figma
    | path-\d+-(?:inside|outside)-[_\d]+ | lpe_path-effect[-\d]+  # their clips
    | XMLID | SVGID\w* | [a-zA-Z] | [a-z] [A-Z\d] | [\d_-]+  # Illustrator, and minifiers
    | .* (?=[a-f]*\d) [0-9a-f]{8} .*  # a hash
    """,
    re.VERBOSE,
)
_BEGINS_A_COMMENT = re.compile(r"//+|(?<!\S)#+(?!\S)")


def label_of(node: Node) -> str:
    """Return what the drawing's maker called an element, as a name can hold it; or nothing."""
    for attribute in _LABELS:
        if label := plain_name(node.get(attribute, "")):
            return label
    written = _from_utf8_bytes(node.get("id", ""))[:_MAX_ID_LENGTH]
    label = _ESCAPE.sub(_unescaped, _ILLUSTRATOR_SUFFIX.sub("", written))
    if label and not _MADE_BY_A_PROGRAM.fullmatch(label):
        return plain_name(label)
    title = node.find("title")
    return "" if title is None else plain_name(title.text or "")


def plain_name(words: str, longest: int = _MAX_LENGTH) -> str:
    """Return words as one line that a file reads back as it stands; nothing if they are no name."""
    printable = "".join(char if char.isprintable() else " " for char in words[:longest])
    name = cleaned(printable)
    while (plainer := unquoted(" ".join(_BEGINS_A_COMMENT.sub(" ", name).split()))) != name:
        name = plainer
    return name if normal_name(name) else ""


def _from_utf8_bytes(written: str) -> str:
    """Return an id as it was typed. Figma writes each byte of a letter as a letter of its own."""
    try:
        return written.encode("latin-1").decode()
    except UnicodeError:
        return written


def _unescaped(escape: re.Match[str]) -> str:
    return chr(int(escape[1], 16))


class Names:
    """Gives out names, no two of which a file takes for the same."""

    def __init__(self, labels: Iterable[str]) -> None:
        """No name that is made by numbering will be one of the `labels`."""
        self._labels = {normal_name(label) for label in labels}
        self._taken: set[str] = set()
        self._repeats: Counter[str] = Counter()

    def unique(self, label: str) -> str:
        """Return a label, with a number after it if it has been given out before."""
        name = label
        stem = normal_name(label)
        while normal_name(name) in self._taken or (name != label and self._is_a_label(name)):
            self._repeats[stem] += 1
            name = f"{label} {self._repeats[stem] + 1}"
        self._taken.add(normal_name(name))
        return name

    def _is_a_label(self, name: str) -> bool:
        return normal_name(name) in self._labels
