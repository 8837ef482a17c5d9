import pytest

from funfair.models.geometry import Box
from funfair.models.gravity.obstacles.devices import Orb, Start
from funfair.models.gravity.obstacles.solids import Wall
from funfair.models.level.arranging import dragged_turn, knob_of, turned
from funfair.models.level.handles import bounds, holds, moved, picked, pulled, spanning
from funfair.models.level.items import Frame

WALL = Wall(x=100, y=100, width=80, height=20)


def test_the_knob_turns_a_box_about_its_centre():
    assert knob_of([WALL], 30, Box(0, 0, 800, 600)) == ((140, 100), (140, 70))
    frame = turned([WALL], dragged_turn([WALL], (140, 70), (300, 112), snap=True))[0].frame()
    box = bounds(frame)
    assert (box.left, box.top, box.right, box.bottom) == pytest.approx((130, 70, 150, 150))
    assert holds(frame, (140, 145), 0) and not holds(frame, (175, 110), 0)


def test_a_pulled_side_leaves_the_far_one():
    assert pulled(WALL, (-1, 0), (60, 300), snap=True) == Wall(x=60, y=100, width=120, height=20)


def test_a_disc_keeps_its_centre_and_a_legal_size():
    ball = Start(x=100, y=100)
    assert spanning(ball, (100, 100), (130, 140), snap=False) == Start(x=100, y=100, r=50)
    assert pulled(ball, (1, 0), (5000, 100), snap=False) == ball


def test_an_item_of_fixed_size_follows_the_drag():
    assert spanning(Orb(), (0, 0), (52, 68), snap=True) == Orb(x=50, y=70)


def test_a_move_stays_within_what_a_file_holds():
    assert moved(Orb(), 5e6, 0.126) == Orb(x=1_000_000, y=0.13)


def test_a_finger_picks_the_nearest_thin_frame_before_a_wide_one():
    frames = {0: Frame(100, 100, 400, 400), 1: Frame(100, 100, 300, 4), 2: Frame(100, 110, 50, 4)}
    by_finger = [picked(frames, (100, y), 1, 40) for y in (79, 81, 101, 108, 129, 131, 999)]
    assert by_finger == [0, 1, 1, 2, 2, 0, None]
    assert [picked(frames, (100, y), 1, 0) for y in (81, 101, 108)] == [0, 1, 2]
