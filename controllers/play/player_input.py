"""Turns keys, the pointer and gamepads into actions, so that no game sees a device."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QObject, QPointF, Qt, Signal
from PySide6.QtWidgets import QApplication

from funfair.controllers.gamepads.gamepads import Gamepads
from funfair.controllers.services.controls import Controls
from funfair.controllers.services.keys import SHORTCUTS, KeyMap
from funfair.controllers.services.shell import AppShell
from funfair.models.realtime.actions import DIRECTIONS, MOUSE, Action, ActionEvent
from funfair.models.realtime.pad import WAYS, PadButton, PadPress
from funfair.views.input.keyboard import MODIFIER_KEYS, Keystroke, keyboard
from funfair.views.shell.commands import Command
from funfair.views.stage.stage import Stage
from funfair.views.widgets.controls import ENTER_KEYS, ArrowPad

_COMMANDS = {**SHORTCUTS, Action.UNDO: Command.UNDO}
_FIXED_KEYS: dict[int, ActionEvent] = {
    Qt.Key.Key_Escape: ActionEvent(Action.BACK),
    **dict.fromkeys((Qt.Key.Key_Space, *ENTER_KEYS), ActionEvent(Action.CONFIRM)),
    **{ord(digit): ActionEvent(Action.CHOOSE, index) for index, digit in enumerate("123456789")},
}


class InputSource(QObject):
    """An input device. To support a new one, subclass this and give it to `PlayerInput.add`.

    Attributes:
        acted: Emitted with an `ActionEvent`.
        still_held: Emitted now and then while something is held.
    """

    acted = Signal(object)
    still_held = Signal()

    def held(self) -> set[ActionEvent]:
        """Return the directions that are held."""
        return set()

    def is_confirm_held(self) -> bool:
        """Return whether the button that confirms is held."""
        return False


class KeyboardSource(InputSource):
    """The keys that reach a stage. Those for pause, restart and hint are the menus' shortcuts."""

    def __init__(self, stage: Stage, keys: KeyMap) -> None:
        super().__init__()
        self._keys = keys
        stage.key_pressed.connect(self._pressed)
        stage.key_repeated.connect(self.still_held)

    def held(self) -> set[ActionEvent]:
        events = [self._event(stroke) for stroke in keyboard.held]
        return {event for event in events if event.action in DIRECTIONS}

    def is_confirm_held(self) -> bool:
        return any(self._event(stroke).action is Action.CONFIRM for stroke in keyboard.held)

    def _pressed(self, stroke: Keystroke) -> None:
        if stroke.key not in MODIFIER_KEYS:
            self.acted.emit(self._event(stroke))

    def _event(self, stroke: Keystroke) -> ActionEvent:
        key_set, _, direction = (self._keys.action_of(stroke) or "").partition("_")
        if direction:
            player = 1 if key_set == "second" else 0
            return ActionEvent(Action(direction), player)
        return _FIXED_KEYS.get(stroke.key, ActionEvent(Action.OTHER))


class PointerSource(InputSource):
    """The mouse and each finger, on a stage and on any on-screen arrows."""

    def __init__(self, stage: Stage, arrows: ArrowPad | None) -> None:
        super().__init__()
        stage.takes_fingers = True
        stage.pointer_pressed.connect(partial(self._report, Action.POINT, MOUSE))
        stage.pointer_moved.connect(partial(self._report, Action.DRAG, MOUSE))
        stage.pointer_released.connect(partial(self._report, Action.LET_GO, MOUSE))
        stage.finger_pressed.connect(partial(self._report, Action.POINT))
        stage.finger_moved.connect(partial(self._report, Action.DRAG))
        stage.finger_lifted.connect(partial(self._report, Action.LET_GO))
        if arrows is not None:
            arrows.pressed.connect(lambda way: self.acted.emit(ActionEvent(Action(way))))

    def _report(self, action: Action, pointer: int, point: QPointF) -> None:
        self.acted.emit(ActionEvent(action, place=(point.x(), point.y()), pointer=pointer))


class GamepadSource(InputSource):
    """The gamepads. They are heard only while the stage has the focus, and no card is on it."""

    def __init__(self, stage: Stage, gamepads: Gamepads, back: Action) -> None:
        """`back` is what the button for going back does in this game."""
        super().__init__()
        self._stage = stage
        self._gamepads = gamepads
        self._back = back

    @property
    def is_heard(self) -> bool:
        """Whether the pads are playing this game, rather than working its menus."""
        stage = self._stage
        focus = QApplication.focusWidget()
        return focus is not None and stage.isAncestorOf(focus) and stage.cards.card is None

    def held(self) -> set[ActionEvent]:
        return {self._event(press) for press in self._down() if press.button in WAYS}

    def is_confirm_held(self) -> bool:
        return any(press.button is PadButton.CONFIRM for press in self._down())

    def take(self, press: PadPress) -> None:
        """Take a press of a button that is an action."""
        if press.is_repeat:
            self.still_held.emit()
        else:
            self.acted.emit(self._event(press))

    def _down(self) -> Iterable[PadPress]:
        return self._gamepads.held() if self._gamepads.players and self.is_heard else ()

    def _event(self, press: PadPress) -> ActionEvent:
        action = self._back if press.button is PadButton.BACK else Action(press.button.value)
        return ActionEvent(action, press.player)


class PlayerInput(InputSource):
    """All of a game's sources as one."""

    def __init__(
        self,
        stage: Stage,
        controls: Controls,
        shell: AppShell,
        arrows: ArrowPad | None = None,
        pad_back: Action = Action.BACK,
    ) -> None:
        super().__init__(stage)
        self._shell = shell
        self._sources: list[InputSource] = []
        self._tapped: set[ActionEvent] = set()
        self.add(KeyboardSource(stage, controls.keys))
        self.add(PointerSource(stage, arrows))
        self.add(GamepadSource(stage, controls.gamepads, pad_back))

    def add(self, source: InputSource) -> None:
        """Listen to one more device."""
        self._sources.append(source)
        source.setParent(self)
        source.acted.connect(self._take)
        source.still_held.connect(self.still_held)

    def held(self) -> set[ActionEvent]:
        return {event for source in self._sources for event in source.held()}

    def is_confirm_held(self) -> bool:
        return any(source.is_confirm_held() for source in self._sources)

    def take_directions(self) -> set[ActionEvent]:
        """Return the directions that are held, and any that were tapped since the last call."""
        directions = self.held() | self._tapped
        self._tapped = set()
        return directions

    def _take(self, event: ActionEvent) -> None:
        if event.action in DIRECTIONS:
            self._tapped.add(event)
        if event.action in _COMMANDS:
            self._shell.run_command(_COMMANDS[event.action])
        else:
            self.acted.emit(event)
