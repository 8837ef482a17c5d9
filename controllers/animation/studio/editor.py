"""Edit mode: ties the text, the stage and the timeline to one another."""

from PySide6.QtCore import QObject, QPoint, QPointF, Qt
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from funfair.controllers.animation.arriving.artwork import ArtworkController
from funfair.controllers.animation.media_files import MediaFiles
from funfair.controllers.animation.playback import PlaybackController
from funfair.controllers.animation.preview import PreviewController
from funfair.controllers.animation.studio.announcer import SelectionAnnouncer
from funfair.controllers.animation.studio.arrange import ArrangeController
from funfair.controllers.animation.studio.clipboard import ClipboardController
from funfair.controllers.animation.studio.edits import EditController
from funfair.controllers.animation.studio.insert import InsertController
from funfair.controllers.animation.studio.pointer import PointerController
from funfair.controllers.animation.studio.properties import PropertiesController
from funfair.controllers.animation.studio.scenes.commands import SceneCommands
from funfair.controllers.animation.studio.scenes.showing import ShowingCommands
from funfair.controllers.animation.studio.scenes.strip import StripController
from funfair.controllers.animation.studio.surroundings import SurroundingsController
from funfair.controllers.animation.studio.timeline import TimelineController
from funfair.controllers.animation.studio.typed_text import TypingController
from funfair.controllers.animation.transport import TransportController
from funfair.controllers.services.notices import Notices, Topic
from funfair.controllers.services.preferences import Preferences
from funfair.controllers.services.questions import Questions
from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.studio_state import Mode
from funfair.models.animation.editing.text_states import UpToDate
from funfair.models.animation.elements import ElementTree
from funfair.models.animation.properties.targets import in_other_scenes
from funfair.models.animation.shapes.text import Text
from funfair.models.i18n.translation import tr
from funfair.views.animation.page import AnimationPage
from funfair.views.animation.properties.controls import StepBox
from funfair.views.animation.scenes.strip import SceneStrip, StripAndTimeline, TimeTools
from funfair.views.animation.studio.grid import GRID_STEP
from funfair.views.animation.studio.script_panel import ScriptPanel
from funfair.views.animation.studio.side_panes import TEXT, TIMELINE, SidePanes
from funfair.views.animation.studio.tool_bars import DrawingTools, ViewTools
from funfair.views.animation.timeline.widget import TimelineWidget
from funfair.views.editing.canvas import ZOOM_STEP
from funfair.views.input.keyboard import Keystroke
from funfair.views.shell.commands import Command, Commands
from funfair.views.widgets.controls import ARROW_KEYS, ENTER_KEYS
from funfair.views.widgets.menus import add_action


