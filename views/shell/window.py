"""The main window: menus, and the tabs under their bunting."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QMimeData, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QCloseEvent,
    QColor,
    QDragEnterEvent,
    QDropEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QMainWindow, QMenu, QTabWidget, QWidget

from funfair.models.documents.document import TabInfo
from funfair.models.i18n.translation import tr
from funfair.views.input.shortcuts import key_sequences
from funfair.views.shell.commands import Choice, Command, Entry, menus
from funfair.views.shell.full_screen import FullScreenBars
from funfair.views.shell.notices import NoticeBar
from funfair.views.style import art
from funfair.views.style.lettering import draw_title
from funfair.views.style.theme import FESTIVE, GOLD, faded, look
from funfair.views.widgets.controls import column, menu_text

DEFAULT_SIZE = QSize(1240, 800)
SMALLEST_SIZE = QSize(960, 620)

_LOGO_WIDTH = 130
# A swag is one hanging curve of the bunting's string.
_SWAG_WIDTH = 150
_FLAGS_PER_SWAG = 6
_SEGMENTS_PER_SWAG = 12
_SAG = 9
_FLAG_LENGTH = 15


class _Tabs(QTabWidget):
    """Tabs on a dark band, with bunting and the name in the room that they leave."""

    def paintEvent(self, event: QPaintEvent) -> None:
        height = self.tabBar().height()
        if event.rect().top() > height or self.tabBar().isHidden():
            return
        with QPainter(self) as painter:
            painter.fillRect(0, 0, self.width(), height, QColor(look.theme.header))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            left = self.tabBar().geometry().right() + 20
            right = self.width() - _LOGO_WIDTH - 30
            if right > left - 20:
                draw_title(
                    painter, "Funfair", QRectF(right + 14, 2, _LOGO_WIDTH, height - 12), GOLD
                )
            swags = (right - left) // _SWAG_WIDTH
            for swag in range(swags):
                width = (right - left) / swags
                self._paint_swag(painter, left + swag * width, width, swag * _FLAGS_PER_SWAG)

    @staticmethod
    def _paint_swag(painter: QPainter, left: float, width: float, first_flag: int) -> None:
        def on_string(share: float) -> QPointF:
            return QPointF(left + share * width, 3 + 4 * _SAG * share * (1 - share))

        painter.setPen(QPen(faded(look.theme.on_header, 0.5), 1))
        steps = range(_SEGMENTS_PER_SWAG + 1)
        painter.drawPolyline([on_string(step / _SEGMENTS_PER_SWAG) for step in steps])
        painter.setPen(Qt.PenStyle.NoPen)
        for flag in range(_FLAGS_PER_SWAG):
            start = on_string((flag + 0.18) / _FLAGS_PER_SWAG)
            end = on_string((flag + 0.82) / _FLAGS_PER_SWAG)
            tip = (start + end) / 2 + QPointF(0, _FLAG_LENGTH)
            painter.setBrush(QColor(FESTIVE[(first_flag + flag) % len(FESTIVE)]))
            painter.drawPolygon([start, end, tip])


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
        self.tabs = _Tabs()
        self.tabs.setObjectName("tabs")
        self.tabs.setIconSize(QSize(26, 26))
        self.tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.NoFocus)  # it would take the arrows
        self.tabs.tabBar().setAccessibleName(tr("Attractions"))
        self.setCentralWidget(self.tabs)
        self.notices = NoticeBar(self)
        for name, (title, entries) in menus().items():
            self.menus[name] = self.menuBar().addMenu(title)
            for entry in entries:
                self._add_entry(self.menus[name], entry)
        self.menus["view"].addSeparator()
        for spec in specs:
            self._add_tab(spec)
        self._bars = FullScreenBars(self, self.tabs)

    def install_page(self, index: int, page: QWidget) -> None:
        """Put a tab's page in its place, once it has been built."""
        slot = self.tabs.widget(index)
        assert slot is not None
        slot.setLayout(column(page))
        page.show()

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

    def come_forward(self) -> None:
        """Come out from behind other windows, as far as the desktop allows."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def toggle_full_screen(self) -> None:
        """Fill the screen, or go back."""
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.notices.place()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange:
            self.activation_changed.emit(self.isActiveWindow())
        elif event.type() == QEvent.Type.WindowStateChange:
            self._bars.follow_window()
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
        index = self.tabs.addTab(QWidget(), icon, tr(spec.title))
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
