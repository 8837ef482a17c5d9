"""Takes each press of a gamepad to the game that has the focus, or else works the controls."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QPlainTextEdit,
    QTableView,
    QWidget,
)
from shiboken6 import isValid

from funfair.controllers.gamepads.gamepads import Gamepads
from funfair.controllers.play.player_input import GamepadSource
from funfair.controllers.services.keys import SHORTCUTS
from funfair.controllers.services.shell import Shell
from funfair.models.realtime.pad import WAYS, PadButton, PadPress
from funfair.views.input.focus import focus_toward, show_focus
from funfair.views.shell.window import MainWindow
from funfair.views.stage.cards import CardLayer
from funfair.views.stage.stage import Stage

WidgetT = TypeVar("WidgetT", bound=QWidget)

_KEYS = {
    PadButton.UP: Qt.Key.Key_Up,
    PadButton.DOWN: Qt.Key.Key_Down,
    PadButton.LEFT: Qt.Key.Key_Left,
    PadButton.RIGHT: Qt.Key.Key_Right,
    PadButton.CONFIRM: Qt.Key.Key_Return,
    PadButton.BACK: Qt.Key.Key_Escape,
}
_TURNS = {PadButton.PREVIOUS: -1, PadButton.NEXT: 1}
_CONTROLS = (QAbstractButton, QAbstractSlider, QAbstractItemView, QComboBox)


class PadNavigator(QObject):
    """Cards, pickers, the panel, dialogs and menus all work as they do with a keyboard."""

    def __init__(
        self,
        window: MainWindow,
        gamepads: Gamepads,
        shell: Shell,
        pause: Callable[[], object],
        focus_game: Callable[[], object],
    ) -> None:
        """Take what pauses the current tab, and what gives it the focus."""
        super().__init__(window)
        self._window = window
        self._shell = shell
        self._pause = pause
        self._focus_game = focus_game
        self._began_in_play = False
        gamepads.pressed.connect(self._take)

    def _take(self, press: PadPress) -> None:
        button = press.button
        source = self._game_in_play()
        if not press.is_repeat:
            self._began_in_play = source is not None
        if popup := QApplication.activePopupWidget():
            self._in_menu(popup, button)
        elif (front := self._front()) is not self._window:
            self._in_dialog(front, button)
        elif button in _TURNS:
            tabs = self._window.tabs
            tabs.setCurrentIndex((tabs.currentIndex() + _TURNS[button]) % tabs.count())
        elif button is PadButton.MORE:
            self._go_to_panel_or_menus()
        elif source is not None:
            source.take(press)
        elif not (press.is_repeat and self._began_in_play):  # still steering, as a card came up
            self._in_window(button)

    def _front(self) -> QWidget:
        return QApplication.activeModalWidget() or QApplication.activeWindow() or self._window

    def _game_in_play(self) -> GamepadSource | None:
        sources = self._window.tabs.currentWidget().findChildren(GamepadSource)
        return next((source for source in sources if source.is_heard), None)

    def _in_menu(self, menu: QWidget, button: PadButton) -> None:
        if button in (PadButton.BACK, PadButton.MORE):
            menu.close()
            self._window.menuBar().setActiveAction(None)  # type: ignore[arg-type, unused-ignore]
        elif button in _KEYS:
            _tap(menu.focusWidget() or menu, _KEYS[button])

    def _in_dialog(self, dialog: QWidget, button: PadButton) -> None:
        focus = dialog.focusWidget() or dialog
        if button in _TURNS:
            _tap(focus, Qt.Key.Key_Tab if button is PadButton.NEXT else Qt.Key.Key_Backtab)
        else:
            _work(focus, dialog, button)

    def _in_window(self, button: PadButton) -> None:
        focus = self._window.focusWidget()
        if focus is None or not focus.isVisible():
            self._focus_game()
        elif button is PadButton.HINT and _ancestor(focus, CardLayer):
            middle = focus.rect().center()
            reason = QContextMenuEvent.Reason.Keyboard
            QApplication.sendEvent(
                focus, QContextMenuEvent(reason, middle, focus.mapToGlobal(middle))
            )
        elif button.value in SHORTCUTS:
            self._shell.run_command(SHORTCUTS[button.value])
        elif card := _ancestor(focus, CardLayer):
            _work(focus, card, button)
        elif stage := _ancestor(focus, Stage):  # a film, or an editor
            if stage.cards.card is not None:
                stage.take_focus()
            else:
                _tap(focus, Qt.Key.Key_Space if button is PadButton.CONFIRM else _KEYS[button])
        else:
            self._in_panel(focus, button)

    def _in_panel(self, focus: QWidget, button: PadButton) -> None:
        if button is PadButton.BACK:
            self._focus_game()
        elif button is PadButton.CONFIRM and isinstance(focus, QAbstractButton):
            self._focus_game()  # first, as the button may put up something that wants the focus
            focus.click()
        else:
            controls = self._panel() + _controls_in(self._window.notices)
            _work(focus, self._window.tabs.currentWidget(), button, controls)

    def _panel(self) -> list[QWidget]:
        """Return the controls beside the stage, of which there are none under a sheet."""
        page = self._window.tabs.currentWidget()
        layers = page.findChildren(CardLayer)
        if any(layer.isVisible() and not _ancestor(layer, Stage) for layer in layers):
            return []
        return [control for control in _controls_in(page) if not _ancestor(control, Stage)]

    def _go_to_panel_or_menus(self) -> None:
        was_in_panel = self._window.focusWidget() in self._panel()
        self._pause()
        if (panel := self._panel()) and not was_in_panel:
            show_focus(min(panel, key=lambda it: it.mapToGlobal(it.rect().topLeft()).y()))
        else:
            self._focus_game()
            self._window.open_menu("game")


def _work(
    focus: QWidget, scope: QWidget, button: PadButton, controls: list[QWidget] | None = None
) -> None:
    """Press a button on the control that has the focus, or move on to another within a scope."""
    if button in WAYS and not _takes_arrow(focus, button):
        others = _controls_in(scope) if controls is None else controls
        if not focus_toward(focus, others, *WAYS[button]):
            _scroll(scope, WAYS[button][1])
    elif button is PadButton.CONFIRM and isinstance(focus, QAbstractButton):
        focus.click()
    elif button is PadButton.CONFIRM and isinstance(focus, QComboBox):
        focus.showPopup()
    elif button in _KEYS and not (
        button is PadButton.CONFIRM and isinstance(focus, QPlainTextEdit)
    ):
        _tap(focus, _KEYS[button])


def _takes_arrow(focus: QWidget, button: PadButton) -> bool:
    is_sideways = bool(WAYS[button][0])
    if isinstance(focus, QAbstractSlider):
        return is_sideways
    if isinstance(
        focus, QAbstractItemView
    ):  # the calendar has use for all four, and a list for two
        return not is_sideways or isinstance(focus, QTableView)
    return isinstance(focus, QAbstractSpinBox) and not is_sideways


def _scroll(scope: QWidget, down: int) -> None:
    for area in scope.findChildren(QAbstractScrollArea):
        if area.isVisible() and not isinstance(area, Stage):
            bar = area.verticalScrollBar()
            bar.setValue(bar.value() + down * bar.pageStep() // 2)


def _controls_in(scope: QWidget) -> list[QWidget]:
    """Return what a pad can work. It can't type, so it never goes to a field."""
    return [
        widget
        for widget in scope.findChildren(QWidget)
        if isinstance(widget, _CONTROLS)
        and widget.isVisible()
        and widget.isEnabled()
        and widget.focusPolicy() & Qt.FocusPolicy.TabFocus
    ]


def _ancestor(widget: QWidget | None, kind: type[WidgetT]) -> WidgetT | None:
    while widget is not None and not isinstance(widget, kind):
        widget = widget.parentWidget()
    return widget


def _tap(widget: QWidget, key: Qt.Key) -> None:
    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
        if isValid(widget):
            QApplication.sendEvent(widget, QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier))
