from funfair.models.animation.editing.kept_place import KeptPlace


def test_a_place_is_wanted_again_until_the_user_moves_or_it_is_forgotten():
    place = KeptPlace()
    assert place.wanted(0) == 0
    place.keep(70, forced=10)
    assert (place.wanted(10), place.wanted(11)) == (70, 11)
    place.forget()
    assert place.wanted(10) == 10
