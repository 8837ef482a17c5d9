from pathlib import Path
from random import Random

import pytest
from attrs import evolve

from funfair.app.documents import open_document
from funfair.models.gravity.catalogue import shipped_replay
from funfair.models.realtime.inputs import Inputs
from funfair.models.realtime.timeline import Timeline

STORED = sorted((Path(__file__).parents[2] / "fixtures" / "v1").glob("*.replay"))


class GiveUpError(Exception):
    pass


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.name)
def test_any_moment_is_as_it_was_when_played_straight_through(path):
    replay = open_document(path).value
    ticks = Random(1).choices(range(replay.inputs.ticks), k=8)
    game, states = replay.start(), {}
    for control in replay.inputs:
        if game.tick in ticks:
            states[game.tick] = game.report()
        game.step(control)
    timeline = Timeline(replay)
    assert timeline.prepare(lambda _: None).report() == game.report()
    for tick in ticks * 2:
        assert timeline.game_at(tick).report() == states[tick]


def test_preparing_goes_on_from_where_it_was_given_up():
    timeline, shares = Timeline(shipped_replay(9)), []

    def give_up_half_way(share):
        if share > 0.5:
            raise GiveUpError

    with pytest.raises(GiveUpError):
        timeline.prepare(give_up_half_way)
    assert timeline.is_ready_for(timeline.length // 3) and not timeline.is_ready_for(
        timeline.length
    )
    assert timeline.prepare(shares.append).status == "won"
    assert 0.2 < shares[0] <= 0.5


def test_inputs_that_outlast_the_game_are_cut():
    won = shipped_replay(0)
    timeline = Timeline(evolve(won.rewound(), inputs=Inputs((*won.inputs.runs, ("N", 500)))))
    timeline.prepare(lambda _: None)
    assert timeline.length == timeline.game_at(10**6).tick == won.inputs.ticks
