from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from random_animations import FRAMES, animations

from funfair.models.animation.playback import ChangeIndex, Playback


@pytest.mark.parametrize("looping", [False, True])
@pytest.mark.parametrize(("fps", "rate"), [(10, 1), (24, 0.25), (1000, 4)])
def test_uneven_ticks_never_drift(fps, rate, looping):
    frames = 7 if looping else 10_000_000
    playback, random, milliseconds = Playback(frames, fps, rate, looping), Random(1), 0
    for _ in range(20_000):
        tick = random.randrange(1, 40)
        milliseconds += tick
        playback.advance(tick / 1000)
        assert playback.frame == milliseconds * int(fps * rate) // 1000 % frames + 1


def test_laps_add_no_time():
    playback = Playback(2, 1, looping=True)
    for _ in range(2000):
        playback.advance(2)
    playback.advance(0.999)
    assert playback.frame == 1


def test_the_last_frame_gets_its_full_time_and_then_rests():
    playback = Playback(3, 10)
    playback.advance(0.29)
    assert (playback.frame, playback.finished) == (3, False)
    playback.advance(60.15)
    assert (playback.frame, playback.finished) == (3, True)
    playback.looping = True
    playback.advance(0.01)
    assert (playback.frame, playback.finished) == (1, False)


@pytest.mark.parametrize(("asked", "reached"), [(-4, 1), (2, 2), (99, 3)])
def test_seeking_stops_at_the_ends(asked, reached):
    playback = Playback(3, 10)
    playback.seek(asked)
    assert (playback.frame, playback.finished) == (reached, False)


@given(animations, st.lists(st.integers(1, FRAMES), min_size=1))
def test_redrawing_only_what_the_index_names_keeps_the_picture_right(animation, seeks):
    index, shown = ChangeIndex(animation), animation.state_at(1)
    for frame in seeks:
        for track in index.move_to(frame):
            owner = index.owners[track]
            shown[owner] = animation.state_at(frame)[owner]
        assert shown == animation.state_at(frame)
        for resting in range(frame, min(index.next_change() or FRAMES + 1, FRAMES + 1)):
            assert animation.state_at(resting) == shown
            assert not index.move_to(resting)
