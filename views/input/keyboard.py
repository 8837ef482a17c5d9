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

# The character that a US keyboard has at each scan code, which is the system's number for a key.
_PC_PLACES = "  1234567890    QWERTYUIOP    ASDFGHJKL     ZXCVBNM"
_MAC_PLACES = "ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"
_X11_PLACES = " " * 8 + _PC_PLACES  # X11's codes are 8 higher
_PLACES = {"win32": _PC_PLACES, "darwin": _MAC_PLACES}.get(sys.platform, _X11_PLACES)
_DIGITS_IN_USE = "012345"  # AZERTY has its minus sign under the 6
_LAST_LATIN_LETTER = 0x24F


@frozen
class Keystroke:
    """A key that was pressed, as two `Qt.Key` values.

    Attributes:
        character: The key's character in the user's layout, without Shift.
        place: The letter or digit that a US keyboard has there, or else 0.
    """

    character: int
    place: int = 0

    @property
    def key(self) -> int:
        """The key for a command: its character, but its place for digits and for other scripts."""
        is_foreign = _LAST_LATIN_LETTER < self.character <= sys.maxunicode
        if self.place and (is_foreign or chr(self.place) in _DIGITS_IN_USE):
            return self.place
        return self.character


class Keyboard:
    """Tracks the keys that are held.

    The widget that has the focus gives `note` every press and release. Noting one twice is safe.
    """

    def __init__(self) -> None:
        # Keys are held by scan code, since Shift may change a key's character meanwhile.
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
        """Return an event's key. A synthetic event has no scan code, and counts as a US key."""
        code = _scan_code(event)
        key = event.key()
        if code is None:
            is_letter_or_digit = key < 128 and chr(key).isalnum()
            return Keystroke(key, key if is_letter_or_digit else 0)
        place = _PLACES[code : code + 1].strip()  # empty, for a code beyond the table
        is_shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        character = self._unshifted.get(code, key) if is_shifted else key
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
    """Return a number that a key's press and release share, whatever Shift does between them."""
    code = _scan_code(event)
    return -event.key() if code is None else code


def _scan_code(event: QKeyEvent) -> int | None:
    if sys.platform == "darwin":  # there, A is 0, and every real event has some native modifier
        return event.nativeVirtualKey() if event.nativeModifiers() else None
    return event.nativeScanCode() or None


keyboard = Keyboard()
