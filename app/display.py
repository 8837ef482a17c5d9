"""Starts Qt, or says what it lacks. Left to itself, Qt aborts the process."""

import os
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
_NO_DISPLAY_ADVICE = (
    "Run it from a desktop, or over 'ssh -X'; on a server, install xvfb and use 'xvfb-run'.\n"
    "Only the window and 'funfair play' need a display: see 'funfair --help'."
)


class DisplayError(RuntimeError):
    """No window can be opened; the message says what to do about it."""


def start_qt(platform: str | None = None) -> "QApplication":
    """Return the Qt application, starting it if need be. Raises `DisplayError`."""
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        raise DisplayError(_missing_libraries() or f"Qt can't be loaded: {error}") from None

    running = QApplication.instance()
    if isinstance(running, QApplication):
        return running
    has_display = platform or any(os.environ.get(name) for name in _DISPLAY_VARIABLES)
    if sys.platform.startswith("linux") and not has_display:
        raise DisplayError(f"there is no display (DISPLAY is not set).\n{_NO_DISPLAY_ADVICE}")

    heard: list[str] = []

    def listen(severity: QtMsgType, _context: object, message: str) -> None:
        heard.append(message)
        if severity is QtMsgType.QtFatalMsg:
            # Qt aborts as soon as this returns, and no exception can pass through it.
            print(f"funfair: {_diagnose(heard)}", file=sys.stderr, flush=True)
            os._exit(1)

    previous = qInstallMessageHandler(listen)
    application = QApplication(["funfair", *(["-platform", platform] if platform else [])])
    qInstallMessageHandler(previous)  # type: ignore[arg-type, unused-ignore]
    application.setApplicationName("Funfair")
    _warn_if_no_font()
    return application


def _warn_if_no_font() -> None:
    """Say so on the terminal: the window itself could only draw boxes for letters."""
    from funfair.app.system_libraries import install_line, missing_fonts

    if missing := missing_fonts():
        advice = f"Install one with:\n  {install_line(missing)}"
        print(f"funfair: there is no font, so text can't be drawn.\n{advice}", file=sys.stderr)


def _diagnose(heard: list[str]) -> str:
    if any("could not connect to display" in message for message in heard):
        name = os.environ.get("DISPLAY", "")
        return f"the display '{name}' can't be reached.\n{_NO_DISPLAY_ADVICE}"
    return _missing_libraries() or f"Qt can't open a window: {heard[0]}"


def _missing_libraries() -> str:
    from funfair.app.system_libraries import install_line, missing_libraries

    missing = missing_libraries()
    if not missing:
        return ""
    return (
        f"Qt needs system libraries that are missing: {', '.join(missing)}.\n"
        f"Install them with:\n  {install_line(missing)}"
    )
