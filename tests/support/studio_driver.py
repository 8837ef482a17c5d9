"""Works the animation studio by mouse. Events go in at the window, which finds what they hit."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt, QUrl
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from funfair.views.animation.mime_types import new_mime_data
from funfair.views.animation.studio.handles import handles_of

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier

opens_menus = pytest.mark.qt_log_ignore("^This plugin does not support", extend=True)
"""The offscreen platform says that it can't raise a menu, or give it the keyboard."""


def offered(text=None, forms=None, image=None, paths=()):
    """Return what another program might offer: text, bytes by their type, pixels or files."""
    data = new_mime_data()
    if text is not None:
        data.setText(text)
    for mime_type, contents in (forms or {}).items():
        data.setData(mime_type, contents)
    if image is not None:
        data.setImageData(image)
    if paths:
        data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    return data


def put_on_clipboard(*arguments, **options):
    QApplication.clipboard().setMimeData(offered(*arguments, **options))


class Studio:
    def __init__(self, app):
        self.app, self.tab = app, app.tab
        self.stage, self.lanes = app.tab.page.stage, app.tab.studio.timeline.lanes
        self.edits, self.editor = app.tab.studio.edits, app.tab.studio.editor
        self.settle()

    @property
    def text(self):
        return self.tab.text()

    @property
    def selected(self):
        """The name, or else the word, of each selected element."""
        shapes = (self.edits.animation.elements[it].shape for it in self.edits.selection.indexes)
        return [shape.name or shape.word() for shape in shapes]

    def shape(self, frame=None):
        element = self.edits.animation.elements[self.edits.selection.only]
        return element.shape_at(frame or self.tab.playback.frame)

    def settle(self):
        QApplication.processEvents()
        self.app.finish_opening()
        typing_pause = self.tab.preview._pause
        if typing_pause.isActive():  # nothing more is being typed, so let it be over
            typing_pause.timeout.emit()
        parts = (self.tab.preview, self.tab.artwork.queue)
        self.app.qtbot.waitUntil(
            lambda: not (self.editor.loading or any(part.busy for part in parts)), timeout=30_000
        )

    def press(self, *keys):
        for key in keys:
            self.app.press(key)
            self.settle()

    def button(self, name):
        self.app.click(name)
        self.settle()

    def drag(self, *points, button=LEFT, modifier=PLAIN):
        """Drag through points of the canvas; with one, click there."""
        places = [self.stage.mapFromScene(QPointF(*point)) for point in points]
        self._stroke(self.stage.viewport(), places, button, modifier)

    def double_click(self, point):
        window, place = self.app.window, self.stage.mapFromScene(QPointF(*point))
        QTest.mouseDClick(
            window.windowHandle(), LEFT, PLAIN, self.stage.viewport().mapTo(window, place)
        )
        self.settle()

    def draw(self, tool, *points):
        self.button(f"Draw {tool}")
        self.drag(*points)

    def handle(self, kind, grip=(0, 0)):
        handles = handles_of(self.edits.places(), self.edits.selection.only, self.edits.animating)
        return next(it.place.toTuple() for it in handles if (it.kind, it.grip) == (kind, grip))

    def go_to(self, frame):
        self._stroke(self.lanes.viewport(), [QPoint(round(self.lanes.places.x_of(frame)), 10)])

    def drag_effect(self, *frames, button=LEFT):
        """Drag along the selected element's row; with one frame, click there."""
        places = self.lanes.places
        (mark, *_) = places.marks(self.lanes.order.row_of(self.edits.selection.only))
        spots = [QPoint(round(places.x_of(frame)), round(mark.y)) for frame in frames]
        self._stroke(self.lanes.viewport(), spots, button)

    def choose(self, *texts):
        """Click through the menu that is open."""
        self.app.choose(*texts)
        self.settle()

    def menu(self, point, *texts):
        self.drag(point, button=RIGHT)
        self.choose(*texts)

    def _stroke(self, widget, spots, button=LEFT, modifier=PLAIN):
        window = self.app.window
        places = [widget.mapTo(window, spot) for spot in spots]
        QTest.mousePress(window.windowHandle(), button, modifier, places[0])
        for place in places[1:]:
            QTest.mouseMove(window.windowHandle(), place)
        QTest.mouseRelease(window.windowHandle(), button, modifier, places[-1])
        self.settle()
