from itertools import pairwise

import pytest
from PIL import ImageChops, ImageStat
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
# Only the edges of moving figures differ, by a part of a pixel's worth.
MOST_AT_AN_EDGE = 80
MOST_ON_AVERAGE = 0.5
DOT = "Circle|x: 20|y: 30|r: 8|color: linear-gradient(red, blue)|border: 2"
GLIDE = "Move|start: 1|end: 21|dx: 13"
each_example = pytest.mark.parametrize("name", shipped_files("animation", ".txt"))


def film(lines):
    loaded = read_animation(f"size: 60, 60|speed: 30|duration: 40|{lines}".replace("|", "\n"))
    assert not loaded.warnings
    return loaded.value


class Player:
    def __init__(self, animation, zoom=1, is_playing=True):
        self.renderer = AnimationRenderer(animation)
        size = QSize(*(int(side * zoom) for side in animation.size))
        self.view = size, QTransform.fromScale(zoom, zoom)
        self.stage = StageImage(self.renderer, *self.view)
        self.stage.is_playing = is_playing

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
def test_a_film_that_is_not_playing_is_exact_but_for_rounding(qapp, name):
    animation = read_animation(shipped_text("animation", name)).value
    player = Player(animation, 0.75, is_playing=False)
    for frame in (1, 2, 30, 31, 90, 5, animation.frames):
        assert player.worst(min(frame, animation.frames)) <= ROUNDING


@each_example
def test_a_playing_film_differs_only_a_little(qapp, name):
    animation = read_animation(shipped_text("animation", name)).value
    player = Player(animation)
    difference = player.difference(*(1 + animation.frames * part // 5 for part in range(4)))
    assert max(ImageStat.Stat(difference).mean) <= MOST_ON_AVERAGE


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
def test_a_moving_figure_is_drawn_in_its_place_from_an_image(qapp, lines, zoom):
    player = Player(film(lines), zoom)
    player.show(1, 2)
    assert ROUNDING < max(player.worst(frame) for frame in range(3, 21)) <= MOST_AT_AN_EDGE


@pytest.mark.parametrize("width", [0.5, 1, 2.5])
def test_a_slow_line_neither_judders_nor_twinkles(qapp, width):
    flagpole = f"Path|d: M20.2 10 h9 v5 H{20.2 + width} v35 h-{width} Z|color: black"
    player = Player(film(f"{flagpole}|Move|start: 1|end: 40|dx: 1.95"))
    player.show(1, 2)
    inks, middles = [], []
    for frame in range(3, 40):
        picture = player.show(frame)
        row = [1 - picture.getpixel((x, 30))[0] / 255 for x in range(60)]
        inks.append(sum(row))
        middles.append(sum(x * ink for x, ink in enumerate(row)) / sum(row))
        assert sum(ink > 0.15 for ink in row) <= width + 2
    assert player.stage.cache.size_in_bytes > 4 * 60 * 60
    assert inks == pytest.approx([width] * len(inks), abs=0.03)
    # It moves 0.05 a frame. Even from its outline, the middle of a thin line goes unevenly.
    assert all(0 < after - before < 0.11 for before, after in pairwise(middles))


@pytest.mark.parametrize(
    "lines",
    [
        f"Text|text: Hi|size: 12|{GLIDE}",
        f"Group|name: g|{GLIDE}|Text|text: Hi|size: 12|in: g",
        f"{DOT}|Tint|start: 1|end: 21|color: green",
        f"{DOT}|Draw|start: 1|end: 21",
        f"{DOT}|Jump|start: 3|x: 25.3|Jump|start: 5|x: 30.6",
    ],
)
def test_text_and_what_changes_its_look_or_only_jumps_stay_exact(qapp, lines):
    player = Player(film(lines))
    assert max(player.worst(frame) for frame in range(1, 9)) == 0


def test_a_figure_is_exact_once_it_rests(qapp):
    player = Player(film(f"{DOT}|{GLIDE}"))
    assert player.worst(18, 19, 20, 21) > 0
    assert player.worst(22) == 0


def test_still_figures_follow_a_camera_that_moves_and_rests(qapp):
    player = Player(film(f"Camera|Move|start: 4|end: 7|dx: 9|{DOT}"), is_playing=False)
    for frame in range(1, 12):
        player.stage.invalidate([0])
        assert player.worst(frame) <= ROUNDING


def test_a_film_that_is_painted_once_keeps_nothing(qapp):
    player = Player(film(f"{DOT}|{GLIDE}|{DOT}"))
    player.show(5)
    assert player.stage.cache.size_in_bytes == 0


@pytest.mark.parametrize("most_bytes", [0, 20_000, 40_000])
def test_what_does_not_fit_is_painted_afresh(qapp, monkeypatch, most_bytes):
    monkeypatch.setattr(image_cache, "MOST_BYTES", most_bytes)
    player = Player(film(f"{DOT}|{GLIDE}|Scale|start: 1|end: 21|factor: 3|Rect|x: 40|y: 2"))
    assert max(player.worst(frame) for frame in range(1, 21)) <= MOST_AT_AN_EDGE
    assert most_bytes / 2 <= player.stage.cache.size_in_bytes <= most_bytes
