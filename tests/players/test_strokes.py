"""Pens, drawing, erasing and morphs, played in every player beside our own frames."""

import pytest
from player_films import assert_plays_the_same, film_of
from players import PLAYERS, schema_faults
from stroke_films import FILMS

from funfair.app import export_animation

FRAMES = [1, 4, 9, 13, 18, 22, 27, 33, 40]


@pytest.mark.parametrize("player", PLAYERS)
@pytest.mark.parametrize("name", FILMS)
def test_a_film(page, player, name, tmp_path):
    frames = FRAMES if "start:" in FILMS[name] else [1]
    assert_plays_the_same(page, player, film_of(FILMS[name]), tmp_path, frames)


@pytest.mark.parametrize("player", PLAYERS)
@pytest.mark.parametrize("name", ["dashed lines are drawn and rubbed out", "a chain of morphs"])
def test_a_range_is_right_without_what_it_does_not_show(page, player, name, tmp_path):
    animation = film_of(FILMS[name])
    assert_plays_the_same(page, player, animation, tmp_path, [21, 26, 30], frames=(21, 30))


@pytest.mark.parametrize("player", PLAYERS)
def test_a_spinner_is_right_after_many_turns(page, player, tmp_path):
    animation = film_of(FILMS["a spinner"], frames=1200)
    assert_plays_the_same(page, player, animation, tmp_path, [601, 602, 606, 1189, 1200])


@pytest.mark.parametrize("name", FILMS)
def test_lottie_fits_the_schema(name, tmp_path, qapp):
    export_animation(film_of(FILMS[name]), tmp_path / "a.json")
    assert schema_faults(tmp_path / "a.json") == []
