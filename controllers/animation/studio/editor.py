"""Edit mode: ties the text, the stage and the timeline to one another."""

from collections.abc import Callable

from PySide6.QtCore import QMarginsF, QObject, QPoint, QPointF, Qt
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from funfair.controllers.animation.picture_files import PictureFiles
from funfair.controllers.animation.playback import PlaybackController
from funfair.controllers.animation.preview import PreviewController
from funfair.controllers.animation.studio.arrange import ArrangeController
from funfair.controllers.animation.studio.edits import EditController
from funfair.controllers.animation.studio.insert import InsertController
from funfair.controllers.animation.studio.pointer import PointerController
from funfair.controllers.animation.studio.timeline import TimelineController
from funfair.controllers.animation.transport import TransportController
from funfair.controllers.services.notices import Topic
from funfair.controllers.services.services import Services
from funfair.models.animation.editing.studio_state import Mode
from funfair.models.animation.editing.text_states import UpToDate
from funfair.models.animation.shapes.text import Text
from funfair.models.i18n.translation import tr
from funfair.views.animation.page import AnimationPage
from funfair.views.animation.studio.guides import GRID_STEP
from funfair.views.animation.studio.script_panel import ScriptPanel
from funfair.views.animation.studio.tool_bars import DrawingTools, ViewTools
from funfair.views.animation.timeline.widget import TimelineWidget
from funfair.views.editing.canvas import ZOOM_STEP
from funfair.views.input.keyboard import Keystroke
from funfair.views.shell.commands import Command, Commands
from funfair.views.widgets.controls import ARROW_KEYS, ENTER_KEYS

# Shares of the canvas's longer side: the room round it, and the most that outlines may add.
_MARGIN = 0.04
_FARTHEST_OUTLINE = 3


