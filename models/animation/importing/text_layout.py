"""Sets an SVG's `text` as runs: letters that follow one another in one style."""

import re
from collections.abc import Iterator

from attrs import define, evolve, field

from funfair.models.animation.importing import tags
from funfair.models.animation.importing.font_measures import FontMeasures
from funfair.models.animation.importing.font_styles import text_in
from funfair.models.animation.importing.lengths import Ruler, length_of, numbers_in
from funfair.models.animation.importing.limits import check_amount
from funfair.models.animation.importing.node import Node
from funfair.models.animation.importing.notes import HIDDEN
from funfair.models.animation.importing.style import Style
from funfair.models.animation.importing.svg_file import SvgFile
from funfair.models.animation.importing.transforms import IDENTITY, transform_of
from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.shapes.text import ALIGNMENTS, Text
from funfair.models.animation.vector.boxes import grown, mapped
from funfair.models.i18n.translation import translatable
from funfair.models.text.lines import cleaned

_POSITIONS = ("x", "y", "dx", "dy")
_ALIGNMENTS = {"start": "left", "middle": "center", "end": "right"}
_WHITE_SPACE = re.compile(r"[ \t\r\n]+")
_LINE_END_OR_TAB = re.compile(r"[\t\r\n\x85\u2028\u2029]")
# Fonts differ in these, but Qt doesn't tell them. Each is in sizes of the text.
_BASELINE_SHIFTS = {"sub": -0.2, "super": 0.4}
_HALF_X_HEIGHT = 0.26
_HANGING = 0.8  # of the ascent


@define(eq=False)
class TextRun:
    """Letters in one style, on one baseline.

    Attributes:
        text: The words and their font, in the SVG's units.
        x: Where the first letter begins.
        unsayable: Why the language can't set it, to be translated; empty if it can.
        track: The box of the path that it follows, if it follows one.
    """

    node: Node
    style: Style
    text: Text
    x: float
    baseline: float
    advance: float
    ascent: float
    descent: float
    unsayable: str = ""
    track: Bounds | None = None

    @property
    def box(self) -> Bounds:
        """The box that the run is set in."""
        if self.track is not None:
            return self.track
        top = self.baseline - self.ascent
        return self.x, top, self.x + self.advance, self.baseline + self.descent


@define
class _Span:
    """An element of the text, and how many letters came before it."""

    node: Node
    style: Style
    first_letter: int
    positions: dict[str, list[float]]
    rise: float
    unsayable: str
    track: Bounds | None


@define
class _Piece:
    """Letters of one span, of which only the first may have a position."""

    span: _Span
    position: dict[str, float]
    letters: list[str] = field(factory=list)


def lay_out(
    node: Node, style: Style, ruler: Ruler, file: SvgFile, fonts: FontMeasures
) -> list[TextRun]:
    """Return the runs of a `text` element that have anything to show."""
    chunks: list[list[TextRun]] = []  # each begins at a place of its own, and is aligned as one
    x = 0.0
    y = 0.0
    for piece in _PieceReader(ruler, file).pieces_of(node, style):
        if not chunks or "x" in piece.position or "y" in piece.position:
            chunks.append([])
        x = piece.position.get("x", x) + piece.position.get("dx", 0)
        y = piece.position.get("y", y) + piece.position.get("dy", 0)
        run = _run_of(piece, x, y, fonts)
        chunks[-1].append(run)
        x += run.advance
    for chunk in chunks:
        _align(chunk)
    runs = [_trimmed(run, fonts) for chunk in chunks for run in chunk]
    return [run for run in runs if run.text.text and run.text.size]


