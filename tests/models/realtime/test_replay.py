import pytest
from attrs import evolve
from checked_replays import read_checked
from get_home_player import winning_inputs
from hypothesis import given
from hypothesis import strategies as st

from funfair.models.get_home.formats import GetHomeReplay
from funfair.models.realtime.inputs import Inputs, InputsValue
from funfair.models.realtime.replay import Recording
from funfair.models.text.problems import ReadError
from funfair.models.text.values import BadValueError

START = GetHomeReplay(seed=5, mode="journey", round=12, rules=1)
ARROWS = InputsValue("[NUD]", "U*3")
runs = st.lists(st.tuples(st.sampled_from("NUDLR12"), st.integers(1, 40)), min_size=1)


def record(inputs, start=START):
    recording = Recording(start)
    for control in inputs:
        recording.step(control)
    return recording


def won():
    return record(winning_inputs(START.start().layout)).replay()


def test_inputs_are_read_loosely_and_written_plainly():
    inputs = ARROWS.parse("u  U * 2 d*0 N*2")
    assert (str(inputs), "".join(inputs), inputs.ticks) == ("U*3 N*2", "UUUNN", 5)


@pytest.mark.parametrize("text", ["X*2", "U*", "*3", "U*-1", "U*1.5", "U*2*3"])
def test_bad_inputs_are_named(text):
    with pytest.raises(BadValueError, match="not an input such as"):
        ARROWS.parse(text)


@given(runs)
def test_any_game_survives_being_written_and_read(runs):
    recording = record(Inputs.of(runs))
    loaded = read_checked(GetHomeReplay, recording.replay().to_text())
    assert loaded.value == recording.replay() and not loaded.warnings
    assert loaded.value.play().report() == recording.game.report()


def test_a_recording_can_be_carried_on():
    assert record("NDD", record("UNN").replay()).replay() == record("UNNNDD").replay()


def test_carrying_on_drops_inputs_that_came_after_the_end():
    overlong = evolve(START, inputs=Inputs((("N", 5000),)))
    replay = Recording(overlong).replay()
    assert replay.mismatch(replay.play()) is None


def test_rewinding_keeps_only_the_start():
    assert won().rewound() == START


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"result": "lost"}, "recorded as lost, but ends as won"),
        ({"ending": "00000000"}, "last state"),
        ({"seed": 6}, "doesn't end as recorded"),
        ({"version": 2}, "newer Funfair"),
        ({"rules": 3}, "newer Funfair"),
    ],
)
def test_an_altered_replay_is_refused(change, message):
    with pytest.raises(ReadError, match=message):
        read_checked(GetHomeReplay, evolve(won(), **change).to_text())


@pytest.mark.parametrize(
    ("line", "message"),
    [("", "no usable"), ("inputs: X", "no usable"), ("inputs: N*1000001", "limit")],
)
def test_a_replay_needs_usable_inputs(line, message):
    with pytest.raises(ReadError, match=message):
        GetHomeReplay.read(f"replay: get-home\n{line}\n")