class AnimationEditor(QObject):
    """Every change, however it is made, becomes an edit of the text, and so one undo step."""

    def __init__(
        self,
        services: Services,
        page: AnimationPage,
        playback: PlaybackController,
        transport: TransportController,
        preview: PreviewController,
        pictures: PictureFiles,
    ) -> None:
        super().__init__(preview)
        self._services = services
        self._page = page
        self._transport = transport
        self._preview = preview
        self._state = preview.state
        self.script_panel = ScriptPanel()
        self.timeline = TimelineWidget()
        self.tools = DrawingTools()
        self.view_tools = ViewTools()
        self.editor = self.script_panel.pane.editor
        page.add_studio(self.script_panel, self.timeline, self.tools, self.view_tools)
        edits = self.edits = EditController(page, self.editor, playback, preview)
        self._pointer = PointerController(edits, page, self.tools, self.view_tools)
        self._arrange = ArrangeController(services, edits)
        self._insert = InsertController(services, edits, page, self.editor, pictures)
        self._fill_menus()
        self._connect(TimelineController(edits, self.timeline))

    def set_active(self, active: bool) -> None:
        """Begin or end editing. The text and its undo history stay."""
        self._pointer.cancel()
        self.tools.choose(None)
        if active:
            self._state.open_studio()
        else:
            self._state.close_studio()
        self._page.stage.viewport().unsetCursor()
        self._show_reading()
        self._transport.restore_zoom()
        if active:
            self._preview.read_if_needed()

    def load_text(self, text: str) -> None:
        """Show another text, with nothing selected and nothing to undo."""
        self.edits.show_selection()
        self.editor.load_text(text)
        self.script_panel.pane.find_bar.status.clear()
        self.timeline.lanes.reset_view()

    def commands(self) -> Commands:
        """Return the Edit menu's commands. Those of the clipboard follow the focus."""
        arrange = self._arrange
        find_bar = self.script_panel.pane.find_bar

        def by_focus(of_text: str, of_elements: Callable[[], None]) -> Callable[[], None]:
            def run() -> None:
                focus = self._page.window().focusWidget()
                is_text = isinstance(focus, QLineEdit | QPlainTextEdit)
                (getattr(focus, of_text) if is_text else of_elements)()

            return run

        return {
            Command.UNDO: self.editor.undo,
            Command.REDO: self.editor.redo,
            Command.CUT: by_focus("cut", arrange.cut),
            Command.COPY: by_focus("copy", arrange.copy),
            Command.PASTE: by_focus("paste", arrange.paste),
            Command.SELECT_ALL: by_focus("selectAll", arrange.select_all),
            Command.DUPLICATE: arrange.duplicate,
            Command.FIND: find_bar.open,
            Command.REPLACE: lambda: find_bar.open(replacing=True),
        }

    def _fill_menus(self) -> None:
        menu = self.view_tools.menu
        insert = self._insert
        insert.offer_elements(self.script_panel.insert_menu)
        self.script_panel.insert_menu.addSeparator()
        insert.offer_effects(self.script_panel.insert_menu)
        insert.offer_effects(menu.addMenu(tr("Add an Effect")))
        menu.addAction(tr("Colour…")).triggered.connect(lambda: insert.pick_color())
        menu.addSeparator()
        self._arrange.fill_menu(menu, (self._page.stage, self.timeline.lanes))

    def _connect(self, timeline: TimelineController) -> None:
        stage = self._page.stage
        view_tools = self.view_tools
        self._preview.updated.connect(self._show_reading)
        self._preview.queue_overflowed.connect(self._explain_overflow)
        self._preview.queue_failed.connect(self._explain_unreadable_text)
        self.editor.loaded.connect(self._show_problems)
        self.editor.gutter.swatch_clicked.connect(self._insert.pick_color)
        self.script_panel.color.clicked.connect(lambda: self._insert.pick_color())
        self.timeline.lanes.frame_chosen.connect(self._transport.stop_at)
        timeline.menu_wanted.connect(view_tools.menu.popup)
        timeline.delete_wanted.connect(self._arrange.delete)
        self._pointer.opened.connect(self._open)
        stage.menu_wanted.connect(self._open_menu)
        view_tools.outlines.toggled.connect(self._show_surroundings)
        view_tools.zoom_in.clicked.connect(lambda: stage.zoom_by(ZOOM_STEP))
        view_tools.zoom_out.clicked.connect(lambda: stage.zoom_by(1 / ZOOM_STEP))
        # So that Esc and Delete, which follow these, reach the stage.
        for button in (*self.tools.buttons.values(), view_tools.arrange):
            button.clicked.connect(lambda: stage.setFocus())

    def _show_reading(self) -> None:
        self._show_surroundings()
        if self._state.mode is Mode.STUDIO:
            self._show_problems()
            shapes = (element.shape for element in self.edits.animation.elements)
            self.editor.popup.set_named_shapes([shape for shape in shapes if shape.name])
            self.edits.show_selection()

    def _show_problems(self) -> None:
        self.editor.show_problems(self._preview.problems)

    def _show_surroundings(self) -> None:
        """Leave room round the canvas; with outlines, enough for what lies off it."""
        if self._state.mode is Mode.PLAYER:
            self._page.stage.set_surroundings(None)
            return
        places = self.edits.places()
        area = canvas = places.renderer.area
        side = QMarginsF(1, 1, 1, 1) * max(canvas.width(), canvas.height())
        if self.view_tools.outlines.isChecked():
            for _, outline in places.outlines():
                area = area | outline.boundingRect()
            area = area & (canvas + side * _FARTHEST_OUTLINE)
        self._page.stage.set_surroundings(area + side * _MARGIN)

    def _explain_overflow(self) -> None:
        message = tr("The text is still being read, so that edit was left out.")
        self._services.notices.tell(message, Topic.STUDIO)

    def _explain_unreadable_text(self) -> None:
        message = tr("The text can't be read, so that edit was left out. Mend it, or undo.")
        self._services.notices.tell(message, Topic.STUDIO)

    def _open_menu(self, place: QPoint, point: QPointF | None) -> None:
        if self._state.mode is Mode.STUDIO and not self._pointer.cancel():
            self.edits.playback.pause()
            if point is not None:
                self._pointer.select_at(point)
            self.view_tools.menu.popup(place)

    def _open(self, hit: int | None = None) -> None:
        """Go into the selected group, to the original of a copy, or to a text's words."""
        edits = self.edits
        index = self.edits.selection.only
        if index is None or not isinstance(self._state.text, UpToDate):
            return
        script = self._state.text.script
        element = script.elements[index]
        members = script.tree.members(index)
        if members:
            line = () if hit is None else (hit, *script.tree.ancestors(hit))
            edits.select_elements([next((it for it in line if it in members), members[0])])
        elif element.source is not None:
            edits.select_elements([element.source])
        else:
            lines = script.drafts[index].lines
            words = (
                lines.get("text", lines.get("lines")) if isinstance(element.shape, Text) else None
            )
            edits.go_to_line(words or script.drafts[index].line, select_value=bool(words))
            self.editor.setFocus()

    def take_key(self, stroke: Keystroke) -> bool:
        """With nothing selected, the arrows are the player's."""
        key = stroke.key
        edits = self.edits
        if self._state.mode is Mode.PLAYER:
            return False
        if key == Qt.Key.Key_Escape:
            if not (self._pointer.cancel() or self.tools.tool):
                edits.select(edits.selection.outer(edits.animation.tree))
            self.tools.choose(None)
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._arrange.delete()
        elif key in ENTER_KEYS:
            self._open()
        elif key in ARROW_KEYS and edits.selection.indexes:
            step = GRID_STEP if self._page.stage.shift else 1
            across, down = ARROW_KEYS[key]
            self._arrange.nudge((across * step, down * step))
        else:
            return False
        return True
