"""What happens when something goes wrong that nobody expected."""

import sys
import traceback
from contextlib import closing
from types import TracebackType

from funfair.controllers.shell.window import WindowController
from funfair.models.i18n.translation import tr
from funfair.views.shell import dialogs

LOG_NAME = "funfair.log"
_MAX_LOG_BYTES = 1_000_000


class CrashHandler:
    """An exception hook: it stops the clock, writes the log, and shows one dialog."""

    def __init__(self, controller: WindowController) -> None:
        self._controller = controller
        self._log = controller.services.files.folder / LOG_NAME
        self._showing = False
        self._halting = False
        self._seen: set[str] = set()

    def __call__(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """Handle an exception that reached Qt."""
        details = "".join(traceback.format_exception(kind, error, trace))
        # Halting sends signals. If the fault is in one of their slots, Qt calls this again.
        if not self._halting:
            self._halting = True
            try:
                self._controller.halt()
            except Exception:
                details += traceback.format_exc()  # the clocks are stopped first, so carry on
            self._halting = False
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
        from logging import Formatter, makeLogRecord  # start-up doesn't need these
        from logging.handlers import RotatingFileHandler

        try:
            self._log.parent.mkdir(parents=True, exist_ok=True)
            log = RotatingFileHandler(
                self._log,
                maxBytes=_MAX_LOG_BYTES,
                backupCount=1,
                encoding="utf-8",
                errors="backslashreplace",
            )
            with closing(log):  # closing it raises if the disk is full
                log.namer = lambda _: str(self._log.with_suffix(".old.log"))
                log.setFormatter(Formatter("%(asctime)s %(message)s"))
                log.handle(makeLogRecord({"msg": f"Python {sys.version}\n{details}"}))
        except OSError:
            return False
        return True
