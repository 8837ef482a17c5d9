"""The Lottie that the manual's logo is exported as, from the window, in all four players."""

from logo_journey import animate_the_logo
from players import MOST_THAT_DIFFER, PLAYERS, differences, schema_faults
from studio_driver import opens_menus

from funfair.app import load_animation

FRAMES = [1, 8, 14, 20, 26, 40, 55, 120]


@opens_menus
def test_it_plays_the_same_in_every_lottie_player(app, page, tmp_path):
    animate_the_logo(app, tmp_path)
    film = load_animation(tmp_path / "big-top.txt").value
    lottie = tmp_path / "big-top.json"
    assert not schema_faults(lottie)
    worst = {}
    for player, (start, suffix) in PLAYERS.items():
        if suffix == ".json":
            picture = start(page, lottie, film.size, film.fps)
            worst[player] = max(differences(film, picture, FRAMES, film.size).values())
    print(worst)
    assert len(worst) == 4
    assert max(worst.values()) <= MOST_THAT_DIFFER
