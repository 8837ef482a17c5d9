"""The one path by which an animation is drawn, on the stage and in exports."""

from bisect import bisect_left
from collections.abc import Iterable
from functools import partial
from typing import assert_never

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from funfair.models.animation.animation import Animation
from funfair.models.animation.elements import Element
from funfair.models.animation.playback import ChangeIndex
from funfair.models.animation.shapes.outlined import OutlinedShape
from funfair.models.animation.shapes.primitive import Primitive
from funfair.models.animation.shapes.shape import Shape
from funfair.models.documents.background import Background
from funfair.views.animation.drawing.bitmap_cache import BitmapCache
from funfair.views.animation.drawing.brushes import brush_of
from funfair.views.animation.drawing.clips import ClipFinder
from funfair.views.animation.drawing.figure import Figure, Instance
from funfair.views.animation.drawing.group_painter import GroupPainter
from funfair.views.animation.drawing.image_painter import ImagePainter
from funfair.views.animation.drawing.shape_painters import (
    EllipsePainter,
    LinePainter,
    MorphPainter,
    PathPainter,
    RectPainter,
)
from funfair.views.animation.drawing.text_painter import TextPainter


def figure_of(shape: Shape) -> Figure:
    """Return a figure for a shape by itself, with no effects and no members."""
    return _new_figure(Element(shape), 0, BitmapCache(), [], None)


def _new_figure(
    element: Element, index: int, bitmaps: BitmapCache, members: list[Figure], source: Figure | None
) -> Figure:
    """Return the figure that draws an element's primitive. mypy checks that each has a case."""
    shape = element.shape
    if "morphed" in element.tracks or (isinstance(shape, OutlinedShape) and shape.morphed):
        return MorphPainter(element)
    primitive = shape.PRIMITIVE
    match primitive:
        case Primitive.OUTLINE:
            return PathPainter(element)
        case Primitive.CIRCLE | Primitive.ELLIPSE:
            return EllipsePainter(element)
        case Primitive.RECTANGLE:
            return RectPainter(element)
        case Primitive.LINE:
            return LinePainter(element)
        case Primitive.TEXT:
            return TextPainter(element)
        case Primitive.IMAGE:
            return ImagePainter(element, bitmaps)
        case Primitive.GROUP:
            return GroupPainter(element, index, members, source)
        case _:
            assert_never(primitive)


class AnimationRenderer:
    """An animation at one of its frames, ready to paint. Any one thread may make and use it.

    Attributes:
        figures: The figure of each root that is drawn, from the bottom up.
        has_alpha: Whether the backdrop may be see-through.
    """

    def __init__(
        self, animation: Animation, background: Background = Background.OVER_WHITE
    ) -> None:
        self.animation = animation
        self.area = QRectF(0, 0, *animation.size)
        self._bitmaps = BitmapCache()
        # By element: the figures in their own places, and those that copies share.
        self._placed: dict[int, Figure] = {}
        self._copied: dict[int, Figure] = {}
        self._clips = ClipFinder(animation.tree, self._figure_in)
        roots = animation.tree.drawn_members(None)
        self.figures = [self._build(index, self._placed) for index in roots]
        self.changes = ChangeIndex(animation)
        self.has_alpha = background is not Background.OVER_WHITE
        self._backdrops = [brush_of(paint, self.area) for paint in animation.backdrops(background)]

    def seek(self, frame: int) -> set[int]:
        """Go to a frame, and return the places in `figures` of those that may have changed."""
        owners = self.changes.owners
        changed = set()
        for track in self.changes.move_to(frame):
            index = owners[track]
            setattr(self.figures[index], track.name, track.at(frame))
            changed.add(index)
        return changed

    def paint(self, painter: QPainter) -> None:
        """Paint the frame in the canvas's coordinates."""
        self.paint_backdrop(painter)
        self.paint_figures(painter, self.figures)

    def paint_backdrop(self, painter: QPainter) -> None:
        """Paint what lies behind every figure."""
        for brush in self._backdrops:
            painter.fillRect(self.area, brush)

    @staticmethod
    def paint_figures(painter: QPainter, figures: Iterable[Figure]) -> None:
        """Paint the figures that are visible, in order."""
        for figure in figures:
            if figure.visible:
                figure.draw(painter)

    def figure(self, index: int) -> Figure:
        """Return any element's figure in this frame, whether or not it is drawn."""
        figure = self._build(index, self._placed)
        figure.seek(self.changes.frame)
        return figure

    def use_bitmaps(self, bitmaps: BitmapCache) -> None:
        """Take the pixels of every picture from elsewhere, such as a stage that has them."""
        self._bitmaps = bitmaps
        for figure in (*self._placed.values(), *self._copied.values()):
            if isinstance(figure, ImagePainter):
                figure.bitmaps = bitmaps

    def show_instead(self, index: int, shape: Shape | None) -> None:
        """Draw another shape in an element's place, or with None its own. Copies don't follow."""
        element = self.animation.elements[index]
        tree = self.animation.tree
        if shape is not None:
            element = Element(shape, (), element.parent, element.source, element.clip)
        figure = self._make(index, element, self._placed)
        figure.seek(self.changes.frame)
        self._placed[index] = figure
        ancestors = [self.figure(ancestor) for ancestor in tree.ancestors(index)]
        groups = [ancestor for ancestor in ancestors if isinstance(ancestor, GroupPainter)]
        for group in groups:
            group.forget_box()
        if not element.shape.template:
            siblings = groups[0].members if groups else self.figures
            place = bisect_left(tree.drawn_members(element.parent), index)
            siblings[place] = figure

    def _build(self, index: int, built: dict[int, Figure]) -> Figure:
        if index not in built:
            built[index] = self._make(index, self.animation.elements[index], built)
        return built[index]

    def _make(self, index: int, element: Element, built: dict[int, Figure]) -> Figure:
        indexes = self.animation.tree.drawn_members(index)
        members = [self._build(member, built) for member in indexes]
        source = None if element.source is None else self._build(element.source, self._copied)
        figure = _new_figure(element, index, self._bitmaps, members, source)
        if element.clip is not None:
            figure.find_clip = partial(self._clips.clip_of, index)
        return figure

    def _figure_in(self, index: int, instance: Instance | None) -> Figure:
        """Return an element's figure as it is in a copy, or with None in its own place."""
        if instance is None:
            return self.figure(index)
        figure = self._build(index, self._copied)
        figure.seek(instance.frame)
        figure.instance = instance
        return figure
