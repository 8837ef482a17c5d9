"""Tells the user several things at once: in a notice, or in a dialog if they are too long."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from funfair.controllers.services.notices import Notices, Topic
from funfair.views.widgets.report_dialog import ReportDialog

_MAX_NOTICE_LENGTH = 600


class LongNotice:
    """The notice on one topic, which may outgrow the bar."""

    def __init__(self, notices: Notices, topic: Topic, parent: QWidget, title: str) -> None:
        self._notices = notices
        self._topic = topic
        self._parent = parent
        self._title = title
        self._dialog: ReportDialog | None = None

    def tell(self, sentences: Sequence[str]) -> None:
        """Show some sentences, in place of the last."""
        notice = " ".join(sentences)
        if len(notice) <= _MAX_NOTICE_LENGTH:
            self._notices.tell(notice, self._topic)
            return
        self._notices.withdraw(self._topic)
        if self._dialog is None:
            self._dialog = ReportDialog(self._parent, self._title)
        self._dialog.present("\n\n".join(sentences))
