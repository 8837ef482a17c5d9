"""Prints how far the export dialog's estimate of a file's size is from the file.

    .venv/bin/python tools/estimate_error.py [SCALE [SUFFIX...]]

Each film is written whole, at the dialog's first choices, so this takes some minutes.
"""

import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from funfair.app.display import start_qt
from funfair.app.documents import open_file_or_code
from funfair.app.tabs import TABS
from funfair.models.export.quality import USUAL_QUALITY
from funfair.views.export.estimate import estimate_size
from funfair.views.export.formats import EXPORT_FORMATS
from funfair.views.export.request import ExportRequest, export_film

LEVELS = Path(__file__).parents[1] / "levels"
FILMS = (
    "animation/welcome.txt",
    "animation/aquarium.txt",
    "animation/fireworks.txt",
    "animation/little-train.txt",
    "animation/water-cycle.txt",
    "gravity/01-first-light.replay",
)


def compare(film: str, suffix: str, scale: float) -> str:
    """Return a line with a file's size, the estimate's error, and the processor time of each."""
    document = open_file_or_code(str(LEVELS / film))
    tab = next(tab for tab in TABS if tab is document.tab)
    source = tab.frames_of(document.value)
    export_format = EXPORT_FORMATS[suffix]
    quality = None if export_format.default_quality is None else USUAL_QUALITY
    request = ExportRequest(export_format, 1, source.frames, scale, quality=quality)
    started = time.process_time()
    estimate = estimate_size(source, request, lambda _: None)
    estimated = time.process_time()
    with TemporaryDirectory() as folder:
        path = Path(folder, f"film{suffix}")
        export_film(tab.frames_of(document.value), request, path)
        size = path.stat().st_size
    written = time.process_time()
    return (
        f"{film:30} {suffix:5} {size:>10,} bytes, error {estimate / size - 1:+4.0%};"
        f" {estimated - started:.1f} s to estimate, {written - estimated:.1f} s to write"
    )


def main() -> None:
    """Compare every film in every format that is estimated from samples."""
    scale = float(sys.argv[1]) if len(sys.argv) > 1 else 1
    start_qt(windowless=True)
    sampled = [suffix for suffix, listed in EXPORT_FORMATS.items() if listed.has_frame_rate]
    for suffix in sys.argv[2:] or sampled:
        for film in FILMS:
            print(compare(film, suffix, scale), flush=True)


if __name__ == "__main__":
    main()
