"""Exports from Python and from the command line, with no display."""

import signal
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import frozen

from funfair.app.display import start_qt
from funfair.app.documents import refuse_to_replace
from funfair.app.film_warnings import film_warnings
from funfair.app.output import print_diagnostic, print_not_written
from funfair.app.progress import progress_bar
from funfair.app.tabs import TABS
from funfair.controllers.shell.tab_spec import TabSpec
from funfair.models.documents.document import Document
from funfair.models.documents.formats import ExportError, WrongCallError
from funfair.models.i18n.translation import local_number, tr
from funfair.models.progress import Progress
from funfair.models.text.problems import ReadError

if TYPE_CHECKING:
    from funfair.models.animation.animation import Animation
    from funfair.views.export.export_format import ExportFormat
    from funfair.views.export.frame_source import FrameSource
    from funfair.views.export.request import ExportRequest


@frozen(kw_only=True)
class ExportOptions:
    """The options of `funfair export`, as `export_animation` describes them."""

    frame: int | str | None = None
    frames: tuple[int | str, int | str] | None = None
    scene: str | int | None = None
    scale: float = 1
    fps: float | None = None
    quality: int | None = None
    max_size: float | None = None
    animate: bool = False
    transparent: bool = False
    once: bool = False


@frozen
class _Outcome:
    """What there is to say of a file that was written. Either line may be empty.

    Attributes:
        lost_sound: A warning that the file lacks the film's sound.
        fit: The size and the settings that a limit led to.
    """

    lost_sound: str
    fit: str


def export_animation(
    animation: "Animation",
    path: str | PathLike[str],
    *,
    frame: int | str | None = None,
    frames: tuple[int | str, int | str] | None = None,
    scene: str | int | None = None,
    scale: float = 1,
    fps: float | None = None,
    quality: int | None = None,
    max_size: float | None = None,
    animate: bool = False,
    transparent: bool = False,
    once: bool = False,
) -> None:
    """Write the kind of file that the path's extension names, as `funfair export` does.

    This needs no display. A file that is there is replaced only once the new one is whole. A
    blank film, and any font or letter that this machine lacks, is logged as a warning.

    Args:
        animation: What to export.
        path: Where to write it.
        frame: The frame of a still picture, or a time such as `"1.5s"`; by default, the first.
        frames: The first and the last frame of a film, or the times at which it starts and stops,
            such as `("7s", "13s")`; by default, all of it.
        scene: The name of a scene to write alone, or its number from 1. `frame` and `frames`
            then count from its start.
        scale: Multiplies the width and the height.
        fps: The frame rate of a GIF, a WebP or a video, from 0.1 to 240; by default, the film's.
            The file lasts as long at any rate.
        quality: From 1 to 100, for a WebP or a video. By default a WebP has 100, which loses
            nothing, and a video has 80.
        max_size: The megabytes, of 1,000,000 bytes, that the file must be under. `scale`, `fps`
            and `quality` are lowered as far as that needs.
        animate: Whether an `.svg` moves, rather than hold one frame.
        transparent: Whether to leave a solid background out. One that is see-through needs no
            option.
        once: Whether it plays once, rather than in a loop. A dotLottie refuses it.

    Raises:
        ExportError: The request makes no sense or can't be met, nothing sensible fits under
            `max_size`, or the path leads to the animation's own file or to one that it names.
        OSError: The file can't be written.
    """
    # These two are imported late, since start-up needs neither.
    import logging

    from funfair.models.animation.animation import Animation

    if not isinstance(animation, Animation):
        raise TypeError("give an Animation: a builder's build(), or the value of what was loaded")
    options = ExportOptions(
        frame=frame,
        frames=frames,
        scene=scene,
        scale=scale,
        fps=fps,
        quality=quality,
        max_size=max_size,
        animate=animate,
        transparent=transparent,
        once=once,
    )
    try:
        outcome = _export(TABS[0], animation, [], Path(path), options, lambda _: None)
    except WrongCallError as error:
        raise ExportError(str(error)) from None
    for warning in film_warnings(animation):
        logging.getLogger("funfair").warning("%s", warning.describe("animation"))
    if outcome.lost_sound:
        logging.getLogger("funfair").warning("%s", outcome.lost_sound)


def export_document(document: Document, path: Path, options: ExportOptions) -> bool:
    """Export as the command line does: with a progress bar, and a message and False on failure.

    Raises:
        WrongCallError: The extension or an option makes no sense.
        ReadError: The document has no pictures.
    """
    if document.format.role == "pack":
        raise ReadError(tr("a pack has no one picture: export one of its levels"))
    if document.format.role == "results":
        raise ReadError(tr("a results file has no levels to draw: open it with its pack"))
    tab = next(tab for tab in TABS if tab is document.tab)
    try:
        with tidy_if_terminated(), progress_bar(tr("Exporting")) as progress:
            outcome = _export(tab, document.value, document.inputs, path, options, progress)
    except (ExportError, OSError) as error:
        print_not_written(path, error)
        return False
    for line in (outcome.fit, outcome.lost_sound):
        if line:
            print_diagnostic(f"{path}: {line}")
    return True


