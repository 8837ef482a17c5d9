"""The sandbox's menu: what can be done with the selection, or at the place that was clicked."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, QPoint, QPointF, Signal
from PySide6.QtGui import QAction, QCursor
from PySide6.QtWidgets import QMenu

from funfair.controllers.editing.level_editor import LevelEditor
from funfair.controllers.services.shell import Shell
from funfair.models.geometry import Box
from funfair.models.i18n.translation import tr
from funfair.models.level import arranging, edits
from funfair.models.level.items import Item
from funfair.models.level.medals import TimedLevel
from funfair.models.level.selection import Selection
from funfair.views.editing.page import SandboxPage
from funfair.views.editing.scene import SandboxScene
from funfair.views.shell.commands import Command
from funfair.views.widgets.menus import add_action, add_align_menu

_QUARTER_TURN = 90


class SandboxMenu(QObject):
    """Opens on a right click, and under the Arrange button.

    Attributes:
        selected: Emitted with a new selection.
    """

    selected = Signal(object)

    def __init__(
        self,
        editor: LevelEditor[TimedLevel],
        page: SandboxPage,
        scene: SandboxScene,
        selection: Selection,
        shell: Shell,
    ) -> None:
        super().__init__(editor)
        self._editor = editor
        self._page = page
        self._scene = scene
        self._selection = selection
        self._shell = shell
        self._clicked: QPointF | None = None
        self._for_a_selection: list[QAction] = []
        self.menu = QMenu(page)
        self._fill()
        page.arrange.drop_down(self.menu)
        page.stage.menu_wanted.connect(self._open)
        page.stage.pointer_moved.connect(self._forget_click)

    def follow(self) -> None:
        """Enable what the selection allows."""
        for action in self._for_a_selection:
            action.setEnabled(bool(self._selection.indexes))

    def _fill(self) -> None:
        menu = self.menu
        run = self._shell.run_command

        def add(to: QMenu, text: str, act: Callable[[], object], keys: str = "") -> QAction:
            return add_action(to, text, self._editor.after_typing(act), keys, [self._page.stage])

        def add_edit(to: QMenu, text: str, act: Callable[[], object], keys: str = "") -> None:
            self._for_a_selection.append(add(to, text, act, keys))

        add(menu, tr("Play from Here"), self._play_from_here, "Shift+F5")
        menu.addSeparator()
        add_edit(menu, tr("Cut"), partial(run, Command.CUT))
        add_edit(menu, tr("Copy"), partial(run, Command.COPY))
        add(menu, tr("Paste"), partial(run, Command.PASTE))
        add_edit(menu, tr("Duplicate"), partial(run, Command.DUPLICATE))
        add_edit(menu, tr("Delete"), self._page.remove.click)
        menu.addSeparator()
        for text, keys, change, amount in (
            (tr("Mirror Left and Right"), "Shift+H", arranging.mirrored, 0),
            (tr("Mirror Top and Bottom"), "Shift+V", arranging.mirrored, 1),
            (tr("Turn a Quarter"), "Shift+T", arranging.turned, _QUARTER_TURN),
            (tr("Turn Clockwise"), "Ctrl+Right", arranging.turned, arranging.TURN_STEP),
            (tr("Turn Anticlockwise"), "Ctrl+Left", arranging.turned, -arranging.TURN_STEP),
        ):
            add_edit(menu, text, partial(self._arrange, change, amount), keys)
        add_align_menu(menu, add_edit, self._align)

    def _open(self, on_screen: QPoint, place: QPointF | None) -> None:
        self._page.properties.commit()
        self._clicked = place
        index = None if place is None else self._scene.index_at(place, self._page.stage.pixel)
        if index is not None and index not in self._selection.indexes:
            self.selected.emit({index})
        self.menu.popup(on_screen)

    def _forget_click(self) -> None:
        if not self.menu.isVisible():
            self._clicked = None

    def _arrange(self, change: Callable[..., Sequence[Item]], *how: object) -> None:
        level = self._editor.level
        indexes = sorted(self._selection.indexes)
        items = change([level.items[index] for index in indexes], *how)
        self._editor.change(edits.replaced(level, dict(zip(indexes, items, strict=True))))

    def _align(self, axis: int, share: float) -> None:
        self._arrange(arranging.aligned, axis, share, Box(0, 0, *self._editor.level.size))

    def _play_from_here(self) -> None:
        """Start where the menu was opened, or the pointer is, or else in the middle of the view."""
        stage = self._page.stage
        place = self._clicked
        if place is None:
            pointer = stage.viewport().mapFromGlobal(QCursor.pos())
            is_over = stage.viewport().rect().contains(pointer)
            place = stage.mapToScene(pointer) if is_over else stage.middle()
        self._editor.try_level(edits.started_at(self._editor.level, (place.x(), place.y())))
