import json
import math
from itertools import count

import pytest

from funfair.app.cli import main
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Door, Orb, Start, Switch, Teleporter
from funfair.models.gravity.obstacles.solids import BreakableWall, Spike, Wall
from funfair.models.gravity.replay import recorded
from funfair.models.gravity.solver.player_model import SLIP_TICKS, run_trials
from funfair.models.gravity.solver.prover import SealedError, prove
from funfair.models.gravity.solver.search import SHORTEST_HOLD
from funfair.models.gravity.world import World
from funfair.models.level.medals import medal_times

ACROSS = {"x": 400, "y": 0, "width": 2, "height": 600}
GATES = (Teleporter(x=200, y=500), Teleporter(x=600, y=500))


def level(*items, **header):
    return GravityLevel(items=(Start(x=300, y=60), Orb(x=740, y=60), *items), **header)


def saved(tmp_path, text, name="level.txt"):
    (tmp_path / name).write_text(text)
    return str(tmp_path / name)


@pytest.mark.parametrize(
    "items",
    [
        (Door(**ACROSS), Switch(x=60, y=540)),
        (Wall(**ACROSS), *GATES),
        (BreakableWall(**ACROSS, strength=480),),
        (
            Spike(x=300, y=250, width=400, height=20, spin=60),
            Wall(x=450, y=0, width=20, height=150),
        ),
    ],
)
def test_it_finds_keys_that_win_at_a_human_pace(items):
    keys = prove(level(*items), math.inf)
    assert recorded(level(*items), keys).result == "won"
    assert min(ticks for _, ticks in keys.runs[:-1]) >= SHORTEST_HOLD


@pytest.mark.parametrize(
    "items",
    [
        (Wall(**ACROSS),),
        (Spike(**ACROSS),),
        (Door(**ACROSS), Switch(x=600, y=540)),
        (Wall(x=400, y=0, height=295), Wall(x=400, y=305, height=295)),
    ],
)
def test_it_knows_a_sealed_orb(items):
    with pytest.raises(SealedError):
        prove(level(*items))


def test_a_gap_as_wide_as_the_ball_is_not_called_sealed():
    narrow = level(Wall(x=400, y=0, height=45), Wall(x=400, y=75, height=525))
    assert recorded(narrow, prove(narrow)).result == "won"


def test_it_gives_up_when_its_time_is_spent_and_says_how_far_it_is():
    shares = []
    assert prove(level(gravity=0), 10, shares.append, clock=count().__next__) is None
    assert shares == pytest.approx([n / 10 for n in range(1, 10)])


def test_the_unsteady_player_slips_and_still_wins():
    grid = level(Wall(x=400, y=0, width=20, height=250))
    trials = run_trials(grid, prove(grid))
    assert len(set(trials.wins)) >= 6
    for win in trials.wins:
        assert recorded(grid, win).result == "won"
        assert min(ticks for _, ticks in win.runs[:-1]) >= 2 * SLIP_TICKS
    gold, silver, bronze = medal_times(trials.typical_seconds)
    assert trials.typical_seconds < gold < silver < bronze


def test_solve_and_inspect_agree(tmp_path, capsys):
    path, replay = saved(tmp_path, level(Wall(**ACROSS), *GATES).to_text()), str(tmp_path / "r")
    assert main(["solve", path, "--json", "--replay", replay]) == 0
    keys = json.loads(capsys.readouterr().out)["keys"]
    for arguments in ([path, "--keys", keys + " N*99"], [replay]):
        assert main(["inspect", *arguments]) == 0
        assert json.loads(capsys.readouterr().out)["status"] == "won"


@pytest.mark.parametrize(
    ("unwinnable", "reason"), [(level(Wall(**ACROSS)), "impossible"), (level(gravity=0), "timeout")]
)
def test_solve_tells_sealed_from_out_of_time(tmp_path, capsys, unwinnable, reason):
    seconds = "60" if reason == "impossible" else "0.2"
    assert (
        main(["solve", saved(tmp_path, unwinnable.to_text()), "--json", "--seconds", seconds]) == 1
    )
    answer = json.loads(capsys.readouterr().out)
    assert (answer["keys"], answer["reason"]) == (None, reason)


@pytest.mark.parametrize(
    ("blocks", "status", "said"),
    [
        ("Orb", 1, ":1: error: the level has no Start"),
        ("Start|x: 50|y: 50", 1, "error: the level has no Orb"),
        ("Orb|Start|x: 50|y: 50|Wall|y: 30", 1, ":3: error: the ball starts inside a Wall"),
        ("Orb|Start|x: 5|y: 50", 1, ":3: error: the ball starts outside the world"),
        ("Orb|Start|x: 50|y: 50|Door|x: 300", 0, ":6: warning: this door has no switch"),
        ("Orb|Start|x: 50|y: 50||Wal|x: 40", 0, ":7: warning: unknown block 'Wal'"),
        ("maxSpeed: 30001|Orb|Start|x: 50|y: 50", 0, ":2: warning: bad value for 'maxSpeed'"),
        ("version: 2|Orb", 1, ":2: error: this file needs a newer Funfair"),
    ],
)
def test_check_names_the_line(tmp_path, capsys, blocks, status, said):
    path = saved(tmp_path, "game: gravity\n" + blocks.replace("|", "\n"))
    assert main(["check", path]) == status
    assert said in capsys.readouterr().err


def test_a_replay_whose_level_was_changed_is_not_passed_off_as_right(tmp_path, capsys):
    text = recorded(level(), prove(level())).to_text().replace("gravity: 400", "gravity: 399")
    assert main(["inspect", saved(tmp_path, text)]) == 1
    assert "doesn't end as recorded" in capsys.readouterr().err


@pytest.mark.parametrize("search", ["prove", "trials"])
def test_a_search_can_be_stopped_after_any_tick(search, monkeypatch):
    """One tick beside a huge pinwheel takes milliseconds, so no run of them may go unwatched."""
    unwatched, step = [0], World.step
    route = prove(level(), 10)

    def counted_step(game, control):
        unwatched[-1] += 1
        return step(game, control)

    def look():
        unwatched.append(0)
        return 0

    monkeypatch.setattr(World, "step", counted_step)
    if search == "prove":
        prove(level(), 10, clock=look)
    else:
        run_trials(level(), route, look)
    assert max(unwatched) == 1