def _export(
    tab: TabSpec,
    value: object,
    inputs: Sequence[Path],
    path: Path,
    options: ExportOptions,
    progress: Progress,
) -> _Outcome:
    """Write the file, and return what there is to say of it."""
    start_qt(windowless=True)  # first, since it explains a Qt that can't be imported
    from funfair.views.export.request import export_film
    from funfair.views.export.size_limit import export_under, fit_in_words

    export_format = _format_for(path, options)
    source = tab.frames_of(value)
    request = _request_for(source, export_format, options)
    if fault := request.fault(source):
        raise WrongCallError(fault)
    max_bytes = _max_bytes(options.max_size)
    refuse_to_replace(path, "export", [*inputs, *source.inputs])
    if max_bytes is None:
        export_film(source, request, path, progress)
        return _Outcome(request.sound_warning(source), fit="")
    fit = export_under(source, request, max_bytes, path, progress)
    return _Outcome(request.sound_warning(source), fit_in_words(source, request, fit))


def _max_bytes(megabytes: float | None) -> int | None:
    """Return the limit that `--max-size` sets, if any. Raises `WrongCallError`."""
    from funfair.models.export import file_size

    if megabytes is None:
        return None
    least = file_size.LEAST_LIMIT_MEGABYTES
    most = file_size.MOST_LIMIT_MEGABYTES
    if not least <= megabytes <= most:
        message = tr("the size to fit under must be a number of megabytes from {} to {}")
        raise WrongCallError(message.format(local_number(least), local_number(most)))
    return round(megabytes * file_size.MEGABYTE)


def _request_for(
    source: "FrameSource", export_format: "ExportFormat", options: ExportOptions
) -> "ExportRequest":
    """Return the options with their times as frames of the film. Raises `WrongCallError`."""
    from funfair.models.animation.values.asked_times import frame_asked, frames_asked
    from funfair.models.documents.film_scenes import scene_asked
    from funfair.views.export.request import ExportRequest

    scene = None if options.scene is None else scene_asked(source.scenes(), options.scene)
    frames = range(1, source.frames + 1) if scene is None else scene.frames
    if export_format.is_still:
        first = frame_asked(1 if options.frame is None else options.frame, len(frames), source.fps)
        last = first
    else:
        start, end = options.frames or (1, len(frames))
        first, last = frames_asked(start, end, len(frames), source.fps)
    return ExportRequest(
        export_format,
        frames[first - 1],
        frames[last - 1],
        options.scale,
        options.transparent,
        options.once,
        scene,
        options.fps,
        options.quality,
    )


def _format_for(path: Path, options: ExportOptions) -> "ExportFormat":
    """Return the format that a path's suffix and the options ask for. Raises `WrongCallError`."""
    from funfair.views.export.formats import EXPORT_FORMATS

    still = None
    moving = None
    for export_format in EXPORT_FORMATS.values():
        if export_format.suffix == path.suffix.lower():
            if export_format.is_still:
                still = export_format
            else:
                moving = export_format
    if moving is not None and (options.animate or still is None):
        _refuse_options_of_a_still(moving, options)
        return moving
    if still is not None:
        _refuse_options_of_a_film(still, options, can_animate=moving is not None)
        return still
    suffixes = dict.fromkeys(export_format.suffix for export_format in EXPORT_FORMATS.values())
    refusal = tr("can't export to '{path}': the name must end in {suffixes}")
    raise WrongCallError(refusal.format(path=path, suffixes=", ".join(suffixes)))


def _refuse_options_of_a_still(moving: "ExportFormat", options: ExportOptions) -> None:
    if options.frame is not None:
        refusal = tr("--frame doesn't apply to {}, which moves: use --frames")
        raise WrongCallError(refusal.format(tr(moving.title)))


def _refuse_options_of_a_film(
    still: "ExportFormat", options: ExportOptions, can_animate: bool
) -> None:
    film_options = {
        "frames": options.frames,
        "once": options.once,
        "animate": options.animate,
        "fps": options.fps is not None,
    }
    for option, value in film_options.items():
        if value:
            refusal = tr("--{option} doesn't apply to {title}, which holds one frame{advice}")
            advice = tr(": add --animate") if can_animate and option != "fps" else ""
            raise WrongCallError(
                refusal.format(option=option, title=tr(still.title), advice=advice)
            )


@contextmanager
def tidy_if_terminated() -> Iterator[None]:
    """Treat a request to terminate, or a closed terminal, as Ctrl+C, which tidies up."""
    previous_handlers = {}
    for name in ("SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)  # Windows has no SIGHUP
        # A signal that is ignored, as by nohup, stays ignored.
        if number is not None and signal.getsignal(number) is not signal.SIG_IGN:
            previous_handlers[number] = signal.signal(number, signal.default_int_handler)
    try:
        yield
    finally:
        for number, handler in previous_handlers.items():
            signal.signal(number, handler)
