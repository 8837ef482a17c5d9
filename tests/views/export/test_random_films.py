"""Seeded films: what culling keeps of some frames draws each of them as the stage does."""

import os
import random

import pytest
from player_films import differ_only_at_edges, still_picture
from players import our_picture
from random_animations import RandomFilm, RandomStory

from funfair.app import load_animation_from_string
from funfair.models.animation.vector.film import VectorFilm
from funfair.models.animation.vector.lottie import lottie_of
from funfair.models.animation.vector.node_order import holders_first
from funfair.models.animation.vector.svg import svg_of
from funfair.views.animation.artwork import QtArtwork

pytestmark = pytest.mark.usefixtures("qapp")

SEEDS = range(int(os.environ.get("FUNFAIR_FUZZ_SEEDS", "25")))
PROBES = 12


def vectors_of(animation, first, last):
    artwork = QtArtwork()
    return VectorFilm(
        animation=animation, artwork=artwork, first=first, last=last, size=animation.size
    )


def picture_of_what_is_kept(film, frame):
    film.first = frame
    film.last = frame
    return still_picture(svg_of(film))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("kind", [RandomFilm, RandomStory])
def test_nothing_that_shows_is_lost(kind, seed):
    animation = load_animation_from_string(kind(seed).text()).value
    first = 1 + seed % 16
    last = first + seed % 9
    assert lottie_of(vectors_of(animation, first, last))["layers"]
    film = vectors_of(animation, first, last)
    for frame in range(first, last + 1):
        ours = our_picture(animation, frame, animation.size)
        assert differ_only_at_edges(ours, picture_of_what_is_kept(film, frame)), frame


def film_of_probes(seed):
    """Return a film of rectangles that jump about a grid, and of specks in the grid's cells."""
    chance = random.Random(seed)

    def cell(least, most):
        return 20 * chance.randint(least, most)

    def jump():
        return f"Jump|start: {chance.randint(1, 9)}|x: {cell(-1, 2)}"

    def clip():
        return chance.choice(["", "clip: w0", "clip: w1", "clip: ring", "clip: g0"])

    blocks = ["frames: 9|speed: 10|size: 100, 100"]
    blocks.append("Path|name: ring|template: yes|fillRule: evenodd")
    blocks.append(f"d: M 0 0 H 80 V 80 H 0 Z M 20 20 H 60 V 60 H 20 Z|{jump()}")
    blocks.append(f"Group|name: g0|template: yes|{jump()}")
    for number, more in enumerate(["", "clip: ring"]):
        size = f"y: {cell(0, 2)}|width: {cell(2, 4)}|height: {cell(2, 4)}"
        blocks.append(f"Rect|name: w{number}|in: g0|{more}|{size}|{jump()}")
    blocks.append(f"Group|name: g1|{clip()}|{jump()}")
    for number in range(PROBES):
        place = f"x: {cell(0, 4) + 8}|y: {cell(0, 4) + 8}|width: 4|height: 4"
        blocks.append(f"Rect|in: g1|{place}|color: {number + 1}, 0, 0|{clip()}")
    blocks.append(f"Copy|of: g1|y: {cell(-2, 2)}|delay: {chance.randint(-4, 4)}|{clip()}")
    window = chance.choice(["", "clip: w0"])
    blocks.append(f"Rect|y: {cell(0, 3)}|width: 60|height: 40|color: white|{window}|{jump()}")
    return "\n".join(blocks).replace("|", "\n")


@pytest.mark.parametrize("seed", SEEDS)
def test_exactly_the_specks_that_show_are_kept(seed):
    loaded = load_animation_from_string(film_of_probes(seed))
    assert not loaded.warnings
    shown = set()
    for frame in range(3, 7):
        colors = our_picture(loaded.value, frame, (100, 100)).getcolors()
        shown |= {red for _, (red, _, _) in colors if red <= PROBES}
    nodes = holders_first(vectors_of(loaded.value, 3, 6).roots)
    kept = {node.shape.color[0] for node in nodes if node.shape.initial("width") == 4}
    assert kept == shown
