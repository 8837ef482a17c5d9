"""All that the app knows about a tab. The command line reads this too, so it loads no Qt."""

from abc import abstractmethod
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from funfair.models.documents.document import Document, DocumentReader, TabInfo
from funfair.models.i18n.translation import tr
from funfair.models.play.waiting import Waiting, waiting_run
from funfair.models.text.decoding import decode, read_bytes
from funfair.models.text.problems import ReadError

if TYPE_CHECKING:
    from PySide6.QtCore import QObject

    from funfair.controllers.services.services import Services
    from funfair.controllers.tab import Tab
    from funfair.models.storage.records import RecordRules
    from funfair.views.export.frame_source import FrameSource


class TabSpec(TabInfo):
    """Declares a tab. Each method imports its part, so that start-up pays for one tab alone."""

    has_challenges = False
    """Whether its tab has a challenge for each day."""

    @abstractmethod
    def create_tab(self, parent: "QObject", services: "Services") -> "Tab":
        """Return the tab's controller, with its page."""

    def import_file(self, data: bytes, path: Path, read: DocumentReader) -> Document | None:
        """Return new work made from another program's file, if it is of a kind that the tab takes.

        Only the window asks, and on any thread. Raises `ReadError`.
        """
        return None

    def frames_of(self, value: Any) -> "FrameSource":
        """Return the pictures of a value that one of its formats has read, to export."""
        raise ReadError(tr("a file of {} can't be exported").format(tr(self.title)))

    def record_rules(self) -> "RecordRules[Any] | None":
        """Return how its results are ranked and summed up, if it keeps any."""
        return None

    def waiting_in(self, slot: str, kept: Any) -> Waiting | None:
        """Return what can be continued, given one of its slots in the store and what that holds.

        The fairground asks at start-up, so this loads no game. `Tab.carry_on` gets the slot.
        """
        return waiting_run(slot, kept)


def read_or_import(specs: Iterable[TabSpec], read: DocumentReader, path: Path) -> Document:
    """Read any file that the window can open. Raises `ReadError`."""
    data = read_bytes(path)
    for spec in specs:
        if imported := spec.import_file(data, path.absolute(), read):
            return imported
    return read(decode(data), path.absolute())
