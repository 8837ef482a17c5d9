import random

import pytest

from funfair.models.animation.values.asked_times import frame_asked, frames_asked, split_range
from funfair.models.documents.formats import WrongCallError


@pytest.mark.parametrize(
    ("time", "frame"),
    [(7, 7), ("7", 7), ("0s", 1), ("10s", 101), ("1.5 S", 16), ("500ms", 6), ("20s", 200)],
)
def test_a_moment_is_as_in_a_file_and_the_end_is_the_last_frame(time, frame):
    assert frame_asked(time, 200, 10) == frame


@pytest.mark.parametrize(
    ("time", "words"),
    [
        (0, "no frame 0"),
        ("201", "the frames are 1 to 200"),
        ("20.1s", "20.1s is past the end, which is at 20s"),
        *((text, "neither a frame") for text in ("", "1.5", "-1s", "nans", "1e99s", "2m", "next")),
    ],
)
def test_a_bad_moment_is_explained(time, words):
    with pytest.raises(WrongCallError, match=words):
        frame_asked(time, 200, 10)


@pytest.mark.parametrize("text", ["7s-13s", "71-130", "71–13s", "7000ms - 130"])
def test_the_ends_of_a_range_may_be_mixed(text):
    assert frames_asked(*split_range(text), 200, 10) == (71, 130)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("7s", "not a range"),
        ("7s-", "not a range"),
        ("1-2-3", "not a range"),
        ("a-3", "'a' is neither"),
        ("7s-7s", "no frame between 7s and 7s"),
        ("20s-20s", "no frame between"),
        ("9s-7s", "comes after"),
        ("0s-21s", "past the end"),
    ],
)
def test_a_bad_range_is_explained(text, words):
    with pytest.raises(WrongCallError, match=words):
        frames_asked(*split_range(text), 200, 10)


def test_two_ranges_that_meet_hold_each_frame_once():
    chance = random.Random(1)
    for _ in range(200):
        fps = chance.choice([10, 12.5, 24, 29.97, 60])
        frames = round(20 * fps)
        cut = f"{chance.uniform(1, 19):.2f}s"
        first, before_cut = frames_asked("0s", cut, frames, fps)
        after_cut, last = frames_asked(cut, "20s", frames, fps)
        assert (first, before_cut + 1, last) == (1, after_cut, frames)
        assert after_cut == frame_asked(cut, frames, fps)
