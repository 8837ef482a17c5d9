import pytest

from funfair.models.noisettes.board import STEPS, SquirrelMove
from funfair.models.noisettes.catalogue import TIERS, shipped_levels, tier_for
from funfair.models.noisettes.steering import direction_onto, direction_towards
from funfair.models.play.origins import FromCampaign


@pytest.mark.parametrize("level", shipped_levels()[::12], ids=lambda level: level.name)
def test_a_drag_or_a_tap_means_only_a_legal_move(level):
    position = level.start
    for squirrel in position.squirrels:
        for way, (down, across) in STEPS.items():
            is_legal = SquirrelMove(squirrel.color, way) in position.legal_moves()
            wanted = squirrel.head[0] + down, squirrel.head[1] + across
            dragged = direction_towards(position, squirrel, squirrel.head, wanted)
            assert dragged == (way if is_legal else None)
            entered = set(squirrel.stepped(way).cells) - set(squirrel.cells)
            assert (
                way in {direction_onto(position, squirrel, cell) for cell in entered}
            ) == is_legal


def test_what_comes_next():
    first, second, *_, last = shipped_levels()
    levels = shipped_levels()
    after_first = FromCampaign(levels, levels.index(first)).next_step()
    assert (after_first.level, FromCampaign(levels, levels.index(last)).next_step()) == (
        second,
        None,
    )
    assert [tier_for(moves) for moves in (0, 7, 8, 99)] == [TIERS[0], TIERS[0], TIERS[1], TIERS[-1]]
