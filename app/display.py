"""Starts Qt, or says what it lacks. Left to itself, Qt aborts the process."""

import os
import sys
from typing import TYPE_CHECKING

from funfair.app.output import print_diagnostic

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
_IS_WINDOWLESS = "windowless"
# On Windows the offscreen platform finds no fonts, and the native one needs no display.
_WINDOWLESS_PLATFORM = "windows" if sys.platform == "win32" else "offscreen"
_NO_DISPLAY_ADVICE = (
    "Run it from a desktop, or over 'ssh -X'; on a server, install xvfb and use 'xvfb-run'.\n"
    "Only the window and 'funfair play' need a display: see 'funfair --help'."
)
_NO_DISPLAY = f"there is no display (DISPLAY is not set).\n{_NO_DISPLAY_ADVICE}"


class DisplayError(RuntimeError):
    """No window can be opened; the message says what to do about it."""


def start_qt(windowless: bool = False) -> "QApplication":
    """Return the Qt application, starting it if need be. Raises `DisplayError`."""
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication

        from funfair.views.shell.application import Application
    except ImportError as error:
        raise DisplayError(_missing_libraries() or f"Qt can't be loaded: {error}") from None

    running = QApplication.instance()
    if isinstance(running, QApplication) and (windowless or not running.property(_IS_WINDOWLESS)):
        return running
    has_display = windowless or any(os.environ.get(name) for name in _DISPLAY_VARIABLES)
    if sys.platform.startswith("linux") and not has_display:
        raise DisplayError(_NO_DISPLAY)

    if running is not None:
        running.shutdown()  # an export started it, and a window in it would be shown nowhere
        QApplication.setDesktopSettingsAware(True)

    heard: list[str] = []

    def listen(severity: QtMsgType, _context: object, message: str) -> None:
        heard.append(message)
        if severity is QtMsgType.QtFatalMsg:
            # Qt aborts as soon as this returns, and no exception can pass through it.
            print_diagnostic(f"funfair: {_diagnose(heard)}")
            os._exit(1)

    previous = qInstallMessageHandler(listen)
    # The style sheet is drawn for Fusion. `setStyle` would cost start-up all of QStyle's enums.
    options = ["-style", "Fusion"]
    if windowless:
        options += ["-platform", _WINDOWLESS_PLATFORM]
        QApplication.setDesktopSettingsAware(False)  # an export owes nothing to the desktop's theme
    application = Application(["funfair", *options])
    qInstallMessageHandler(previous)  # type: ignore[arg-type, unused-ignore]
    application.setApplicationName("Funfair")
    application.setDesktopFileName("funfair")  # or Wayland would call each window python3
    application.setProperty(_IS_WINDOWLESS, windowless)
    _warn_if_no_font()
    return application


def _warn_if_no_font() -> None:
    """Warn on the terminal, since with no font the window could only draw boxes for letters."""
    from funfair.app.system_libraries import install_line, missing_fonts

    if missing := missing_fonts():
        advice = f"Install one with:\n  {install_line(missing)}"
        print_diagnostic(f"funfair: there is no font, so text can't be drawn.\n{advice}")


def _diagnose(heard: list[str]) -> str:
    """Return why Qt can't start, from the messages that it has logged."""
    x11 = os.environ.get("DISPLAY")
    wayland = os.environ.get("WAYLAND_DISPLAY")
    named = [f"the Wayland display '{wayland}'"] if wayland else []
    if any("could not connect to display" in message for message in heard):
        if x11:
            named.append(f"the display '{x11}'")
        return _unreachable(named) if named else _NO_DISPLAY
    if wayland and any('plugin "wayland"' in message for message in heard):
        return _missing_libraries() or _unreachable(named)
    return _missing_libraries() or f"Qt can't open a window: {heard[0]}"


def _unreachable(displays: list[str]) -> str:
    return f"{' and '.join(displays)} can't be reached.\n{_NO_DISPLAY_ADVICE}"


def _missing_libraries() -> str:
    from funfair.app.system_libraries import install_line, missing_libraries

    missing = missing_libraries()
    if not missing:
        return ""
    return (
        f"Qt needs system libraries that are missing: {', '.join(missing)}.\n"
        f"Install them with:\n  {install_line(missing)}"
    )
