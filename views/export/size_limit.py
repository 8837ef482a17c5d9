"""Exports a file that is under a size that the user chose."""

from pathlib import Path

from attrs import evolve

from funfair.models.documents.formats import ExportError
from funfair.models.export.file_size import limit_in_words, size_in_words
from funfair.models.export.fitting import Fit, Ladder, Settings
from funfair.models.i18n.translation import local_number, tr
from funfair.models.progress import Progress
from funfair.models.storage.files import replacing
from funfair.views.export.estimate import estimate_size
from funfair.views.export.frame_source import FrameSource
from funfair.views.export.request import ExportRequest, write_span


def with_settings(request: ExportRequest, settings: Settings) -> ExportRequest:
    """Return a request at the scale, frame rate and quality of a fit."""
    return evolve(request, scale=settings.scale, fps=settings.fps, quality=settings.quality)


def choose_fit(
    source: FrameSource, request: ExportRequest, max_bytes: int, progress: Progress
) -> Fit:
    """Return the best settings, up to the request's own, that should fit; or else the smallest."""
    request.check(source)
    return _ladder(source, request).choose(
        max_bytes,
        lambda settings: estimate_size(source, with_settings(request, settings), progress),
    )


def export_under(
    source: FrameSource,
    request: ExportRequest,
    max_bytes: int,
    path: Path,
    progress: Progress,
    first_try: Fit | None = None,
) -> Fit:
    """Write a file of fewer than `max_bytes`, or none at all, and return what was written.

    A file that comes out too large is written again, smaller. `first_try` is what `choose_fit`
    returned, if it has been asked already.

    Raises:
        ExportError: The request can't be met, or nothing sensible fits.
        OSError: The file can't be written.
    """
    request.check(source)
    ladder = _ladder(source, request)
    with replacing(path) as scratch:
        settings = (first_try or choose_fit(source, request, max_bytes, progress)).settings
        while True:
            span = with_settings(request, settings).span(source, progress)
            write_span(request.format, span, scratch)
            written = Fit(settings, scratch.stat().st_size)
            if written.size < max_bytes:
                progress(1)  # the last chance to cancel with the old file still there
                return written
            smaller = ladder.after_overshoot(written, max_bytes)
            if smaller is None:
                raise ExportError(no_fit_message(source, request, written, max_bytes))
            settings = smaller


def settings_in_words(source: FrameSource, request: ExportRequest, settings: Settings) -> str:
    """Return a phrase such as `560 × 315 pixels, 15 fps, quality 60`."""
    size = with_settings(request, settings).size(source)
    parts = [tr("{} × {} pixels").format(size.width(), size.height())]
    if settings.fps is not None:
        parts.append(tr("{} fps").format(local_number(settings.fps, ".4g")))
    if settings.quality is not None:
        parts.append(tr("quality {}").format(settings.quality))
    return ", ".join(parts)


def fit_in_words(source: FrameSource, request: ExportRequest, fit: Fit) -> str:
    """Return a phrase such as `4.61 MB, at 560 × 315 pixels, 15 fps`."""
    settings = settings_in_words(source, request, fit.settings)
    return tr("{size}, at {settings}").format(size=size_in_words(fit.size, 3), settings=settings)


def no_fit_message(
    source: FrameSource, request: ExportRequest, smallest: Fit, max_bytes: int
) -> str:
    """Return the sentence that says that even the smallest sensible file is too large."""
    if request.format.is_still:
        advice = tr("allow a larger size")
    elif request.format.carries_sound or request.format.keeps_shapes:
        advice = tr("export fewer frames, or allow a larger size")
    else:
        advice = tr("export fewer frames, or try MP4")
    return tr("it won't fit under {limit}: the smallest is about {fit}; {advice}").format(
        limit=limit_in_words(max_bytes), fit=fit_in_words(source, request, smallest), advice=advice
    )


def _ladder(source: FrameSource, request: ExportRequest) -> Ladder:
    export_format = request.format
    fps = request.file_fps(source) if export_format.has_frame_rate else None
    best = Settings(request.scale, fps, request.quality or export_format.default_quality)
    if export_format.keeps_shapes:  # which are as many bytes at any scale
        return Ladder((best,), export_format.size_model)
    return Ladder.down_from(best, export_format.size_model, max(source.size), source.fps)
