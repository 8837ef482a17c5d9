"""Still SVGs of pens, drawing, erasing and morphs, as resvg draws them, beside our own frames."""

import pytest
from player_films import differ_only_at_edges, film_of, still_picture
from players import our_picture
from stroke_films import FILMS

from funfair.app import export_animation


@pytest.mark.parametrize("name", FILMS)
def test_a_still_looks_like_its_frame(name, tmp_path, qapp):
    animation = film_of(FILMS[name])
    for frame in (9, 18, 27):
        export_animation(animation, tmp_path / "a.svg", frames=(frame, frame), animate=True)
        svg = (tmp_path / "a.svg").read_text()
        assert "<animate" not in svg and "pathLength" not in svg
        assert differ_only_at_edges(our_picture(animation, frame, (200, 160)), still_picture(svg))
