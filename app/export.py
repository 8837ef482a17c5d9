"""`funfair export`: writes a file's pictures, with no display."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from funfair.app.display import start_qt
from funfair.app.documents import refuse_to_replace
from funfair.app.output import print_diagnostic
from funfair.app.progress import progress_bar
from funfair.app.tabs import TABS
from funfair.models.documents.document import Document
from funfair.models.documents.formats import WrongCallError
from funfair.models.storage.files import reason


def export_document(document: Document, path: Path, frame: int | None, scale: float) -> bool:
    """Write the kind of file that the path's extension names; say why not, and return False.

    Raises:
        WrongCallError: The extension, frame or scale makes no sense.
        ReadError: The document has no pictures.
    """
    start_qt("offscreen")  # first, since it explains a Qt that can't be imported
    from funfair.views.export.export_range import ExportError
    from funfair.views.export.formats import EXPORT_FORMATS, ExportRequest, export_film

    kind = EXPORT_FORMATS.get(path.suffix.lower())
    if kind is None:
        raise WrongCallError(
            f"can't export to '{path}': the name must end in {', '.join(EXPORT_FORMATS)}"
        )
    if frame is not None and not kind.is_still:
        raise WrongCallError(f"--frame doesn't apply to {kind.title}, which holds every frame")
    source = next(tab for tab in TABS if tab is document.tab).frames_of(document.value)
    first = 1 if frame is None else frame
    request = ExportRequest(kind, first, first if kind.is_still else source.frames, scale)
    if fault := request.fault(source):
        raise WrongCallError(fault)
    refuse_to_replace(path, "export")
    try:
        with _tidy_if_terminated(), progress_bar("Exporting") as progress:
            export_film(source, request, path, progress)
    except (ExportError, OSError) as error:
        print_diagnostic(f"{path}: error: not written: {reason(error)}")
        return False
    return True


@contextmanager
def _tidy_if_terminated() -> Iterator[None]:
    """Treat a request to terminate, or a closed terminal, as Ctrl+C: that removes the scratch."""
    ends = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    heeded = [end for end in ends if signal.getsignal(end) is not signal.SIG_IGN]  # as by nohup
    previous = {end: signal.signal(end, signal.default_int_handler) for end in heeded}
    try:
        yield
    finally:
        for end, handler in previous.items():
            signal.signal(end, handler)
