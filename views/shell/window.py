"""The main window: menus, and the tabs under their bunting."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QMimeData, QSize, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QMainWindow, QMenu, QWidget

from funfair.models.documents.document import TabInfo
from funfair.models.i18n.translation import tr
from funfair.views.input.shortcuts import key_sequences
from funfair.views.shell.commands import Choice, Command, Entry, menus
from funfair.views.shell.full_screen import FullScreenBars
from funfair.views.shell.header import HeaderTabs
from funfair.views.shell.notices import NoticeBar
from funfair.views.shell.page_slot import PageSlot
from funfair.views.style import art
from funfair.views.widgets.controls import menu_text

DEFAULT_SIZE = QSize(1240, 800)
SMALLEST_SIZE = QSize(960, 560)


class MainWindow(QMainWindow):
    """Shows the tabs and menus, and reports what the user asks of them."""

    commanded = Signal(Command)
    submenu_opening = Signal(Command)
    files_dropped = Signal(list)
    activation_changed = Signal(bool)

    def __init__(self, specs: Sequence[TabInfo], may_close: Callable[[], bool]) -> None:
        super().__init__()
        self._may_close = may_close
        self.commands: dict[Command, QAction] = {}
        self.menus: dict[str, QMenu] = {}
        self.submenus: dict[Command, QMenu] = {}
        self.setWindowIcon(art.icon("funfair"))
        self.setAcceptDrops(True)
        self.setMinimumSize(SMALLEST_SIZE)
        self.tabs = HeaderTabs()
        self.setCentralWidget(self.tabs)
        for name, (title, entries) in menus().items():
            self.menus[name] = self.menuBar().addMenu(title)
            for entry in entries:
                self._add_entry(self.menus[name], entry)
        self.menus["view"].addSeparator()
        for spec in specs:
            self._add_tab(spec)
        self.tabs.add_fairground()
        self.tabs.logo.clicked.connect(self.commands[Command.FAIRGROUND].trigger)
        self.tabs.chip.clicked.connect(self.commands[Command.PLAYERS].trigger)
        self.bars = FullScreenBars(self, self.tabs)
        self.bars.leave.clicked.connect(self.commands[Command.FULL_SCREEN].trigger)
        self.notices = NoticeBar(self, self.bars.leave)
        self.bars.placed.connect(self.notices.place)

    def install_page(self, index: int, page: QWidget) -> None:
        """Put a tab's page in its place, once it has been built."""
        slot = self.tabs.widget(index)
        assert isinstance(slot, PageSlot)
        slot.show_page(page)

    def fill_submenu(self, command: Command, choices: Sequence[Choice]) -> None:
        """Replace what a submenu offers."""
        menu = self.submenus[command]
        menu.clear()
        for choice in choices:
            action = menu.addAction(menu_text(choice.text))
            action.triggered.connect(lambda _=False, chosen=choice: chosen.action())
        if not choices:
            menu.addAction(tr("Nothing yet")).setEnabled(False)

    def open_menu(self, name: str) -> None:
        """Open a menu as its Alt key would, so that the arrows go on to the others."""
        self.menuBar().show()  # it is hidden in full screen
        self.menuBar().setActiveAction(self.menus[name].menuAction())

    def toggle_full_screen(self) -> None:
        """Fill the screen, or go back."""
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.bars.place()
        if event.size() != event.oldSize():  # making room sends this event too
            self.bars.make_room_soon()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange:
            self.activation_changed.emit(self.isActiveWindow())
        elif event.type() == QEvent.Type.WindowStateChange:
            self.bars.follow_window()
            if self.isMinimized():
                self.activation_changed.emit(False)
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self._may_close())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _has_file(event.mimeData()):
            _accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if _has_file(event.mimeData()):
            _accept_as_copy(event)
            self.files_dropped.emit(event.mimeData().urls())

    def _add_entry(self, menu: QMenu, entry: Entry | None) -> None:
        if entry is None:
            menu.addSeparator()
        elif entry.submenu:
            submenu = menu.addMenu(entry.text)
            self.submenus[entry.command] = submenu
            submenu.aboutToShow.connect(lambda: self.submenu_opening.emit(entry.command))
        else:
            action = menu.addAction(entry.text)
            self.commands[entry.command] = action
            action.setShortcuts(key_sequences(entry.shortcuts))
            action.setCheckable(entry.checkable)
            action.setAutoRepeat(entry.repeats)
            action.triggered.connect(lambda: self.commanded.emit(entry.command))

    def _add_tab(self, spec: TabInfo) -> None:
        icon = art.icon(spec.icon)
        index = self.tabs.addTab(PageSlot(), icon, tr(spec.title))
        action = self.menus["view"].addAction(icon, tr(spec.title))
        action.setShortcut(f"Ctrl+{index + 1}")
        action.setAutoRepeat(False)
        action.triggered.connect(lambda: self.tabs.setCurrentIndex(index))


def _accept_as_copy(event: QDropEvent) -> None:
    """A file manager may propose a move, and would then delete its file."""
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()


def _has_file(dropped: QMimeData) -> bool:
    return any(url.isLocalFile() for url in dropped.urls())
