import pytest
from PIL import ImageChops
from PySide6.QtCore import QSize
from PySide6.QtGui import QTransform

from funfair.models.animation.reading.reader import read_animation
from funfair.models.storage.shipped import shipped_files, shipped_text
from funfair.views.animation.drawing import image_cache
from funfair.views.animation.drawing.film_image import FilmImage
from funfair.views.animation.drawing.renderer import AnimationRenderer
from funfair.views.animation.drawing.stage_image import StageImage
from funfair.views.export.export_range import picture_of

ROUNDING = 4
DOT = "Circle|x: 20|y: 30|r: 8|color: linear-gradient(red, blue)|border: 2"
GLIDE = "Move|start: 1|end: 21|dx: 13"
each_example = pytest.mark.parametrize("name", shipped_files("animation", ".txt"))


def film(lines):
    loaded = read_animation(f"size: 60, 60|speed: 30|duration: 40|{lines}".replace("|", "\n"))
    assert not loaded.warnings
    return loaded.value


class Player:
    def __init__(self, animation, zoom=1):
        self.renderer = AnimationRenderer(animation)
        size = QSize(*(int(side * zoom) for side in animation.size))
        self.view = size, QTransform.fromScale(zoom, zoom)
        self.stage = StageImage(self.renderer, *self.view)

    def show(self, *frames):
        for frame in frames:
            self.stage.invalidate(self.renderer.seek(frame))
            image = self.stage.image()
        return picture_of(image).convert("RGB")

    def difference(self, *frames):
        """Return how the last of some frames differs from the exact picture."""
        shown = self.show(*frames)
        exact = FilmImage(self.renderer, *self.view).image()
        return ImageChops.difference(shown, picture_of(exact).convert("RGB"))

    def worst(self, *frames):
        return max(most for _, most in self.difference(*frames).getextrema())


@each_example
def test_a_film_is_exact_but_for_rounding(qapp, name):
    animation = read_animation(shipped_text("animation", name)).value
    player = Player(animation, 0.75)
    for frame in (1, 2, 30, 31, 90, 5, animation.frames):
        assert player.worst(min(frame, animation.frames)) <= ROUNDING


@pytest.mark.parametrize("zoom", [1, 2.37])
@pytest.mark.parametrize(
    "lines",
    [
        f"{DOT}|{GLIDE}",
        f"{DOT}|Fade|start: 1|end: 21|opacity: 0",
        f"{DOT}|pivot: 5, 5|Rotate|start: 1|end: 21|by: 200|Scale|start: 1|end: 21|factorX: 2",
        f"{DOT}|name: dot|template: yes|{GLIDE}|Copy|of: dot|count: 3|stepY: 9|stepDelay: -2",
        f"Group|name: g|angle: 9|opacity: 0.5|{GLIDE}|{DOT}|in: g|Circle|x: 26|y: 30|r: 4|in: g",
        f"Camera|{GLIDE}|Rotate|start: 1|end: 21|by: 30|{DOT}|Circle|r: 9|border: 1|fixed: yes",
    ],
)
def test_a_moving_figure_is_exact_between_still_ones(qapp, lines, zoom):
    player = Player(film(f"{DOT}|{lines}|Rect|x: 24|y: 26|width: 9|height: 9"), zoom)
    assert max(player.worst(frame) for frame in range(1, 21)) <= ROUNDING


def test_no_white_shows_at_an_edge_that_ends_within_a_pixel(qapp):
    player = Player(film(f"background: navy|{DOT}|{GLIDE}"))
    player.stage = StageImage(player.renderer, QSize(91, 91), QTransform.fromScale(1.51, 1.51))
    for frame in (1, 2, 3):
        assert player.show(frame).getpixel((90, 90)) == (0, 0, 128)


def test_still_figures_follow_a_camera_that_moves_and_rests(qapp):
    player = Player(film(f"Camera|Move|start: 4|end: 7|dx: 9|{DOT}"))
    for frame in range(1, 12):
        player.stage.invalidate([0])
        assert player.worst(frame) <= ROUNDING


def test_a_film_that_is_painted_once_keeps_nothing(qapp):
    player = Player(film(f"{DOT}|{GLIDE}|{DOT}"))
    player.show(5)
    assert player.stage.cache.size_in_bytes == 0


@pytest.mark.parametrize(("most_bytes", "images"), [(0, 0), (15_000, 1), (40_000, 2)])
def test_what_does_not_fit_is_painted_afresh(qapp, monkeypatch, most_bytes, images):
    monkeypatch.setattr(image_cache, "MOST_BYTES", most_bytes)
    player = Player(film(f"{DOT}|{GLIDE}|Rect|x: 0|y: 0|width: 60|height: 60|opacity: 0.5"))
    assert max(player.worst(frame) for frame in range(1, 21)) <= ROUNDING
    assert player.stage.cache.size_in_bytes == images * 4 * 60 * 60
