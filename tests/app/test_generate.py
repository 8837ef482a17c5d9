import pytest
from make_gravity_replays import one_key_wins

from funfair.app.cli import main
from funfair.app.documents import open_document
from funfair.models.gravity.generator.generator import generate


def made(tmp_path, game, seed, *options):
    out = tmp_path / "level.txt"
    assert main(["generate", game, str(out), "--seed", str(seed), *options]) == 0
    return open_document(out)


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
@pytest.mark.parametrize("game", ["gravity", "crab", "noisettes"])
def test_a_new_level_is_clean_and_its_replay_wins_it(tmp_path, game, difficulty):
    replay = tmp_path / "win.replay"
    level = made(tmp_path, game, 3, "--difficulty", difficulty, "--replay", str(replay))
    win = open_document(replay).value
    assert level.warnings == () and win.play().status == "won"
    assert win.levels[0].identity() == level.value.identity()


@pytest.mark.every_version
@pytest.mark.parametrize(
    ("game", "identity"), [("gravity", "cf58154e1f108aed"), ("crab", "ee103734fa84ea61")]
)
def test_a_seed_gives_the_same_level_everywhere(tmp_path, game, identity):
    """Friends count on it. A change to a generator, or to its prover, may break this."""
    assert made(tmp_path, game, 7, "--difficulty", "easy").value.identity() == identity
    assert made(tmp_path, game, 8, "--difficulty", "easy").value.identity() != identity


@pytest.mark.parametrize("seed", range(3))
def test_no_gravity_level_falls_to_one_held_key(seed):
    assert one_key_wins(generate(seed, "medium").levels[0], 60) == []


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["gravty", "out.txt"], "did you mean 'gravity'"),
        (["get-home", "out.txt"], "not a game that has levels"),
        (["crab", "film.txt"], "would replace the animation"),
        (["crab", "out.txt", "--replay", "out.txt"], "can't be one file"),
    ],
)
def test_a_wrong_call_writes_nothing(tmp_path, monkeypatch, capsys, arguments, said):
    monkeypatch.chdir(tmp_path)
    film = "frames: 9\nspeed: 9\nCircle\nr: 5\n"
    (tmp_path / "film.txt").write_text(film)
    assert main(["generate", *arguments, "--seed", "1"]) == 2
    assert said in capsys.readouterr().err
    assert not (tmp_path / "out.txt").exists() and (tmp_path / "film.txt").read_text() == film
