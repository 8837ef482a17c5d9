"""Asks an X server whether a key is down, which Qt has no call for."""

import ctypes
from functools import cache

from PySide6.QtGui import QGuiApplication

_KEYMAP_BYTES = 32  # a bit for each of X11's 256 key codes


def is_key_down(key_code: int) -> bool:
    """Return whether the X server has a key down at this moment. Without X11, no key is."""
    if QGuiApplication.platformName() != "xcb":
        return False
    display = QGuiApplication.instance().nativeInterface().display()  # type: ignore[union-attr]
    keymap = (ctypes.c_ubyte * _KEYMAP_BYTES)()
    _xlib().XQueryKeymap(ctypes.c_void_p(display), keymap)
    byte, bit = divmod(key_code, 8)
    return keymap[byte] & (1 << bit) != 0


@cache
def _xlib() -> ctypes.CDLL:
    return ctypes.CDLL("libX11.so.6")  # Qt has loaded it already
