"""Sends each gamepad press to the game being played, or else to the window's controls."""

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
from funfair.controllers.services.shell import AppShell
from funfair.controllers.shell.pad_popups import popups_without_grabs
from funfair.models.realtime.pad import WAYS, PadButton, PadPress
from funfair.views.input.focus import focus_toward, show_focus
from funfair.views.shell.window import MainWindow
from funfair.views.stage.card_layer import CardLayer
from funfair.views.stage.stage import Stage
from funfair.views.widgets.reading import Passage

WidgetT = TypeVar("WidgetT", bound=QWidget)

_KEYS = {
    PadButton.UP: Qt.Key.Key_Up,
    PadButton.DOWN: Qt.Key.Key_Down,
    PadButton.LEFT: Qt.Key.Key_Left,
    PadButton.RIGHT: Qt.Key.Key_Right,
    PadButton.CONFIRM: Qt.Key.Key_Return,
    PadButton.BACK: Qt.Key.Key_Escape,
}
_TAB_STEPS = {PadButton.PREVIOUS: -1, PadButton.NEXT: 1}
_CONTROL_TYPES = (QAbstractButton, QAbstractSlider, QAbstractItemView, QComboBox, Passage)


class PadNavigator(QObject):
    """Lets a gamepad work cards, pickers, the panel, dialogs and menus, as a keyboard does."""

    def __init__(
        self,
        window: MainWindow,
        gamepads: Gamepads,
        shell: AppShell,
        pause: Callable[[], object],
        focus_game: Callable[[], object],
    ) -> None:
        """Listen to the pads. `pause` pauses the current tab, and `focus_game` focuses it."""
        super().__init__(window)
        self._window = window
        self._shell = shell
        self._pause = pause
        self._focus_game = focus_game
        self._press_began_in_play = False
        gamepads.pressed.connect(self._take_press)

    def _take_press(self, press: PadPress) -> None:
        with popups_without_grabs():
            self._route_press(press)

    def _route_press(self, press: PadPress) -> None:
        button = press.button
        source = self._game_in_play()
        if not press.is_repeat:
            self._press_began_in_play = source is not None
        popup = QApplication.activePopupWidget()
        front = self._front_window()
        # A direction that was held to steer must not move the focus on a card that has come up.
        is_still_steering = press.is_repeat and self._press_began_in_play
        if popup is not None:
            self._press_in_menu(popup, button)
        elif front is not self._window:
            self._press_in_dialog(front, button)
        elif button in _TAB_STEPS:
            self._window.tabs.step(_TAB_STEPS[button])
        elif button is PadButton.MORE:
            self._go_to_panel_or_menus()
        elif source is not None:
            source.take(press)
        elif not is_still_steering:
            self._press_in_window(button)

    def _front_window(self) -> QWidget:
        return QApplication.activeModalWidget() or QApplication.activeWindow() or self._window

    def _game_in_play(self) -> GamepadSource | None:
        for source in self._window.tabs.currentWidget().findChildren(GamepadSource):
            if source.is_heard:
                return source
        return None

    def _press_in_menu(self, menu: QWidget, button: PadButton) -> None:
        if button in (PadButton.BACK, PadButton.MORE):
            menu.close()
            self._window.menuBar().setActiveAction(None)  # type: ignore[arg-type, unused-ignore]
        elif button in _KEYS:
            _send_key(menu.focusWidget() or menu, _KEYS[button])

    def _press_in_dialog(self, dialog: QWidget, button: PadButton) -> None:
        focus = dialog.focusWidget() or dialog
        if button in _TAB_STEPS:
            _send_key(focus, Qt.Key.Key_Tab if button is PadButton.NEXT else Qt.Key.Key_Backtab)
        else:
            _operate(focus, button, dialog, _controls_in(dialog))

    def _press_in_window(self, button: PadButton) -> None:
        focus = self._window.focusWidget()
        if focus is None or not focus.isVisible():
            self._focus_game()
        elif button is PadButton.HINT and _ancestor(focus, CardLayer):
            _open_context_menu(focus)
        elif button.value in SHORTCUTS:
            self._shell.run_command(SHORTCUTS[button.value])
        elif card := _ancestor(focus, CardLayer):
            _operate(focus, button, card, _controls_in(card))
        elif stage := _ancestor(focus, Stage):  # a film, or an editor
            if stage.cards.card is not None:
                stage.take_focus()
            elif button is PadButton.CONFIRM:
                _send_key(focus, Qt.Key.Key_Space)
            else:
                _send_key(focus, _KEYS[button])
        else:
            self._press_in_panel(focus, button)

    def _press_in_panel(self, focus: QWidget, button: PadButton) -> None:
        if button is PadButton.BACK:
            self._focus_game()
        elif button is PadButton.CONFIRM and isinstance(focus, QAbstractButton):
            self._focus_game()  # first, as the button may put up something that wants the focus
            focus.click()
        else:
            controls = self._panel_controls() + _controls_in(self._window.notices)
            _operate(focus, button, self._window.tabs.currentWidget(), controls)

    def _panel_controls(self) -> list[QWidget]:
        """Return the controls beside the stage, or none if a card covers the whole page."""
        page = self._window.tabs.currentWidget()
        layers = page.findChildren(CardLayer)
        if any(layer.isVisible() and not _ancestor(layer, Stage) for layer in layers):
            return []
        return [control for control in _controls_in(page) if not _ancestor(control, Stage)]

    def _go_to_panel_or_menus(self) -> None:
        was_in_panel = self._window.focusWidget() in self._panel_controls()
        self._pause()
        controls = self._panel_controls()  # pausing may have changed them
        if controls and not was_in_panel:
            show_focus(min(controls, key=_top_on_screen))
        else:
            self._focus_game()
            self._window.open_menu("game")