class _PieceReader:
    def __init__(self, ruler: Ruler, file: SvgFile) -> None:
        self._ruler = ruler
        self._file = file
        self._pieces: list[_Piece] = []
        self._letter_count = 0
        self._follows_a_space = True

    def pieces_of(self, node: Node, style: Style) -> list[_Piece]:
        self._read(node, style, [])
        last = self._pieces[-1] if self._pieces else None
        if last and self._follows_a_space and not _keeps_spaces(last.span.style):
            last.letters.pop()
        return self._pieces

    def _read(self, node: Node, style: Style, outer: list[_Span]) -> None:
        spans = [*outer, self._span(node, style, outer[-1] if outer else None)]
        self._add(node.text or "", spans)
        for child in node.children():
            if child.tag in tags.SPANS and child.declared.get("display") != "none":
                self._read(child, style.of_child(child.declared), spans)
            elif child.tag in (*tags.SPANS, "tref"):
                self._file.notes.about(child, HIDDEN)
            self._add(child.tail or "", spans)

    def _span(self, node: Node, style: Style, outer: _Span | None) -> _Span:
        ruler = self._ruler._replace(font_size=style.font_size)
        shift = style["baseline-shift"]
        rise = length_of(shift, style.font_size, style.font_size)
        if rise is None:
            rise = _BASELINE_SHIFTS.get(shift, 0) * style.font_size
        span = _Span(
            node=node,
            style=style,
            first_letter=self._letter_count,
            positions={name: ruler.lengths(name, node.get(name, "")) for name in _POSITIONS},
            rise=0,
            unsayable=next(_unsayable_things(node, style), ""),
            track=self._track_of(node, ruler) if node.tag == "textPath" else None,
        )
        if outer is not None:
            span.rise = outer.rise + rise
            span.unsayable = outer.unsayable or span.unsayable
            span.track = span.track or outer.track
        return span

    def _track_of(self, node: Node, ruler: Ruler) -> Bounds | None:
        path = self._file.follow(node, node.get("href", ""), tags.FORMS)
        form = None if path is None else self._file.form_of(path, ruler)
        if path is None or form is None:
            return None
        matrix = transform_of(path.declared.get("transform", ""), ruler) or IDENTITY
        return grown(mapped(form.box, matrix), ruler.font_size)

    def _add(self, words: str, spans: list[_Span]) -> None:
        span = spans[-1]
        if _keeps_spaces(span.style):
            words = _LINE_END_OR_TAB.sub(" ", words)
        else:
            words = _LINE_END_OR_TAB.sub(" ", _WHITE_SPACE.sub(" ", words))
            if self._follows_a_space:
                words = words.lstrip(" ")
        words = _in_case(words, span.style["text-transform"])
        for index, letter in enumerate(words):
            position = self._position_in(spans)
            if position or not self._pieces or not _is_alike(self._pieces[-1].span, span):
                self._pieces.append(_Piece(span, position))
                check_amount(len(self._pieces), 0, span.node.line)
            if not position:  # nor will any later letter here have one
                self._pieces[-1].letters += words[index:]
                self._letter_count += len(words) - index
                break
            self._pieces[-1].letters.append(letter)
            self._letter_count += 1
        if words:
            self._follows_a_space = words.endswith(" ")

    def _position_in(self, spans: list[_Span]) -> dict[str, float]:
        """Return what places the next letter. The innermost span that says wins."""
        position = {}
        for span in spans:
            index = self._letter_count - span.first_letter
            for name, values in span.positions.items():
                if index < len(values):
                    position[name] = values[index]
        return position


def _is_alike(first: _Span, second: _Span) -> bool:
    looks = [(span.style, span.rise, span.unsayable, span.track) for span in (first, second)]
    return looks[0] == looks[1]


def _keeps_spaces(style: Style) -> bool:
    return style["white-space"] in ("pre", "pre-wrap", "break-spaces")


def _in_case(words: str, case: str) -> str:
    if case == "capitalize":
        return " ".join(word[:1].upper() + word[1:] for word in words.split(" "))
    return {"uppercase": words.upper(), "lowercase": words.lower()}.get(case, words)


def _unsayable_things(node: Node, style: Style) -> Iterator[str]:
    if node.tag == "textPath":
        yield translatable("text on a path")
    if any(numbers_in(node.get("rotate", ""))) or node.get("textLength"):
        yield translatable("letters that are turned or stretched")
    if style["writing-mode"].startswith(("tb", "vertical")) or style["direction"] == "rtl":
        yield translatable("text that runs downwards or leftwards")
    if "line" in style["text-decoration"]:
        yield translatable("a line under, over or through its text")
    if style["font-variant"] == "small-caps" or length_of(style["word-spacing"], 1, 1):
        yield translatable("small capitals, or spaced words")


def _run_of(piece: _Piece, x: float, y: float, fonts: FontMeasures) -> TextRun:
    span = piece.span
    text = text_in(span.style, "".join(piece.letters))
    ascent = fonts.ascent(text)
    descent = fonts.descent(text)
    return TextRun(
        node=span.node,
        style=span.style,
        text=text,
        x=x,
        baseline=y - span.rise + _drop_to_baseline(span.style, ascent, descent),
        advance=fonts.advance(text),
        ascent=ascent,
        descent=descent,
        unsayable=span.unsayable,
        track=span.track,
    )


def _drop_to_baseline(style: Style, ascent: float, descent: float) -> float:
    """Return how far the letters' baseline is below the `y` that they are given."""
    line = style["alignment-baseline"]
    if line in ("auto", "baseline"):
        line = style["dominant-baseline"]
    drops = {
        "middle": _HALF_X_HEIGHT * style.font_size,
        "central": (ascent - descent) / 2,
        "mathematical": ascent / 2,
        "hanging": _HANGING * ascent,
        **dict.fromkeys(("text-before-edge", "before-edge", "text-top"), ascent),
        **dict.fromkeys(("text-after-edge", "after-edge", "text-bottom", "ideographic"), -descent),
    }
    return drops.get(line, 0)


def _align(chunk: list[TextRun]) -> None:
    """A run that is alone keeps its alignment, and so its place when it is given other words."""
    first = chunk[0]
    last = chunk[-1]
    align = _ALIGNMENTS[first.style["text-anchor"]]
    shift = (last.x + last.advance - first.x) * ALIGNMENTS[align]
    for run in chunk:
        run.x -= shift
    if first is last:
        first.text = evolve(first.text, align=align)


def _trimmed(run: TextRun, fonts: FontMeasures) -> TextRun:
    """Return a run without the spaces at its ends, which a file wouldn't keep."""
    words = run.text.text
    text = evolve(run.text, text=cleaned(words))
    if text.text == words:
        return run
    spaces = words[: len(words) - len(words.lstrip())]
    indent = fonts.advance(evolve(text, text=spaces))
    return evolve(run, text=text, x=run.x + indent, advance=fonts.advance(text))
