"""The sandbox: one editor for the levels of every real-time game."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, QPointF, Qt

from funfair.controllers.editing.level_editor import LevelEditor
from funfair.controllers.editing.sandbox.adapter import SandboxAdapter
from funfair.controllers.editing.sandbox.menu import SandboxMenu
from funfair.controllers.editing.sandbox.pointer import SandboxPointer
from funfair.controllers.editing.sandbox.proving import ProofController
from funfair.controllers.editing.sandbox.sharing import LevelSharing
from funfair.controllers.services.jobs import Worker
from funfair.controllers.services.notices import Topic
from funfair.controllers.services.services import Services
from funfair.models.i18n.level_words import shown_name
from funfair.models.i18n.translation import tr
from funfair.models.level import edits, handles, quantities
from funfair.models.level.items import Item
from funfair.models.level.level import Fault
from funfair.models.level.medals import TimedLevel
from funfair.models.level.selection import ItemSelection
from funfair.models.text.fields import Key
from funfair.views.editing import wording
from funfair.views.editing.canvas import ZOOM_STEP
from funfair.views.editing.page import SandboxPage
from funfair.views.editing.palette import SELECT, SEVERAL
from funfair.views.editing.scene import SandboxScene
from funfair.views.input.announcements import announce
from funfair.views.input.keyboard import Keystroke
from funfair.views.shell.commands import Command, Commands
from funfair.views.shell.dialogs import HelpSections
from funfair.views.widgets.controls import ARROW_KEYS, ENTER_KEYS, Button
from funfair.views.widgets.picker import LEVEL_COLUMNS, LEVEL_PICTURE, Picker
from funfair.views.widgets.tile import Tile, icon_picture

_COPY_OFFSET = 2 * handles.GRID
_MOST_PROBLEMS = 100


class SandboxEditor(LevelEditor[TimedLevel]):
    """Edits whatever items a game's levels declare.

    Attributes:
        faults: The level's problems, once `checker` has found them.
    """

    page: SandboxPage

    def __init__(self, parent: QObject, services: Services, adapter: SandboxAdapter) -> None:
        super().__init__(parent, services, adapter.blank)
        kinds = [kind for kind in adapter.blank.ITEM_TYPES if issubclass(kind, Item)]
        self.page = SandboxPage(kinds, adapter.painters, adapter.legend())
        self.selection = ItemSelection()
        self.scene = SandboxScene(adapter.painters, adapter.blank, self.selection)
        self.page.stage.show_scene(self.scene)
        self.faults: Sequence[Fault] = ()
        self.checker = Worker(self)
        self.pointer = SandboxPointer(self, self.page, self.scene, self.selection)
        self.menu = SandboxMenu(self, self.page, self.scene, self.selection, services.shell)
        self.proving = ProofController(self, adapter, self.page, self.scene)
        self.sharing = LevelSharing(
            self, self.select, self.add_copies, services.notices, services.questions
        )
        self._adapter = adapter
        self._connect()
        self.begin_blank()
        self._show_tool()

    def edit(self, level: TimedLevel, selection: set[int]) -> None:
        """Make an edit, as one undo step, and select some of the result."""
        self.change(level)
        self.select(selection)

    def select(self, selection: set[int]) -> None:
        """Select items; with none, the panel shows the level's own keys."""
        self.selection.indexes = {index for index in selection if index < len(self.level.items)}
        if self.selection.indexes:
            self.page.properties.show_blocks(self.selected_items())
        else:
            self.page.properties.show_blocks([self.level])
        for button in (self.page.duplicate, self.page.remove):
            button.setEnabled(bool(self.selection.indexes))
        self.menu.update_enabled()
        self.scene.show_selection()

    def selected_items(self) -> list[Item]:
        """Return the selected items, in the level's order."""
        return [self.level.items[index] for index in sorted(self.selection.indexes)]

    def add_copies(self, items: Sequence[Item]) -> None:
        """Add copies of items beside the originals, but never a second of a unique kind."""
        kinds_present = {type(item) for item in self.level.items}
        wanted = [item for item in items if not (item.UNIQUE and type(item) in kinds_present)]
        existing = set(self.level.items)
        while existing.intersection(wanted):
            shifted = [handles.moved(item, _COPY_OFFSET, _COPY_OFFSET) for item in wanted]
            if shifted == wanted:
                break  # the copies have reached the largest coordinates allowed
            wanted = shifted
        level, new_indexes = edits.added(self.level, edits.copies(self.level, wanted))
        self.edit(level, new_indexes)

    def show_level(self, is_new: bool) -> None:
        level = self.level
        before = self.scene.level
        self.pointer.cancel()
        self.scene.show_level(level)
        if is_new:
            self.scene.show_last_try(())
            self.page.close_sheet()
        else:
            announce(self.page, wording.describe_edit(before.items, level.items))
        self.sharing.update_sheet()
        if is_new or before.size != level.size:
            self.page.stage.set_zoom(None)
        self.select(set() if is_new else self.selection.indexes)
        self.page.undo.setEnabled(self.history.can_undo)
        self.page.redo.setEnabled(self.history.can_redo)
        self.proving.note_edit(level, is_new)
        self.checker.start(lambda _: level.faults(), self._show_faults)

    def text(self) -> str:
        """Return the text on the sheet while it is open, whether or not it can be read."""
        typed = self.sharing.typed_text()
        return super().text() if typed is None else typed

    def with_typing(self) -> TimedLevel:
        """Return the level with the values that stand in the property panel."""
        level = self.level
        for attribute, value in self.page.properties.unentered().items():
            level = edits.with_value(level, self.selection.indexes, attribute, value)
        return level

    def commit_typing(self) -> bool:
        """Take up the property panel's fields, and the text sheet."""
        if refusal := self.page.properties.commit():
            self.services.notices.tell(f"{refusal}.", Topic.LEVEL_EDITOR)
            return False
        return self.sharing.use_typed_text()

    def may_save(self) -> bool:
        """Write the proof into the level too, so that it is saved."""
        is_ready = super().may_save()
        if is_ready:
            self.proving.write_down()
        return is_ready

    def show_unreadable(self, text: str) -> None:
        """Put recovered text back on the sheet where it was typed."""
        self.sharing.show_text(text)

    def editing_commands(self) -> Commands:
        return {
            **super().editing_commands(),
            Command.NEW: self._choose_start,
            Command.CUT: self._cut,
            Command.COPY: self._copy,
            Command.PASTE: self.sharing.paste,
            Command.DUPLICATE: self._duplicate,
            Command.DELETE: self.page.remove.click,
            Command.SELECT_ALL: self._select_all,
        }

    def help(self) -> HelpSections:
        return wording.help_sections()

    def enter(self) -> None:
        self.proving.set_visible(True)

    def leave(self) -> None:
        self.pointer.cancel()
        self.proving.set_visible(False)

    def close(self) -> None:
        self.checker.cancel()
        self.proving.close()
        super().close()

    def _connect(self) -> None:
        page = self.page
        self.pointer.edited.connect(self.edit)
        self.pointer.selected.connect(self._pick)
        self.menu.selected.connect(self._pick)
        page.palette_list.enter_pressed.connect(self._place_in_view)
        self.proving.medals_chosen.connect(self._set_medals)
        self.proving.proof_written.connect(self._keep_proof)
        self.file.saved.connect(self.proving.note_save)
        self.proving.missed_the_save.connect(self._save_late_proof)
        page.properties.edited.connect(self._set_value)
        page.properties.stepped.connect(self._step_value)
        page.properties.typed.connect(self.file.touch)
        page.problems.chosen.connect(self._select_culprit)
        page.palette_list.currentRowChanged.connect(self._show_tool)
        page.stage.key_pressed.connect(self._key_pressed)
        page.stage.key_repeated.connect(self._nudge)
        page.snap.toggled.connect(self.scene.show_grid)
        actions: dict[Button, Callable[[], object]] = {
            page.back: self.left.emit,
            page.new: self._choose_start,
            page.save: self.file.save,
            page.text: self._show_level_text,
            page.undo: partial(self.step, -1),
            page.redo: partial(self.step, 1),
            page.duplicate: self._duplicate,
            page.remove: self._remove,
            page.prove: self.proving.toggle,
            page.play: self.try_level,
        }
        for button, action in actions.items():
            button.clicked.connect(self.after_typing(action))

    def _show_level_text(self) -> None:
        self._add_proof_to_text()
        self.sharing.show_text()

    def _copy(self) -> None:
        self._add_proof_to_text()
        self.sharing.copy(self.selected_items())

    def _add_proof_to_text(self) -> None:
        if self.file.modified:  # looking at a saved level must not make it unsaved
            self.proving.write_down()

    def _keep_proof(self, proof: str) -> None:
        self.keep_proof(proof)
        self.sharing.update_sheet_unless_typed()

    def _save_late_proof(self) -> None:
        if not self.file.modified:  # later edits are the user's to save
            self.file.save()

    def _set_medals(self, times: tuple[float, ...]) -> None:
        self.edit(self.level.with_medals(times), set())

    def _set_value(self, attribute: str, value: object) -> None:
        self.edit(
            edits.with_value(self.level, self.selection.indexes, attribute, value),
            self.selection.indexes,
        )

    def _step_value(self, key: Key, steps: int, axis: int) -> None:
        if self.commit_typing():
            self.change(quantities.with_step(self.level, self.selection.indexes, key, steps, axis))
            announce(self.page, self.page.properties.spoken_value(key))

    def _pick(self, selection: set[int]) -> None:
        """Select items at the user's wish, and say so."""
        is_change = selection != self.selection.indexes
        self.select(selection)
        if is_change:
            announce(self.page, wording.describe_selection(self.selected_items()))

    def _select_all(self) -> None:
        self._pick(set(range(len(self.level.items))))

    def _duplicate(self) -> None:
        self.add_copies(self.selected_items())

    def _cut(self) -> None:
        if self.selection.indexes:
            self.sharing.copy(self.selected_items())
            self._remove()

    def _place_in_view(self) -> None:
        self.page.stage.setFocus()  # where the arrows can move it
        self.pointer.place_at(self.page.stage.middle())

    def _remove(self) -> None:
        self.edit(edits.without(self.level, self.selection.indexes), set())

    def _key_pressed(self, stroke: Keystroke) -> None:
        key = stroke.key
        stage = self.page.stage
        if key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._remove()
        elif key in ENTER_KEYS:
            self._place_in_view()
        elif key in (Qt.Key.Key_Plus, Qt.Key.Key_Equal):
            stage.zoom_by(ZOOM_STEP)
        elif key == Qt.Key.Key_Minus:
            stage.zoom_by(1 / ZOOM_STEP)
        elif key == Qt.Key.Key_0:
            stage.set_zoom(None)
        elif key == Qt.Key.Key_G:
            self.page.snap.toggle()
        elif key == Qt.Key.Key_Escape:
            self._escape()
        elif key == Qt.Key.Key_PageDown:
            self._select_neighbour(1)
        elif key == Qt.Key.Key_PageUp:
            self._select_neighbour(-1)
        else:
            self._nudge(stroke)

    def _nudge(self, stroke: Keystroke) -> None:
        if stroke.key in ARROW_KEYS:
            snaps = self.page.snap.isChecked() and not self.page.stage.shift
            step = handles.GRID if snaps else 1
            across, down = ARROW_KEYS[stroke.key]
            items = self.level.items
            moved = {
                index: handles.moved(items[index], across * step, down * step)
                for index in self.selection.indexes
            }
            self.change(edits.replaced(self.level, moved))

    def _escape(self) -> None:
        """Go back to the Select tool; if it is chosen already, select nothing."""
        self.pointer.cancel()
        if self.pointer.tool == SELECT:
            self._pick(set())
        self.page.palette_list.choose_select()

    def _select_neighbour(self, step: int) -> None:
        """Select the next item, with 1, or the one before, with -1."""
        count = len(self.level.items)
        if count == 0:
            return
        if self.selection.indexes:
            self._go_to((max(self.selection.indexes) + step) % count)
        elif step > 0:
            self._go_to(0)
        else:
            self._go_to(count - 1)

    def _select_culprit(self, row: int) -> None:
        index = self.faults[row].item
        self.page.properties.commit()
        if index is not None and index < len(self.level.items):
            self._go_to(index)
        self.take_focus()

    def _go_to(self, index: int) -> None:
        self._pick({index})
        frame = self.level.items[index].frame()
        self.page.stage.centerOn(QPointF(frame.x, frame.y))

    def _show_faults(self, faults: list[Fault]) -> None:
        self.faults = faults[:_MOST_PROBLEMS]
        self.scene.show_culprits({fault.item for fault in self.faults if fault.item is not None})
        self.page.show_problems([wording.sentence(fault.message) for fault in self.faults])

    def _show_tool(self) -> None:
        self.selection.has_handles = self.pointer.tool in (SELECT, SEVERAL)
        self.scene.show_selection()

    def _choose_start(self) -> None:
        name = tr("Start from")
        picker = Picker({name: self._starting_tiles}, name, LEVEL_PICTURE, LEVEL_COLUMNS)
        self.page.show_picker(tr("New level"), picker, self.page.close_sheet)

    def _starting_tiles(self) -> list[Tile]:
        empty_map = Tile(
            title=tr("Empty map"),
            paint=icon_picture("add"),
            action=partial(self.start_on, self.blank, None),
        )
        copies = [
            Tile(
                title=shown_name(level.name),
                caption=tr("A copy"),
                paint=partial(self._adapter.paint_thumbnail, level),
                action=partial(self.start_on, level, None),
            )
            for level in self._adapter.shipped()
        ]
        return [empty_map, *copies]
