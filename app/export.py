"""Exports from Python and from the command line, with no display."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from funfair.app.display import start_qt
from funfair.app.documents import refuse_to_replace
from funfair.app.output import print_diagnostic
from funfair.app.progress import progress_bar
from funfair.app.tabs import TABS
from funfair.controllers.shell.tab_spec import TabSpec
from funfair.models.documents.document import Document
from funfair.models.documents.formats import ExportError, WrongCallError
from funfair.models.storage.files import reason

if TYPE_CHECKING:
    from funfair.models.animation.animation import Animation


def export_animation(
    animation: "Animation",
    path: str | PathLike[str],
    *,
    frame: int | None = None,
    scale: float = 1,
) -> None:
    """Write the kind of file that the path's extension names, as `funfair export` does.

    This needs no display. A file that is there is replaced only once the new one is whole.

    Args:
        animation: What to export.
        path: Where to write it.
        frame: The frame of a still picture; by default, the first.
        scale: Multiplies the width and the height.

    Raises:
        ExportError: The request makes no sense, or can't be met.
        OSError: The file can't be written.
    """
    try:
        _export(TABS[0], animation, Path(path), frame, scale, lambda _: None)
    except WrongCallError as error:
        raise ExportError(str(error)) from None


def export_document(document: Document, path: Path, frame: int | None, scale: float) -> bool:
    """Export as the command line does: with a progress bar, and a message and False on failure.

    Raises:
        WrongCallError: The extension, frame or scale makes no sense.
        ReadError: The document has no pictures.
    """
    tab = next(tab for tab in TABS if tab is document.tab)
    try:
        with _tidy_if_terminated(), progress_bar("Exporting") as progress:
            _export(tab, document.value, path, frame, scale, progress)
    except (ExportError, OSError) as error:
        print_diagnostic(f"{path}: error: not written: {reason(error)}")
        return False
    return True


def _export(
    tab: TabSpec,
    value: object,
    path: Path,
    frame: int | None,
    scale: float,
    progress: Callable[[float], None],
) -> None:
    start_qt("offscreen")  # first, since it explains a Qt that can't be imported
    from funfair.views.export.formats import EXPORT_FORMATS, ExportRequest, export_film

    kind = EXPORT_FORMATS.get(path.suffix.lower())
    if kind is None:
        raise WrongCallError(
            f"can't export to '{path}': the name must end in {', '.join(EXPORT_FORMATS)}"
        )
    if frame is not None and not kind.is_still:
        raise WrongCallError(f"--frame doesn't apply to {kind.title}, which holds every frame")
    source = tab.frames_of(value)
    first = 1 if frame is None else frame
    request = ExportRequest(kind, first, first if kind.is_still else source.frames, scale)
    if fault := request.fault(source):
        raise WrongCallError(fault)
    refuse_to_replace(path, "export")
    export_film(source, request, path, progress)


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