def _operate(focus: QWidget, button: PadButton, scope: QWidget, controls: list[QWidget]) -> None:
    """Work the control that has the focus, or move to another of `controls`, or scroll `scope`."""
    if button in WAYS and not _takes_arrow(focus, button):
        across, down = WAYS[button]
        if not focus_toward(focus, controls, across, down):
            _scroll(scope, down)
    elif button is PadButton.CONFIRM:
        _confirm(focus)
    elif button in _KEYS:
        _send_key(focus, _KEYS[button])


def _confirm(focus: QWidget) -> None:
    if isinstance(focus, QAbstractButton):
        focus.click()
    elif isinstance(focus, QComboBox):
        focus.showPopup()
    elif not isinstance(focus, QPlainTextEdit):  # there, Return would type a new line
        _send_key(focus, _KEYS[PadButton.CONFIRM])


def _takes_arrow(focus: QWidget, button: PadButton) -> bool:
    """Return whether a control uses a direction itself, so that the focus should stay on it."""
    is_sideways = button in (PadButton.LEFT, PadButton.RIGHT)
    if isinstance(focus, QAbstractSlider):
        return is_sideways
    if isinstance(focus, QTableView | Passage):  # the calendar and help use all four directions
        return True
    if isinstance(focus, QAbstractItemView | QAbstractSpinBox):
        return not is_sideways
    return False


def _scroll(scope: QWidget, down: int) -> None:
    """Scroll half a page: down if `down` is 1, and up if it is -1."""
    for area in scope.findChildren(QAbstractScrollArea):
        if area.isVisible() and not isinstance(area, Stage):
            bar = area.verticalScrollBar()
            bar.setValue(bar.value() + down * bar.pageStep() // 2)


def _controls_in(scope: QWidget) -> list[QWidget]:
    """Return the controls that a pad can work. A pad can't type, so text fields are left out."""
    return [
        widget
        for widget in scope.findChildren(QWidget)
        if isinstance(widget, _CONTROL_TYPES)
        and widget.isVisible()
        and widget.isEnabled()
        and widget.focusPolicy() & Qt.FocusPolicy.TabFocus
    ]


def _ancestor(widget: QWidget | None, kind: type[WidgetT]) -> WidgetT | None:
    while widget is not None and not isinstance(widget, kind):
        widget = widget.parentWidget()
    return widget


def _top_on_screen(widget: QWidget) -> int:
    return widget.mapToGlobal(widget.rect().topLeft()).y()


def _open_context_menu(widget: QWidget) -> None:
    middle = widget.rect().center()
    event = QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, middle, widget.mapToGlobal(middle))
    QApplication.sendEvent(widget, event)


def _send_key(widget: QWidget, key: Qt.Key) -> None:
    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
        if isValid(widget):  # the press may have destroyed the widget
            QApplication.sendEvent(widget, QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier))
