"""Clips, played in every player beside our own frames. Each film holds several cases."""

import pytest
from clip_films import FILMS, FRAMES, film_named
from player_films import assert_plays_the_same
from players import PLAYERS, schema_faults

from funfair.app import export_animation


@pytest.mark.parametrize("player", PLAYERS)
@pytest.mark.parametrize("name", FILMS)
def test_clips_play_as_on_the_stage(page, player, name, folder):
    assert_plays_the_same(page, player, film_named(name, folder), folder, FRAMES)


@pytest.mark.parametrize(("player", "once"), [*((name, False) for name in PLAYERS), ("svg", True)])
def test_a_range_of_a_long_loop_at_a_scale(page, player, once, folder):
    options = {"frames": (12, 900), "scale": 1.5, "once": once}
    looked_at = [12, 27, 45, 46, 70, 333, 899, 900]
    animation = film_named("copies", folder, 1000)
    assert_plays_the_same(page, player, animation, folder, looked_at, **options)


@pytest.mark.parametrize("name", FILMS)
def test_clips_fit_the_schema(name, folder, qapp):
    export_animation(film_named(name, folder), folder / "a.json")
    assert schema_faults(folder / "a.json") == []
