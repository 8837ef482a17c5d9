import random

import pytest

from funfair.models.export.frame_rate import Resampling


def shown(frames, film_fps, file_fps):
    resampling = Resampling.between(frames, film_fps, file_fps)
    return [resampling.frame_of(picture) for picture in range(resampling.pictures)]


@pytest.mark.parametrize(
    ("frames", "film_fps", "file_fps", "expected"),
    [
        (4, 29.97, 29.97, [0, 1, 2, 3]),
        (8, 30, 15, [0, 2, 4, 7]),
        (9, 29.97, 9.99, [0, 3, 8]),
        (6, 30, 20, [0, 1, 3, 5]),
        (2, 10, 30, [0, 0, 0, 1, 1, 1]),
        (3, 30, 1, [2]),
        (3, 1e12, 0.1, [2]),
    ],
)
def test_a_picture_shows_the_frame_that_is_playing(frames, film_fps, file_fps, expected):
    assert shown(frames, film_fps, file_fps) == expected


@pytest.mark.parametrize("seed", range(30))
def test_the_first_picture_from_a_frame_agrees_with_what_the_pictures_show(seed):
    chance = random.Random(seed)
    rates = (chance.randint(1, 60), chance.uniform(1, 60), chance.uniform(1, 60))
    resampling = Resampling.between(*rates)
    frames = shown(*rates)
    for frame in range(resampling.frames + 2):
        assert resampling.first_picture_from(frame) == sum(other < frame for other in frames)
