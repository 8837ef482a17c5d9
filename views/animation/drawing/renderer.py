"""The one path by which an animation is drawn, on the stage and in exports."""

import weakref
from bisect import bisect_left
from collections.abc import Iterable
from functools import partial
from itertools import groupby
from typing import NamedTuple

from attrs import evolve
from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QPainter, QTransform

from funfair.models.animation.animation import Animation, backdrops
from funfair.models.animation.elements import Element
from funfair.models.animation.playback import ChangeIndex
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.shots import Shot
from funfair.models.documents.background import Background
from funfair.views.animation.drawing.bitmap_cache import BitmapCache
from funfair.views.animation.drawing.brushes import brush_of
from funfair.views.animation.drawing.direction_figures import CameraFigure
from funfair.views.animation.drawing.figure import Figure, Instance
from funfair.views.animation.drawing.group_painter import GroupPainter
from funfair.views.animation.drawing.image_painter import ImagePainter
from funfair.views.animation.drawing.layers import paint_dissolve
from funfair.views.animation.drawing.new_figures import new_figure
from funfair.views.animation.drawing.placer import Placer


class Setting(NamedTuple):
    """A shot, and its camera's view. When either changes, no pixel of the last picture holds."""

    shot: Shot
    view: QTransform | None


class _Cast(NamedTuple):
    """The figures of one scene's roots, or of those that last the whole film, and their changes."""

    figures: list[Figure]
    changes: ChangeIndex


