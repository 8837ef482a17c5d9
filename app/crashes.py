"""What happens when something goes wrong that nobody expected."""

import sys
import traceback
from datetime import datetime
from types import TracebackType

from funfair.controllers.shell.window import WindowController
from funfair.views.i18n import tr
from funfair.views.shell import dialogs

LOG_NAME = "funfair.log"
_MAX_LOG_BYTES = 1_000_000


class CrashHandler:
    """An exception hook: it stops the clock, writes the log, and shows one dialog."""

    def __init__(self, controller: WindowController) -> None:
        self._controller = controller
        self._log = controller.services.folder / LOG_NAME
        self._showing = False
        self._seen: set[str] = set()

    def __call__(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """Handle an exception that reached Qt."""
        details = "".join(traceback.format_exception(kind, error, trace))
        try:
            self._controller.halt()
        except Exception:
            details += traceback.format_exc()  # the clocks are stopped first, so carry on
        # A fault in painting comes back with every repaint, and one dialog is enough.
        if details in self._seen:
            return
        self._seen.add(details)
        text = tr("Funfair met a fault of its own, and has paused. Your progress is safe.")
        if self._write_log(details):
            text += "\n\n" + tr("The details are in {}.").format(self._log)
        if not self._showing:
            self._showing = True
            box = dialogs.show_failure(self._controller.window, text, details)
            box.finished.connect(self._dismissed)

    def _dismissed(self) -> None:
        self._showing = False

    def _write_log(self, details: str) -> bool:
        try:
            self._log.parent.mkdir(parents=True, exist_ok=True)
            if self._log.exists() and self._log.stat().st_size > _MAX_LOG_BYTES:
                self._log.replace(self._log.with_suffix(".old.log"))
            with self._log.open("a", encoding="utf-8", errors="backslashreplace") as log:
                log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} Python {sys.version}\n{details}\n")
        except OSError:
            return False
        return True
