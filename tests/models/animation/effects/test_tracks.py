from funfair.models.animation.effects.tracks import Track


def test_a_later_change_takes_over_from_where_the_earlier_has_got_to():
    track = Track("x", 0)
    track.add(2, 12, 100, float)
    track.add(7, 9, 0, float)
    assert [track.at(frame) for frame in (1, 2, 3, 7, 8, 9, 12)] == [0, 0, 10, 50, 25, 0, 0]
    assert [frame for frame in range(14) if track.is_changing(frame)] == list(range(2, 9))


def test_colours_blend_in_whole_parts():
    track = Track("color", (0, 0, 0))
    track.add(1, 4, (10, 20, 255), float)
    assert track.at(2) == (3, 7, 85)
