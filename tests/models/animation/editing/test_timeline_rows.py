"""The timeline's lanes, folds, dots and snapping."""

from itertools import pairwise
from random import Random

import pytest
from patching import film

from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.selection import ElementFinder
from funfair.models.animation.editing.timeline.bars import Bar, FilmBars
from funfair.models.animation.editing.timeline.finding import found_again
from funfair.models.animation.editing.timeline.folds import Folds
from funfair.models.animation.editing.timeline.lanes import clusters_of, lanes_of, property_of
from funfair.models.animation.editing.timeline.snapping import boundaries_of, snaps_near
from funfair.models.animation.effects.catalogue import EFFECTS
from funfair.models.animation.effects.motions import Motion

SCENES = "Scene|duration: 20|Camera|Show: 5|Scene|duration: 40|Group|name: g|Rect|in: g|Camera"
SCENES = film(SCENES.replace("Show: 5", "Jump|start: 5|x: 1") + "|Jump|start: 2|x: 1" * 2)


def bars_of(text):
    return FilmBars(Script(text).animation)


@pytest.mark.parametrize("seed", range(30))
def test_every_effect_has_a_place_of_its_own_in_a_lane_and_one_in_a_cluster(seed):
    chance = Random(seed)
    effects = []
    for kind in chance.choices(list(EFFECTS), k=chance.randint(1, 20)):
        keys = {"duration": chance.randint(0, 20)} if issubclass(kind, Motion) else {}
        effects.append(kind(start=chance.randint(1, 60), **keys))
    lanes, clusters = lanes_of(effects), clusters_of(effects)
    everything = list(range(len(effects)))
    assert sorted(number for lane in lanes for number in lane.numbers) == everything
    assert sorted(number for cluster in clusters for number in cluster) == everything
    for lane in lanes:
        assert {property_of(effects[number]) for number in lane.numbers} == {lane.changes}
        for before, after in pairwise(effects[number] for number in lane.numbers):
            assert before.finish <= after.first_frame != before.first_frame
    for before, after in pairwise(clusters):
        assert max(effects[number].finish for number in before) <= effects[after[0]].first_frame


def test_contents_leave_out_an_elements_own_effects():
    text = "Scene|Group|name: g|Show: 2|Group|name: h|in: g|delay: 3|Show: 9|Rect|in: h|Hide: 20"
    bars = bars_of(film(text + "|Copy|of: h|count: 2|stepDelay: 5|Show: 4"))
    spans = [bars.contents(index) for index in range(5)]
    assert [span and span[:2] for span in spans] == [(2, 28), (9, 23), (23, 23), None, (9, 28)]
    assert [bars.has_own_bar(index) for index in range(5)] == [False, True, True, False, True]


def test_the_playheads_scene_and_the_selection_open_rows_unless_they_were_folded():
    tree = Script(SCENES).tree
    folds = Folds(scene=0)
    folds.reveal(tree, 4)
    folds.open_if_crowded(tree, 1)
    folds.open_if_crowded(tree, 5)
    assert folds.unfolded() == {0, 2, 3, 5}
    folds.close_for_selection()
    folds.set_unfolded([0, 5], unfolded=False)
    folds.open_if_crowded(tree, 5)
    assert folds.unfolded() == {3}
    folds.enter_scene(2)
    folds.enter_scene(0)
    assert folds.unfolded() == {0, 3}


def test_folds_and_bars_follow_elements_that_have_no_name_and_look_alike():
    old = bars_of(SCENES)
    new = bars_of(SCENES.replace("Scene\n", "Circle\nScene\n", 1) + "\nJump\nstart: 9\ny: 1")
    folds = Folds(scene=2)
    folds.set_unfolded([1], unfolded=True)
    folds.open_if_crowded(old.film.tree, 5)
    folds.follow_edit(ElementFinder(new.film.tree, old.film.tree))
    assert folds.unfolded() == {2, 3, 6}
    assert found_again([Bar(1, 0), Bar(5, 0)], old, new) == {Bar(2, 0), Bar(6, 0)}
    group = bars_of(film("Group|name: g|Rect|in: g|Hide: 5"))
    assert found_again([Bar(0), Bar(1, 0)], group, group) == {Bar(0), Bar(1, 0)}
    assert not found_again([Bar(0), Bar(1, 0)], group, bars_of(film("Group|name: g")))


def test_either_end_snaps_to_the_nearest_frame_within_reach():
    targets = boundaries_of(Script(SCENES).animation)
    assert targets == [1, 21, 61]
    assert snaps_near(8.2, [12, 54], targets, reach=2) == [(9, 21), (7, 61)]
    assert snaps_near(20, [12, 54], targets, reach=2) == []
