"""The keyboard as a game sees it: where each key lies, which are held, and which only repeat."""

import sys

from attrs import frozen
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from funfair.views.input import x11

COMMAND_MODIFIERS = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)

MODIFIER_KEYS = (
    Qt.Key.Key_Shift,
    Qt.Key.Key_Control,
    Qt.Key.Key_Alt,
    Qt.Key.Key_AltGr,
    Qt.Key.Key_Meta,
)

# What a US keyboard has under each of the system's numbers for its keys.
_PC_PLACES = "  1234567890    QWERTYUIOP    ASDFGHJKL     ZXCVBNM"
_MAC_PLACES = "ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"
_PLACES = {"win32": _PC_PLACES, "darwin": _MAC_PLACES}.get(sys.platform, " " * 8 + _PC_PLACES)
_DIGITS_IN_USE = "012345"  # AZERTY has its minus sign under the 6
_LAST_LATIN_LETTER = 0x24F


@frozen
class Keystroke:
    """A key that was pressed, as two `Qt.Key` values.

    Attributes:
        character: What the layout makes it without Shift.
        place: The letter or digit that a US keyboard has there, or else 0.
    """

    character: int
    place: int = 0

    @property
    def key(self) -> int:
        """The key for a command: its character, but its place for digits and for other scripts."""
        is_foreign = _LAST_LATIN_LETTER < self.character <= sys.maxunicode
        by_place = self.place and (is_foreign or chr(self.place) in _DIGITS_IN_USE)
        return self.place if by_place else self.character


class Keyboard:
    """Give it every press and release, from whatever has the focus. Twice does no harm."""

    def __init__(self) -> None:
        # By the system's number for the key, since Shift may change its character meanwhile.
        self._held: dict[int, Keystroke] = {}
        self._unshifted: dict[int, int] = {}
        self._last_release = (0, 0)

    @property
    def held(self) -> set[Keystroke]:
        """The keys that are down."""
        return set(self._held.values())

    def note(self, event: QKeyEvent) -> None:
        """Take a press or a release."""
        identity = _identity(event)
        if event.type() == QEvent.Type.KeyRelease:
            self._last_release = identity, event.timestamp()
            if _is_real_release(event):
                self._held.pop(identity, None)
        elif not event.modifiers() & COMMAND_MODIFIERS:
            if not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                self._unshifted[identity] = event.key()
            self._held[identity] = self.stroke(event)

    def stroke(self, event: QKeyEvent) -> Keystroke:
        """Return the key of an event. One that a program made up has no number, and is US."""
        number = _number(event)
        key = event.key()
        if number is None:
            return Keystroke(key, key if key < 128 and chr(key).isalnum() else 0)
        place = _PLACES[number : number + 1].strip()
        is_shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        character = self._unshifted.get(number, key) if is_shifted else key
        return Keystroke(character, ord(place) if place else 0)

    def is_repeat(self, event: QKeyEvent) -> bool:
        """Return whether a press only repeats a key that is held.

        X11 sends a repeat as a release and a press at the same instant. Qt marks the pair only if
        both are in its queue at once, and on a busy machine they often aren't.
        """
        press = _identity(event), event.timestamp()
        return event.isAutoRepeat() or (event.timestamp() > 0 and press == self._last_release)

    def character_at(self, place: int) -> int:
        """Return what the layout has in a place, which Qt tells only once the key has been pressed.

        A keyboard for another script is marked with the US letters too.
        """
        character = self._unshifted.get(_PLACES.index(chr(place)), place)
        return character if character <= _LAST_LATIN_LETTER else place

    def release_all(self) -> None:
        """Forget held keys, whose releases will go to another window."""
        self._held.clear()


def _is_real_release(event: QKeyEvent) -> bool:
    """Return whether a key has come up, rather than begun a repeat.

    A game may tick between the release and the press of a repeat that Qt left unmarked. Waiting
    for the press would delay every real release, so the X server is asked instead.
    """
    return not event.isAutoRepeat() and not x11.is_key_down(event.nativeScanCode())


def _identity(event: QKeyEvent) -> int:
    number = _number(event)
    return -event.key() if number is None else number


def _number(event: QKeyEvent) -> int | None:
    if sys.platform == "darwin":  # there, A is 0, and every real event has some native modifier
        return event.nativeVirtualKey() if event.nativeModifiers() else None
    return event.nativeScanCode() or None


keyboard = Keyboard()