class AnimationEditor(QObject):
    """The studio. Every change, however it is made, is an edit of the text and one undo step."""

    def __init__(
        self,
        notices: Notices,
        questions: Questions,
        preferences: Preferences,
        page: AnimationPage,
        playback: PlaybackController,
        transport: TransportController,
        preview: PreviewController,
        media: MediaFiles,
        artwork: ArtworkController,
    ) -> None:
        super().__init__(preview)
        self._notices = notices
        self._page = page
        self._transport = transport
        self._preview = preview
        self._state = preview.state
        self.script_panel = ScriptPanel()
        self.timeline = TimelineWidget()
        self.tools = DrawingTools()
        self.view_tools = ViewTools()
        self.editor = self.script_panel.pane.editor
        self.strip = SceneStrip()
        self.time_tools = TimeTools()
        strip_and_timeline = StripAndTimeline(self.strip, self.timeline)
        self.panes = SidePanes(self.script_panel, strip_and_timeline, page.stage)
        page.add_studio(self.panes, self.tools, self.view_tools)
        page.add_to_transport(self.time_tools)
        edits = EditController(page, self.editor, playback, preview)
        self.edits = edits
        self._surroundings = SurroundingsController(edits, page.stage, self.view_tools.outlines)
        self._pointer = PointerController(notices, edits, page, self.tools, self.view_tools)
        self._artwork = artwork
        clipboard = ClipboardController(notices, edits, self.editor, media, artwork)
        self._scenes = SceneCommands(notices, edits, self.editor)
        key_takers = (page.stage, self.timeline.lanes, self.editor)
        self.strip_controller = StripController(
            notices, edits, self._scenes, self.strip, self.time_tools, key_takers
        )
        self._arrange = ArrangeController(notices, questions, edits, clipboard, self._scenes)
        self._insert = InsertController(notices, edits, page, self.editor, media)
        timeline = TimelineController(notices, edits, self.timeline)
        self.properties = PropertiesController(
            notices, edits, self.script_panel.properties, self.timeline, self.editor, media
        )
        SelectionAnnouncer(edits, page.stage, self.timeline.lanes, self.editor)
        TypingController(edits, self.editor, self.timeline.lanes)
        self._preferences = preferences
        self.script_panel.properties.set_open(preferences.show_properties)
        self.script_panel.properties.open_changed.connect(self._remember_folding)
        self._fill_menus()
        self._connect(timeline)

    def set_active(self, active: bool) -> None:
        """Begin or end editing. The text and its undo history stay."""
        self._preview.finish_typing()
        self.properties.commit()
        self.strip_controller.commit()
        self._pointer.choose_select()
        if active:
            self._state.open_studio()
        else:
            self._state.close_studio()
        self.strip_controller.follow_mode()
        self._page.stage.viewport().unsetCursor()
        self._show_reading()
        self._transport.restore_zoom()
        if active:
            self._preview.read_if_needed()

    def load_text(self, text: str) -> None:
        """Show another text, with nothing selected and nothing to undo."""
        self.properties.forget_text()
        self.strip_controller.forget_text()
        self._pointer.forget_drawings()
        self.edits.show_selection()
        self.editor.load_text(text)
        self.script_panel.pane.find_bar.status.clear()
        self.timeline.lanes.reset_view()

    def finish_input(self) -> bool:
        """Write what is typed in a field, or drawn, but not yet in the text; return if any was."""
        revision = self._state.revision
        self.properties.commit()
        self.strip_controller.commit()
        self._pointer.finish_drawing()
        return self._state.revision != revision

    def take_focus(self) -> None:
        """Give the keyboard to the text, or to the stage while another pane has its place."""
        if self.editor.isVisibleTo(self._page):
            self.editor.setFocus()
        else:
            self._page.stage.setFocus()

    def show_line(self, line: int) -> None:
        """Bring the text into view, ready to be typed in at a line."""
        self.panes.reveal(TEXT)
        self.editor.go_to_line(line)
        self.editor.setFocus()

    def commands(self) -> Commands:
        """Return the Edit menu's commands. Those of the clipboard follow the focus."""
        return {
            Command.UNDO: self._undo,
            Command.REDO: self.editor.redo,
            Command.CUT: lambda: self._clipboard_target().cut(),
            Command.COPY: lambda: self._clipboard_target().copy(),
            Command.PASTE: lambda: self._clipboard_target().paste(),
            Command.SELECT_ALL: self._select_all,
            Command.DUPLICATE: self._arrange.duplicate,
            Command.DELETE: self._delete,
            Command.FIND: self._find,
            Command.REPLACE: lambda: self._find(replacing=True),
        }

    def take_key(self, stroke: Keystroke) -> bool:
        """Act on a key of the stage, and return whether it is the studio's.

        With nothing selected on the stage, the arrows are the player's.
        """
        if self._state.mode is Mode.PLAYER:
            return False
        key = stroke.key
        if self._pointer.take_key(key):
            return True
        if key == Qt.Key.Key_Escape:
            self.edits.select(self.edits.selection.outer(self.edits.animation.tree))
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._arrange.delete()
        elif key in ENTER_KEYS:
            self._open_selected()
        elif key in ARROW_KEYS and self.edits.posable():
            step = GRID_STEP if self._page.stage.shift else 1
            across, down = ARROW_KEYS[key]
            self._arrange.nudge((across * step, down * step))
        else:
            return False
        return True

    def _find(self, replacing: bool = False) -> None:
        self.panes.reveal(TEXT)
        self.script_panel.pane.find_bar.open(replacing)

    def _rename(self) -> None:
        self.panes.reveal(TIMELINE)
        self.properties.begin_renaming()

    def _lock_shift(self, is_locked: bool) -> None:
        self._page.stage.is_shift_locked = is_locked
        self.timeline.lanes.is_shift_locked = is_locked

    def _undo(self) -> None:
        if not self._pointer.take_back():
            self.editor.undo()

    def _clipboard_target(self) -> QLineEdit | QPlainTextEdit | ArrangeController:
        """Return the text field that has the focus, or else the controller of the elements."""
        focus = self._page.window().focusWidget()
        if isinstance(focus, StepBox):
            return focus.line
        return focus if isinstance(focus, QLineEdit | QPlainTextEdit) else self._arrange

    def _delete(self) -> None:
        target = self._clipboard_target()
        if isinstance(target, ArrangeController):
            target.delete()
        elif isinstance(target, QLineEdit):
            target.insert("")
        else:
            target.insertPlainText("")

    def _select_all(self) -> None:
        target = self._clipboard_target()
        if isinstance(target, ArrangeController):
            target.select_all()
        else:
            target.selectAll()

    def _fill_menus(self) -> None:
        menu = self.view_tools.menu
        insert = self._insert
        insert_menu = self.script_panel.insert_menu
        insert.offer_elements(insert_menu)
        insert_menu.addAction(tr("Drawing…"), self._artwork.choose_drawing)
        insert_menu.addAction(tr("Sound…"), self._artwork.choose_sound)
        insert_menu.addSeparator()
        for offering in (insert_menu, menu):
            insert.offer_entrances(offering.addMenu(tr("Entrance")))
            insert.offer_effects(offering.addMenu(tr("Add an Effect")))
        menu.addAction(tr("Colour…")).triggered.connect(lambda: insert.pick_color())
        key_takers = (self._page.stage, self.timeline.lanes)
        rename = add_action(menu, tr("Rename"), self._rename, "F2", key_takers)
        self.edits.selection_changed.connect(
            lambda: rename.setEnabled(self.edits.selection.only is not None)
        )
        menu.addSeparator()
        self._arrange.fill_menu(menu, key_takers)
        self._showing = ShowingCommands(self._notices, self.edits, menu)

    def _connect(self, timeline: TimelineController) -> None:
        stage = self._page.stage
        view_tools = self.view_tools
        self._preview.updated.connect(self._show_reading)
        self.edits.selection_changed.connect(self._leave_out_groups)
        self._preview.queue_overflowed.connect(self._explain_overflow)
        self._preview.queue_failed.connect(self._explain_unreadable_text)
        self.editor.edited.connect(self._page.problems.typing_pause.start)
        self.editor.loaded.connect(self._show_problems)
        self.editor.gutter.swatch_clicked.connect(self._insert.pick_color)
        self.script_panel.color.clicked.connect(lambda: self._insert.pick_color())
        self.timeline.lanes.frame_chosen.connect(self._transport.stop_at)
        self.timeline.lanes.scene_stretched.connect(self._stretch_scene)
        timeline.menu_wanted.connect(view_tools.menu.popup)
        timeline.delete_wanted.connect(self._arrange.delete)
        self._insert.members_entered.connect(timeline.unfold)
        self._insert.scene_wanted.connect(self._scenes.add)
        self._pointer.opened.connect(self._open_selected)
        self._pointer.camera_wanted.connect(self._insert.select_camera)
        stage.menu_wanted.connect(self._open_menu)
        self._page.undo.clicked.connect(self._undo)
        self._page.redo.clicked.connect(self.editor.redo)
        self.tools.shift.toggled.connect(self._lock_shift)
        view_tools.zoom_in.clicked.connect(lambda: stage.zoom_by(ZOOM_STEP))
        view_tools.zoom_out.clicked.connect(lambda: stage.zoom_by(1 / ZOOM_STEP))
        # So that Esc and Delete, which follow these, reach the stage.
        for button in (*self.tools.buttons, view_tools.arrange):
            button.clicked.connect(lambda: stage.setFocus())

    def _stretch_scene(self, scene: int, frames: int) -> None:
        self.edits.select_elements((scene,))
        self._scenes.set_length(frames)

    def _remember_folding(self, is_open: bool) -> None:
        self._preferences.show_properties = is_open

    def _show_reading(self) -> None:
        self._surroundings.refresh()
        if self._state.mode is Mode.STUDIO:
            self._show_problems()
            shapes = (element.shape for element in self.edits.animation.elements)
            self.editor.popup.set_named_shapes([shape for shape in shapes if shape.name])
            self.edits.show_selection()

    def _leave_out_groups(self) -> None:
        """The selection follows the caret, and so tells the scene that is being typed in."""
        tree = self.edits.animation.tree
        elsewhere = in_other_scenes(tree, self.edits.selection.indexes)
        names = {tree.elements[index].shape.name or "" for index in elsewhere}
        self.editor.popup.leave_out_groups(names)

    def _show_problems(self) -> None:
        self.editor.show_problems(self._preview.problems)

    def _explain_overflow(self) -> None:
        message = tr("The text is still being read, so that edit was left out.")
        self._notices.tell(message, Topic.STUDIO)

    def _explain_unreadable_text(self) -> None:
        message = tr("The text can't be read, so that edit was left out. Mend it, or undo.")
        self._notices.tell(message, Topic.STUDIO)

    def _open_menu(self, place: QPoint, point: QPointF | None) -> None:
        """A right click in the middle of a drag only cancels it, and with the pen finishes.

        A long press then opens the menu too, or the finger would go on to tap as it lifts.
        """
        if self._state.mode is Mode.PLAYER:
            return
        if self._pointer.interrupt() and not self._page.stage.is_finger:
            return
        self.edits.playback.pause()
        if point is not None:
            self._pointer.select_at(point)
        self.view_tools.menu.popup(place)

    def _open_selected(self, hit: int | None = None) -> None:
        """Go into the selected group, to a copy's original, or to an element's points or text.

        `hit` is the shape that was double-clicked, if one was.
        """
        index = self.edits.selection.only
        if index is None or not isinstance(self._state.text, UpToDate):
            return
        script = self._state.text.script
        source = script.elements[index].source
        if script.tree.members(index):
            self.edits.select_elements([_member_holding(script.tree, index, hit)])
        elif source is not None:
            self.edits.select_elements([source])
        elif not self._pointer.edit_points():
            self._edit_text_of(script, index)

    def _edit_text_of(self, script: Script, index: int) -> None:
        """Put the caret on an element. A text's words are selected, to be typed over."""
        self.panes.reveal(TEXT)
        draft = script.drafts[index]
        words_line = draft.lines.get("text", draft.lines.get("lines"))
        if words_line and isinstance(script.elements[index].shape, Text):
            self.edits.go_to_line(words_line, select_value=True)
        else:
            self.edits.go_to_line(draft.line)
        self.editor.setFocus()


def _member_holding(tree: ElementTree, group: int, shape: int | None) -> int:
    """Return the member of a group that is a shape or holds it, or else the first member."""
    members = tree.members(group)
    if shape is not None:
        for index in (shape, *tree.ancestors(shape)):
            if index in members:
                return index
    return members[0]
