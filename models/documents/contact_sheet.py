"""Which frames of a film a contact sheet shows, and how a sheet is told from other files."""

from collections.abc import Sequence
from pathlib import Path

from attrs import frozen

from funfair.models.documents.film_scenes import FilmScene

USUAL_SAMPLES = 6
MOST_SCENES = 24
SHEET_SUFFIXES = (".png", ".pdf")
SHEET_MAKER = "Funfair contact sheet"
"""What a sheet's file names as the program that made it."""

_OPENING_BYTES = 4096


@frozen
class Sample:
    """A frame to show, and the scene that it is in."""

    frame: int
    scene: FilmScene | None = None


def samples_of(frames: int, scenes: Sequence[FilmScene]) -> list[Sample]:
    """Return the frames that sum a film up, in order.

    A film without scenes is sampled evenly, from its first frame to its last. Otherwise each
    scene, up to `MOST_SCENES`, has a sample after its fade, and the longest scenes have more.
    """
    played = [scene for scene in scenes if scene.frames]
    if not played:
        return [Sample(index + 1) for index in _spread(frames, USUAL_SAMPLES)]
    parts: dict[FilmScene | None, range] = {}
    for index in _spread(len(played), MOST_SCENES):
        scene = played[index]
        parts[scene] = scene.frames[scene.fade_in :] or scene.frames[-1:]
    after_scenes = range(played[-1].frames.stop, frames + 1)
    if after_scenes and len(parts) < MOST_SCENES:
        parts[None] = after_scenes
    counts = dict.fromkeys(parts, 1)
    for _ in range(USUAL_SAMPLES - len(parts)):
        sparsest = max(parts, key=lambda part: len(parts[part]) / counts[part])
        counts[sparsest] = min(counts[sparsest] + 1, len(parts[sparsest]))
    samples = []
    for part, part_frames in parts.items():
        samples += [Sample(frame, part) for frame in _middles(part_frames, counts[part])]
    return samples


def is_contact_sheet(path: Path) -> bool:
    """Return whether `funfair sheet` wrote a file."""
    try:
        if path.suffix.lower() not in SHEET_SUFFIXES or not path.is_file():
            return False
        with path.open("rb") as file:
            opening = file.read(_OPENING_BYTES)
    except OSError:
        return False
    # A PNG's text is in Latin-1, and a PDF's in UTF-16.
    return SHEET_MAKER.encode("latin-1") in opening or SHEET_MAKER.encode("utf-16-be") in opening


def _spread(length: int, most: int) -> list[int]:
    """Return at most so many indexes below a length, evenly spaced from the first to the last."""
    if length <= most:
        return list(range(length))
    return [round(step * (length - 1) / (most - 1)) for step in range(most)]


def _middles(frames: range, count: int) -> list[int]:
    """Divide some frames into equal runs, and return the middle frame of each."""
    return [frames[int((run + 1 / 2) * len(frames) / count)] for run in range(count)]