class AnimationRenderer:
    """An animation at one of its frames, ready to paint. Any one thread may make and use it.

    A scene's figures are made when it is first shown, and only the present scene's are looked at.
    A figure works only while its renderer lives, through which it finds its clip and the camera.

    Attributes:
        shot: The shot that the frame is in.
        figures: The figure of each root that the shot draws, from the bottom up.
        view: The transform by which the shot's camera moves them, if it has a camera.
        has_alpha: Whether the backdrop may be see-through.
    """

    def __init__(
        self, animation: Animation, background: Background = Background.OVER_WHITE
    ) -> None:
        self.animation = animation
        self.area = QRectF(0, 0, *animation.size)
        self.has_alpha = background is not Background.OVER_WHITE
        self.frame = 1
        self.view: QTransform | None = None
        self._background = background
        self._bitmaps = BitmapCache()
        # By element: the figures in their own places, and those that copies share.
        self._placed: dict[int, Figure] = {}
        self._copied: dict[int, Figure] = {}
        # With no cycle, a film is freed as soon as it is replaced, as one is at each key.
        owner = weakref.proxy(self)
        self._placer = Placer(
            animation.tree,
            lambda index, instance: owner._figure_in(index, instance),
            lambda: owner.view,
        )
        self._casts: dict[int | None, _Cast] = {}
        self._earlier: AnimationRenderer | None = None
        self._cut_to(animation.shots[0])
        self._aim_camera()

    @property
    def setting(self) -> Setting:
        """The shot and the view."""
        return Setting(self.shot, self.view)

    @property
    def share_shown(self) -> float:
        """How far the shot has faded in, from 0 to 1."""
        return self.shot.share_shown(self.frame)

    def seek(self, frame: int) -> set[int]:
        """Go to a frame, and return the places in `figures` of those that may have changed.

        If the `setting` has changed, so has the whole picture.
        """
        if frame == self.frame:
            return set()
        self.frame = frame
        if frame not in self.shot.frames:
            self._cut_to(self.animation.shot_at(frame))
        changed = set()
        first_place = 0
        for figures, changes in self._shown_casts:
            owners = changes.owners
            for track in changes.move_to(frame):
                place = owners[track]
                setattr(figures[place], track.name, track.at(frame))
                changed.add(first_place + place)
            first_place += len(figures)
        self._aim_camera()
        return changed

    def next_change(self) -> int | None:
        """Return the next frame that may look different, or None if none does."""
        if self.share_shown < 1:
            return self.frame + 1
        frames = [cast.changes.next_change() for cast in self._shown_casts]
        if self.shot.frames.stop <= self.animation.frames:
            frames.append(self.shot.frames.stop)
        if self.shot.camera is not None:
            first, last = self.animation.tree.span(self.shot.camera)
            if self.frame < last:
                frames.append(int(max(first, self.frame + 1)))
        return min((frame for frame in frames if frame is not None), default=None)

    def changing_places(self) -> set[int]:
        """Return the places in `figures` of those that change at any time."""
        places = set()
        first_place = 0
        for figures, changes in self._shown_casts:
            places |= {first_place + place for place in changes.owners.values()}
            first_place += len(figures)
        return places

    def paint(self, painter: QPainter) -> None:
        """Paint the frame in the canvas's coordinates."""
        if self.share_shown < 1:
            before = self.before_shot()
            paint_dissolve(painter, self.area, before.paint_shot, self.paint_shot, self.share_shown)
        else:
            self.paint_shot(painter)

    def paint_shot(self, painter: QPainter) -> None:
        """Paint the frame as if its shot had faded in."""
        self.paint_backdrop(painter)
        self.paint_figures(painter, self.figures)

    def paint_backdrop(self, painter: QPainter) -> None:
        """Paint what lies behind every figure."""
        for brush in self._backdrops:
            painter.fillRect(self.area, brush)

    def paint_figures(self, painter: QPainter, figures: Iterable[Figure]) -> None:
        """Paint the figures that are visible, in order, as the camera sees them."""
        if self.view is None:
            _draw_visible(painter, figures)
            return
        canvas = painter.transform()
        for is_fixed, run in groupby(figures, lambda figure: figure.shape.fixed):
            painter.setTransform(canvas if is_fixed else self.view * canvas)
            _draw_visible(painter, run)
        painter.setTransform(canvas)

    def bounds_of(self, figure: Figure) -> QRectF:
        """Return a box on the canvas that holds all that one of the `figures` paints."""
        if self.view is None or figure.shape.fixed:
            return figure.bounds()
        return self.view.mapRect(figure.bounds())

    def before_shot(self) -> "AnimationRenderer":
        """Return a renderer of the picture that the shot fades in over."""
        film = self.animation
        last_frame = self.shot.frames.start - 1
        if last_frame == 0:
            return AnimationRenderer(evolve(film, elements=()), self._background)
        if self._earlier is None:
            self._earlier = AnimationRenderer(film, self._background)
            self._earlier.use_bitmaps(self._bitmaps)
        self._earlier.seek(last_frame)
        return self._earlier

    def figure(self, index: int) -> Figure:
        """Return any element's figure in this frame, whether or not it is drawn."""
        figure = self._build(index, self._placed)
        figure.seek(self.frame)
        return figure

    def to_canvas(self, index: int) -> QTransform:
        """Return the transform from the coordinates of an element's own x, y to the canvas."""
        return self._placer.to_canvas(index, None)

    def use_bitmaps(self, bitmaps: BitmapCache) -> None:
        """Take the pixels of every picture from elsewhere, such as a stage that has them."""
        self._bitmaps = bitmaps
        self._earlier = None
        for figure in (*self._placed.values(), *self._copied.values()):
            if isinstance(figure, ImagePainter):
                figure.bitmaps = bitmaps

    def show_instead(self, index: int, shape: Shape | None) -> None:
        """Draw another shape in an element's place, or with None its own. Copies don't follow."""
        element = self.animation.elements[index]
        tree = self.animation.tree
        if shape is not None:
            element = evolve(element, shape=shape, effects=())
        figure = self._make(index, element, self._placed)
        figure.seek(self.frame)
        self._placed[index] = figure
        ancestors = [self.figure(ancestor) for ancestor in tree.ancestors(index)]
        groups = [ancestor for ancestor in ancestors if isinstance(ancestor, GroupPainter)]
        for group in groups:
            group.forget_box()
        if element.shape.is_drawn and groups:
            groups[0].members[bisect_left(tree.drawn_members(element.parent), index)] = figure
        elif element.shape.is_drawn:
            place = bisect_left(tree.drawn_roots(element.scene), index)
            self._cast_of(element.scene).figures[place] = figure
            self._list_figures()
        self._aim_camera()

    def _cut_to(self, shot: Shot) -> None:
        self.shot = shot
        self._shown_casts = [self._cast_of(None)]
        if shot.scene is not None:
            cast = self._cast_of(shot.scene)
            self._shown_casts.append(cast)
            for figure in cast.figures:  # one may have served since as another scene's clip
                figure.seek(self.frame)
        self._list_figures()
        paints = backdrops(shot.background, self._background)
        self._backdrops: list[QBrush] = [brush_of(paint, self.area) for paint in paints]

    def _list_figures(self) -> None:
        self.figures: list[Figure] = []
        for cast in self._shown_casts:
            self.figures += cast.figures

    def _aim_camera(self) -> None:
        self.view = None
        if self.shot.camera is not None:
            camera = self.figure(self.shot.camera)
            assert isinstance(camera, CameraFigure)
            self.view = camera.view()

    def _cast_of(self, scene: int | None) -> _Cast:
        if scene not in self._casts:
            roots = self.animation.tree.drawn_roots(scene)
            figures = [self._build(index, self._placed) for index in roots]
            self._casts[scene] = _Cast(figures, ChangeIndex(self.animation, scene))
        return self._casts[scene]

    def _build(self, index: int, built: dict[int, Figure]) -> Figure:
        if index not in built:
            built[index] = self._make(index, self.animation.elements[index], built)
        return built[index]

    def _make(self, index: int, element: Element, built: dict[int, Figure]) -> Figure:
        tree = self.animation.tree
        members = [self._build(member, built) for member in tree.drawn_members(index)]
        source = None if element.source is None else self._build(element.source, self._copied)
        figure = new_figure(element, index, self._bitmaps, members, source)
        if element.clip is not None:
            figure.find_clip = partial(self._placer.clip_of, index)
        if tree.cameras and isinstance(figure, GroupPainter) and figure.holds_fixed:
            figure.undo_camera = partial(self._placer.undo_camera, index)
        return figure

    def _figure_in(self, index: int, instance: Instance | None) -> Figure:
        """Return an element's figure as it is in a copy, or with None in its own place."""
        if instance is None:
            return self.figure(index)
        figure = self._build(index, self._copied)
        figure.seek(instance.frame)
        figure.instance = instance
        return figure


def _draw_visible(painter: QPainter, figures: Iterable[Figure]) -> None:
    for figure in figures:
        if figure.visible:
            figure.draw(painter)
