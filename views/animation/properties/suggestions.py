"""The ready values that the fields' menus offer."""

from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap

from funfair.models.animation.editing.script import Script
from funfair.models.animation.header import SPEED, Header
from funfair.models.animation.shapes.camera import Camera
from funfair.models.animation.shapes.scene import Scene
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.values.kinds import FOREVER, RunsValue, ScaleValue
from funfair.models.animation.values.pens import DASH
from funfair.models.animation.values.times import NEXT, START
from funfair.models.i18n.translation import tr, tr_n
from funfair.models.text.fields import Key, keys_by_attribute
from funfair.models.text.values import SizeValue
from funfair.views.animation.properties.field import Suggestion
from funfair.views.animation.timeline.effect_menu import REPEAT_COUNTS
from funfair.views.style.theme import look

_SECONDS = (1, 2, 3, 5, 10, 15, 30, 60)
_SPEEDS = (10, 12, 24, 25, 30, 50, 60)
_SIZES = (
    (256, 256),
    (512, 512),
    (1080, 1080),
    (400, 300),
    (640, 400),
    (800, 600),
    (1280, 720),
    (1920, 1080),
    (1080, 1920),
)
_FACTORS = (0.25, 0.5, 1, 2, 4)
_MOST_WORDS_IN_NAME = 3
_THINNEST_DASHED = 2
_DASH_ICON_SIDE = 48
_DASH_ICON_PEN = 5


def numbers(key: Key) -> list[Suggestion]:
    """Return the usual values of a key that is stepped, if it has any."""
    if key in (keys_by_attribute(Header)["duration"], keys_by_attribute(Scene)["duration"]):
        return [Suggestion(tr("{} s").format(seconds), f"{seconds}s") for seconds in _SECONDS]
    if key.kind == START:
        return [Suggestion(tr("When the Effect Above Ends"), NEXT)]
    if key == keys_by_attribute(Camera)["zoom"]:
        return [Suggestion(tr("{:.0%}").format(factor), f"{factor:g}") for factor in _FACTORS]
    if key.kind == SPEED:
        return [Suggestion(tr("{} fps").format(speed), str(speed)) for speed in _SPEEDS]
    if isinstance(key.kind, SizeValue):
        return [Suggestion("{} × {}".format(*size), key.kind.format(size)) for size in _SIZES]
    if isinstance(key.kind, ScaleValue):
        sizes = [Suggestion(tr("{:.0%}").format(factor), f"{factor:g}") for factor in _FACTORS]
        return [
            *sizes,
            Suggestion(tr("Mirrored"), "-1, 1"),
            Suggestion(tr("Upside Down"), "1, -1"),
        ]
    if isinstance(key.kind, RunsValue):
        counted = [
            Suggestion(tr_n("{} Time", "{} Times", runs).format(runs), str(runs))
            for runs in REPEAT_COUNTS
        ]
        return [Suggestion(tr("Once"), "1"), *counted, Suggestion(tr("Forever"), FOREVER)]
    return []


def names(script: Script, index: int) -> list[Suggestion]:
    """Return free names for an element: from what it is, from its comment, and from its words."""
    shape = script.elements[index].shape
    phrases = [shape.word(), script.note(index), *(words for _, words in shape.words_drawn())]
    free_names = []
    for phrase in phrases:
        words = [word for word in phrase.lower().split() if word.isalnum()]
        if words:
            free_names.append(script.new_name(" ".join(words[:_MOST_WORDS_IN_NAME])))
    return [Suggestion(name, name) for name in dict.fromkeys(free_names)]


def dashes(shape: Shape) -> list[Suggestion]:
    """Return patterns that suit a shape's line. Round and square ends lengthen each dash."""
    # The lengths of a dash, a gap and so on, as they are seen, in thicknesses.
    patterns = {
        tr("Solid"): (),
        tr("Dots"): (1, 1),
        tr("Dashes"): (3, 2),
        tr("Long Dashes"): (6, 2),
        tr("Dashes and Dots"): (4, 1.5, 1, 1.5),
    }
    thickness = shape.initial("border")
    unit = max(thickness, _THINNEST_DASHED)
    ends = 0 if shape.initial("cap") == "butt" else thickness
    offered = []
    for label, pattern in patterns.items():
        lengths: list[float] = []
        for dash, gap in zip(pattern[::2], pattern[1::2], strict=True):
            lengths += [round(dash * unit - ends, 2), round(gap * unit + ends, 2)]
        offered.append(Suggestion(label, DASH.format(tuple(lengths)), _dash_icon(pattern)))
    return offered


def _dash_icon(pattern: tuple[float, ...]) -> QIcon:
    picture = QPixmap(_DASH_ICON_SIDE, _DASH_ICON_SIDE)
    picture.fill(Qt.GlobalColor.transparent)
    pen = QPen(QColor(look.theme.text), _DASH_ICON_PEN)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    if pattern:
        pen.setDashPattern(pattern)
    middle = _DASH_ICON_SIDE / 2
    with QPainter(picture) as painter:
        painter.setPen(pen)
        painter.drawLine(QLineF(0, middle, _DASH_ICON_SIDE, middle))
    return QIcon(picture)
