import tempfile

import pytest
from bmp_format import BmpFormat
from PySide6.QtCore import QPointF, Qt

from funfair.views.export.estimate import estimate_size
from funfair.views.export.formats import EXPORT_FORMATS
from funfair.views.export.frame_source import FrameSource
from funfair.views.export.request import ExportRequest, export_film

pytestmark = pytest.mark.usefixtures("qapp")


class Rain(FrameSource):
    def __init__(self, frames):
        super().__init__((128, 96), frames, 25)
        self.painted = 0

    def paint(self, painter):
        self.painted += 1
        painter.setBrush(Qt.GlobalColor.blue)
        for drop in range(12):
            y = (drop * 37 + self.frame * (1 + drop / 7)) % 96
            painter.drawEllipse(QPointF(drop * 11, y), 4, 6)


def estimate_and_size(source, request, folder):
    estimate = estimate_size(source, request, lambda _: None)
    export_film(source, request, folder / "a")
    return estimate, (folder / "a").stat().st_size


@pytest.mark.parametrize("name", [".gif", ".webp", ".mp4", ".webm"])
@pytest.mark.parametrize("fps", [None, 10])
def test_an_estimate_from_samples_is_near(name, fps, tmp_path):
    request = ExportRequest(EXPORT_FORMATS[name], 21, 270, fps=fps)
    estimate, size = estimate_and_size(Rain(300), request, tmp_path)
    assert estimate == pytest.approx(size, rel=0.25)


@pytest.mark.parametrize("export_format", [EXPORT_FORMATS[".png"], BmpFormat()])
def test_a_still_is_exact(export_format, tmp_path):
    estimate, size = estimate_and_size(Rain(9), ExportRequest(export_format, 4, 4), tmp_path)
    assert estimate == size


def test_a_large_picture_is_estimated_from_smaller_ones(tmp_path):
    estimate, size = estimate_and_size(Rain(1), ExportRequest(BmpFormat(), 1, 1, 16), tmp_path)
    assert estimate == pytest.approx(size, rel=0.01)


def test_a_long_film_takes_no_more_drawing():
    source = Rain(10**6)
    estimate_size(source, ExportRequest(EXPORT_FORMATS[".webp"], 1, 10**6), lambda _: None)
    assert source.painted == 40


def test_a_cancelled_estimate_leaves_nothing(tmp_path, monkeypatch):
    folder = tmp_path / "temporary"
    folder.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    source = Rain(900)

    def progress(_):
        if source.painted == 5:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        estimate_size(source, ExportRequest(EXPORT_FORMATS[".webp"], 1, 900), progress)
    assert (source.painted, list(folder.iterdir())) == (5, [])
