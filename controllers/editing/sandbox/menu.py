"""The sandbox's menu: what can be done with the selection, or at the place that was clicked."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, QPoint, QPointF, Signal
from PySide6.QtGui import QAction, QCursor
from PySide6.QtWidgets import QMenu

from funfair.controllers.editing.level_editor import LevelEditor
from funfair.controllers.services.shell import AppShell
from funfair.models.geometry import Box
from funfair.models.i18n.translation import tr
from funfair.models.level import arranging, edits
from funfair.models.level.arranging import TURN_STEP
from funfair.models.level.items import Item
from funfair.models.level.medals import TimedLevel
from funfair.models.level.selection import ItemSelection
from funfair.views.editing.page import SandboxPage
from funfair.views.editing.scene import SandboxScene
from funfair.views.shell.commands import Command
from funfair.views.widgets.menus import add_action, add_align_menu

_QUARTER_TURN = 90
_X_AXIS = 0
_Y_AXIS = 1


class SandboxMenu(QObject):
    """The menu that opens on a right click, and under the Arrange button.

    Attributes:
        selected: Emitted with a new selection.
    """

    selected = Signal(object)

    def __init__(
        self,
        editor: LevelEditor[TimedLevel],
        page: SandboxPage,
        scene: SandboxScene,
        selection: ItemSelection,
        shell: AppShell,
    ) -> None:
        super().__init__(editor)
        self._editor = editor
        self._page = page
        self._scene = scene
        self._selection = selection
        self._shell = shell
        self._clicked_place: QPointF | None = None
        self._selection_actions: list[QAction] = []
        self.menu = QMenu(page)
        self._fill()
        page.arrange.clicked.connect(self._aim_at_middle)
        page.arrange.drop_down(self.menu)
        page.stage.menu_wanted.connect(self._open)
        page.stage.pointer_moved.connect(self._forget_click)

    def update_enabled(self) -> None:
        """Enable the actions that need a selection, if there is one."""
        for action in self._selection_actions:
            action.setEnabled(bool(self._selection.indexes))

    def _fill(self) -> None:
        menu = self.menu
        run = self._shell.run_command
        add = self._add
        add_edit = self._add_for_selection
        add(menu, tr("Play from Here"), self._play_from_here, "Shift+F5")
        menu.addSeparator()
        add_edit(menu, tr("Cut"), partial(run, Command.CUT))
        add_edit(menu, tr("Copy"), partial(run, Command.COPY))
        add(menu, tr("Paste"), partial(run, Command.PASTE))
        add_edit(menu, tr("Duplicate"), partial(run, Command.DUPLICATE))
        add_edit(menu, tr("Delete"), self._page.remove.click)
        menu.addSeparator()
        add_edit(menu, tr("Mirror Left and Right"), partial(self._mirror, _X_AXIS), "Shift+H")
        add_edit(menu, tr("Mirror Top and Bottom"), partial(self._mirror, _Y_AXIS), "Shift+V")
        add_edit(menu, tr("Turn a Quarter"), partial(self._turn, _QUARTER_TURN), "Shift+T")
        add_edit(menu, tr("Turn Clockwise"), partial(self._turn, TURN_STEP), "Ctrl+Right")
        add_edit(menu, tr("Turn Anticlockwise"), partial(self._turn, -TURN_STEP), "Ctrl+Left")
        add_align_menu(menu, add_edit, self._align)

    def _add(self, menu: QMenu, text: str, run: Callable[[], object], keys: str = "") -> QAction:
        return add_action(menu, text, self._editor.after_typing(run), keys, [self._page.stage])

    def _add_for_selection(
        self, menu: QMenu, text: str, run: Callable[[], object], keys: str = ""
    ) -> None:
        self._selection_actions.append(self._add(menu, text, run, keys))

    def _open(self, on_screen: QPoint, place: QPointF | None) -> None:
        self._page.properties.commit()
        self._clicked_place = place
        if place is not None:
            index = self._scene.index_at(place, self._page.stage.pixel)
            if index is not None and index not in self._selection.indexes:
                self.selected.emit({index})
        self.menu.popup(on_screen)

    def _aim_at_middle(self) -> None:
        self._clicked_place = self._page.stage.middle()

    def _forget_click(self) -> None:
        if not self.menu.isVisible():
            self._clicked_place = None

    def _arrange(self, change: Callable[[Sequence[Item]], Sequence[Item]]) -> None:
        """Replace the selected items with what a function makes of them."""
        level = self._editor.level
        indexes = sorted(self._selection.indexes)
        items = change([level.items[index] for index in indexes])
        self._editor.change(edits.replaced(level, dict(zip(indexes, items, strict=True))))

    def _mirror(self, axis: int) -> None:
        self._arrange(lambda items: arranging.mirrored(items, axis))

    def _turn(self, degrees: float) -> None:
        self._arrange(lambda items: arranging.turned(items, degrees))

    def _align(self, axis: int, share: float) -> None:
        world = Box(0, 0, *self._editor.level.size)
        self._arrange(lambda items: arranging.aligned(items, axis, share, world))

    def _play_from_here(self) -> None:
        """Start where the menu was opened, or the pointer is, or else in the middle of the view."""
        stage = self._page.stage
        place = self._clicked_place
        if place is None:
            pointer = stage.viewport().mapFromGlobal(QCursor.pos())
            is_over = stage.viewport().rect().contains(pointer)
            place = stage.mapToScene(pointer) if is_over else stage.middle()
        self._editor.try_level(edits.started_at(self._editor.level, (place.x(), place.y())))
