"""The timeline's words for elements, lanes, effects and times."""

import math
from collections.abc import Collection
from pathlib import PurePosixPath

from funfair.models.animation.editing.timeline.bars import Bar, FilmBars, Times
from funfair.models.animation.editing.timeline.lanes import Property
from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.effects.motions import Motion
from funfair.models.animation.shapes.camera import Camera
from funfair.models.animation.shapes.groups import Copy
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.shapes.sound import Sound
from funfair.models.animation.shapes.text import Text
from funfair.models.i18n.translation import local_number, tr, tr_n

_MAX_LABEL_LENGTH = 80
_MOST_DESCRIBED = 8


def label_of(shape: Shape, note: str = "") -> str:
    """Return what a row is called: its name, or else its comment, or else what it is."""
    if shape.name:
        label = shape.name
    elif note:
        label = note
    elif isinstance(shape, Copy) and shape.of:
        if shape.count == 1:
            return tr("{} again").format(shape.of)
        return f"{local_number(shape.count)} × {shape.of}"
    elif isinstance(shape, Text) and shape.rows[0]:
        label = f"“{shape.rows[0]}”"
    elif isinstance(shape, Sound) and shape.file:
        label = PurePosixPath(shape.file).name
    else:
        label = shape.word()
    return label[:_MAX_LABEL_LENGTH]


def description_of(effect: Effect) -> str:
    """Return an effect's kind, frames, repeats and easing, for a tooltip or a screen reader."""
    if effect.last_frame > effect.first_frame:
        pattern = tr("{effect}, frames {first} to {last}")
    else:
        pattern = tr("{effect}, frame {first}")
    first = local_number(effect.first_frame)
    last = local_number(effect.last_frame)
    parts = [pattern.format(effect=effect.word(), first=first, last=last)]
    if effect.runs == math.inf:
        parts.append(tr("forever"))
    elif effect.runs > 1:
        parts.append(tr_n("{} time", "{} times", int(effect.runs)).format(effect.runs))
    if isinstance(effect, Motion):
        parts.append(effect.easing)
    return ", ".join(parts)


def lane_label(changed: Property, shape: Shape) -> str:
    """Return what the lane of one of a shape's properties is called."""
    labels = {
        Property.POSITION: tr("Position"),
        Property.SCALE: tr("Zoom", "lane") if isinstance(shape, Camera) else tr("Scale"),
        Property.ANGLE: tr("Angle", "lane"),
        Property.OPACITY: tr("Opacity", "lane"),
        Property.COLOR: tr("Colour"),
        Property.VISIBILITY: tr("Visibility"),
        Property.OUTLINE: tr("Outline", "lane"),
        Property.SHAPE: tr("Shape", "lane"),
    }
    return labels[changed]


def descriptions_of(film_bars: FilmBars, bars: Collection[Bar]) -> list[str]:
    """Return a line for each of a few bars, and one that counts the rest."""
    lines = [
        _description_of_bar(film_bars, bar)
        for bar in sorted(bars, key=film_bars.times)[:_MOST_DESCRIBED]
    ]
    if more := len(bars) - len(lines):
        lines.append(tr_n("and {} other", "and {} others", more).format(local_number(more)))
    return lines


def read_out_of(times: Times, step: int, fps: float | None) -> str:
    """Return where a drag has taken a mark, and by how much. Without `fps` it is in frames."""
    if fps is None:
        ends = [local_number(times.first), local_number(times.last)]
        change = local_number(step, "+,")
    else:
        ends = [_seconds((times.first - 1) / fps), _seconds((times.last - 1) / fps)]
        change = _seconds(step / fps, sign="+")
    if times.first == times.last:
        ends.pop()
    return f"{' – '.join(ends)}  ({change})"


def _seconds(seconds: float, sign: str = "") -> str:
    return local_number(round(seconds, 2), f"{sign},.10g") + "s"


def _description_of_bar(film_bars: FilmBars, bar: Bar) -> str:
    effect = film_bars.effect(bar)
    if effect is not None:
        return description_of(effect)
    times = film_bars.times(bar)
    return tr("{effect}, frames {first} to {last}").format(
        effect=label_of(film_bars.film.elements[bar.element].shape),
        first=local_number(times.first),
        last=local_number(times.last),
    )
