"""Edit mode: ties the text, the stage and the timeline to one another."""

from collections.abc import Callable

from attrs import frozen
from PySide6.QtCore import QObject, QPointF

from funfair.controllers.animation.playback import PlaybackController
from funfair.controllers.animation.preview import PreviewController
from funfair.controllers.animation.transport import TransportController
from funfair.controllers.services.services import Services
from funfair.models.animation.effects import Effect
from funfair.models.animation.script import LineEdit, Script
from funfair.models.animation.shapes import Shape
from funfair.views.animation.figures import ShapePainter
from funfair.views.animation.guides import GRID_STEP, Guides
from funfair.views.animation.page import AnimationPage
from funfair.views.animation.script_panel import ScriptPanel
from funfair.views.animation.timeline import Timeline
from funfair.views.i18n import tr
from funfair.views.shell import dialogs

# In screen pixels: how near a click must be, and how far a press must move to be a drag.
_REACH = 3


@frozen
class _ShapeDrag:
    index: int
    figure: ShapePainter
    grabbed: QPointF
    origin: QPointF


class AnimationEditor(QObject):
    """Every change, however it is made, becomes an edit of the text, and so one undo step."""

    def __init__(
        self,
        services: Services,
        page: AnimationPage,
        playback: PlaybackController,
        transport_controller: TransportController,
        preview: PreviewController,
    ) -> None:
        super().__init__(preview)
        self.script_panel = ScriptPanel()
        self.timeline = Timeline()
        self.editor = self.script_panel.pane.editor
        self.active = False
        self.selected: int | None = None
        self._services, self._page, self._playback, self._preview = (
            services,
            page,
            playback,
            preview,
        )
        self._guides = Guides(playback.scene)
        self._drag: _ShapeDrag | None = None
        page.add_studio(self.script_panel, self.timeline)
        self.editor.edited.connect(preview.text_changed)
        self.editor.loaded.connect(self._show_reading)
        self.editor.cursorPositionChanged.connect(self._follow_cursor)
        self.script_panel.insert_chosen.connect(self._insert)
        self.script_panel.color.clicked.connect(lambda: preview.with_script(self._pick_color))
        self.script_panel.grid.toggled.connect(lambda: self._mark(self.selected))
        self.timeline.frame_chosen.connect(transport_controller.stop_at)
        self.timeline.element_chosen.connect(self._select)
        self.timeline.mark_moved.connect(self._retime)
        page.stage.pointer_pressed.connect(self._grab)
        page.stage.pointer_moved.connect(self._pointer_moved)
        page.stage.pointer_released.connect(self._drop)
        playback.moved.connect(lambda: self.timeline.show_frame(playback.frame))
        preview.updated.connect(self._show_reading)

    def set_active(self, active: bool) -> None:
        """Show the studio, or put it away. The text and its undo history stay."""
        self.active = active
        self.script_panel.setVisible(active)
        self.timeline.setVisible(active)
        self._mark(None)
        if active:
            self._show_reading()
            self._preview.with_script(lambda _: self._follow_cursor())

    def _show_reading(self) -> None:
        if self.active:
            self.editor.show_problems(self._preview.problems)
            self.timeline.show_animation(self._playback.scene.renderer.animation)
            self.timeline.show_frame(self._playback.frame)
            self._follow_cursor()

    def _follow_cursor(self) -> None:
        if self.active and (script := self._preview.script):
            self._mark(script.element_at(self.editor.current_line()))

    def _mark(self, index: int | None) -> None:
        if index != self.selected:
            self.timeline.show_selected(index)
        self.selected = index
        self._guides.show(index, self.active and self.script_panel.grid.isChecked())

    def _select(self, index: int) -> None:
        def select(script: Script) -> None:
            if index < len(script.animation.elements):
                self.editor.select_lines(*script.span(index))
                self._mark(index)

        self._preview.with_script(select)

    def _apply(self, edits: list[LineEdit]) -> None:
        self.editor.apply_edits(edits)
        self._preview.read()

    def _edit_element(self, index: int, make: Callable[[Script], list[LineEdit]]) -> None:
        """Edit an element that was picked from the picture, if the text still has it there."""
        shown = self._playback.scene.renderer.animation.elements[index]

        def edit(script: Script) -> None:
            if script.animation.elements[index : index + 1] == (shown,):
                self._apply(make(script))
                self._select(index)

        self._preview.with_script(edit)

    def _retime(self, index: int, effect: int, start: int) -> None:
        self._edit_element(index, lambda script: script.retime(index, effect, start))

    def _insert(self, block_type: type[Shape] | type[Effect]) -> None:
        def insert(script: Script) -> None:
            line = self.editor.current_line()
            if issubclass(block_type, Shape):
                edits = script.add_shape(block_type, line)
            elif script.animation.elements:
                edits = script.add_effect(block_type, line, self._playback.frame)
            else:
                self._services.tell(tr("An effect needs a shape: insert one first."))
                return
            self._apply(edits)
            self.editor.select_lines(edits[0].line + 1, edits[0].line + len(edits[0].lines) - 1)
            self.editor.setFocus()

        self._preview.with_script(insert)

    def _pick_color(self, script: Script) -> None:
        line = self.editor.current_line()
        color = dialogs.choose_color(self._page, script.color_at(line))
        if color is not None:
            self._preview.with_script(lambda now: self._apply(now.recolor(line, color)))

    def _grab(self, point: QPointF) -> None:
        if not self.active:
            return
        renderer = self._playback.scene.renderer
        index = renderer.index_at(point, _REACH / self._page.stage.transform().m11())
        if index is None:
            self._mark(None)
            return
        self._playback.pause()
        figure = renderer.figures[index]
        self._drag = _ShapeDrag(index, figure, point, QPointF(figure.x, figure.y))
        self._select(index)

    def _pointer_moved(self, point: QPointF) -> None:
        if self.active and self._playback.scene.sceneRect().contains(point):
            self._page.hint.setText(tr("x: {}   y: {}").format(int(point.x()), int(point.y())))
        if self._drag is not None:
            self._place(self._drag, self._drag.origin + self._way(self._drag, point))

    def _drop(self, point: QPointF) -> None:
        drag, self._drag = self._drag, None
        if drag is None or (way := self._way(drag, point)).isNull():
            return
        frame = self._playback.frame
        if drag.index < len(self._playback.scene.renderer.figures):
            self._edit_element(drag.index, lambda it: it.shift(drag.index, frame, way.x(), way.y()))

    def _place(self, drag: _ShapeDrag, place: QPointF) -> None:
        drag.figure.x, drag.figure.y = place.x(), place.y()
        if drag.index < len(self._playback.scene.renderer.figures):
            self._playback.scene.redraw({drag.index})

    def _way(self, drag: _ShapeDrag, point: QPointF) -> QPointF:
        """Return how far a drag has come: in whole pixels, or to the grid."""
        way = point - drag.grabbed
        if way.manhattanLength() * self._page.stage.transform().m11() < _REACH:
            return QPointF()
        if self.script_panel.grid.isChecked():
            return QPointF(((drag.origin + way) / GRID_STEP).toPoint() * GRID_STEP) - drag.origin
        return QPointF(way.toPoint())
