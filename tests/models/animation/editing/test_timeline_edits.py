"""Moving, stretching and deleting bars of the timeline. A bar in a text is a line end."""

from random import Random

import pytest
from patching import film, patched

from funfair.models.animation.editing.entrances.entering import add_entrance
from funfair.models.animation.editing.entrances.entrance import Entrance
from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.timeline import writing
from funfair.models.animation.editing.timeline.bars import Bar, FilmBars
from funfair.models.animation.editing.timeline.retiming import Grip, Retimer, Retiming

TWO = film("Rect|Move|start: 11|end: 21|x: 9|Circle|Fade|start: 2s|duration: 1s|opacity: 0")
CHAIN = film("Rect|Move|start: 11|duration: 10|x: 9|Fade|start: next|duration: 5|opacity: 0")
GROUP = film("Group|name: g|Show: 11|Rect|in: g|Hide: 21|Circle|in: g|Hide: 31")


def dragged(text, bars, step, grip=Grip.WHOLE, gripped_frame=None):
    retiming = Retiming(frozenset(Bar(*bar) for bar in bars), grip, step, gripped_frame)
    return patched(text, writing.retime, retiming)


def times(text):
    elements = Script(text).elements
    return [(it.first_frame, it.last_frame) for element in elements for it in element.effects]


def test_effects_move_together_in_their_own_units_and_stop_together():
    moved = TWO.replace("start: 11\nend: 21", "start: 16\nend: 26").replace("2s", "2.5s")
    assert dragged(TWO, [(0, 0), (1, 0)], 5) == moved
    assert times(dragged(TWO, [(0, 0), (1, 0)], -99)) == [(1, 11), (11, 21)]
    assert times(dragged(TWO, [(0, 0), (1, 0)], 99)) == [(50, 60), (60, 70)]


@pytest.mark.parametrize(
    ("grip", "gripped_frame", "step", "expected"),
    [
        (Grip.END, None, 20, [(11, 31), (31, 51)]),
        (Grip.END, 21, 5, [(11, 26), (26, 41)]),
        (Grip.END, 21, 99, [(11, 36), (36, 61)]),
        (Grip.END, None, -99, [(11, 12), (12, 13)]),
        (Grip.START, None, 10, [(21, 26), (26, 31)]),
        (Grip.START, 21, -99, [(1, 16), (16, 31)]),
    ],
)
def test_a_stretch_scales_about_the_other_end(grip, gripped_frame, step, expected):
    assert times(dragged(TWO, [(0, 0), (1, 0)], step, grip, gripped_frame)) == expected


def test_a_motion_of_no_length_is_lengthened_and_an_instant_only_moves():
    assert times(dragged(film("Rect|Move|start: 5|end: 5|x: 1"), [(0, 0)], 3, Grip.END)) == [(5, 8)]
    assert times(dragged(film("Rect|Hide: 5"), [(0, 0)], 3, Grip.END)) == [(8, 8)]


def test_a_follower_is_rewritten_only_when_it_is_dragged_away():
    later = CHAIN.replace("start: 11", "start: 14")
    assert dragged(CHAIN, [(0, 0)], 3) == dragged(CHAIN, [(0, 0), (0, 1)], 3) == later
    assert dragged(CHAIN, [(0, 1)], 3, Grip.END) == CHAIN.replace("duration: 5", "duration: 8")
    assert dragged(CHAIN, [(0, 1)], 3) == CHAIN.replace("next", "24")
    assert "next" in dragged(
        CHAIN.replace("x: 9", "x: 9\nrepeat: 3"), [(0, 0), (0, 1)], 7, Grip.END
    )


def test_a_follower_keeps_its_end_unless_it_would_be_left_no_time():
    text = CHAIN.replace("duration: 5", "end: 26")
    assert dragged(text, [(0, 0)], 2) == text.replace("start: 11", "start: 13")
    assert times(dragged(text, [(0, 0)], 9)) == [(20, 30), (30, 31)]


def test_a_group_slides_by_its_delay_which_goes_when_it_is_nothing():
    slid = dragged(GROUP, [(0,), (1, 0)], 5)
    assert slid == GROUP.replace("name: g\nShow: 11", "name: g\ndelay: 5\nShow: 16")
    assert dragged(slid, [(0,)], -5) == GROUP
    assert times(dragged(GROUP, [(0,)], -99)) == [(1, 1), (11, 11), (21, 21)]
    assert times(dragged(slid, [(1, 0)], -99))[1] == (6, 6)


def test_a_copy_slides_by_its_delay_but_not_twice_with_its_source():
    text = film("Rect|name: a|Hide: 11|Copy|of: a|name: c|Circle|in: c|Hide: 31")
    assert dragged(text, [(1,)], 4) == text.replace("c\nCircle", "c\ndelay: 4\nCircle").replace(
        "31", "35"
    )
    assert dragged(text, [(0, 0), (1,)], 4) == text.replace("11", "15").replace("31", "35")


def test_a_sound_is_moved_by_its_scenes_clock_and_deleted_with_effects():
    text = "speed: 10|Scene|duration: 2s|Scene|duration: 3s|Sound|file: a.wav|Rect|Hide: 9"
    text = text.replace("|", "\n")
    assert dragged(text, [(2,)], 5) == text.replace("a.wav", "a.wav\nstart: 0.5s")
    assert dragged(text, [(2,), (3, 0)], -5) == text
    left = Script(patched(text, writing.delete, [Bar(2), Bar(3, 0)])).elements[2:]
    assert [(element.shape.word(), element.effects) for element in left] == [("Rect", ())]


def test_a_key_is_set_on_each_motion():
    text = TWO + "\nHide: 50"
    eased = patched(text, writing.set_key, [Bar(0, 0), Bar(1, 0), Bar(1, 1)], "easing", "bounce")
    assert eased.count("easing: bounce") == 2 and not Script(eased).warnings


@pytest.mark.parametrize("entrance", Entrance)
def test_a_whole_entrance_is_deleted_once_and_slides_with_its_group(entrance):
    text = film("size: 99, 99|Group|name: g|Text|in: g|text: Hi|x: 9|y: 9")
    entered = patched(text, add_entrance, [1], entrance, 5)
    bars = FilmBars(Script(entered).animation)
    effects = [bar for index in range(len(bars.film.elements)) for bar in bars.of_effects(index)]
    left = Script(patched(entered, writing.delete, effects)).elements
    assert left == Script(text).elements
    later = [(first + 7, last + 7) for first, last in times(entered)]
    assert times(dragged(entered, [(0,)], 7)) == times(dragged(entered, effects, 7)) == later


def random_film(chance):
    lines = ["speed: 10"]
    scenes = chance.choice([0, 2, 3])
    lines += [] if scenes else ["frames: 120"]

    def time(frames):
        return chance.choice([f"{frames}", f"{frames / 10}s"])

    for scene in range(scenes + 1):
        lines += ["Scene", "duration: 12s"] if scene else []
        groups, sources = [], []
        for number in range(chance.randint(1, 5)):
            name = f"e{scene}-{number}"
            word = chance.choice(["Rect", "Rect", "Group", "Copy" if sources else "Rect"])
            lines += [f"{word} // {name}", f"name: {name}"]
            lines += [f"of: {chance.choice(sources)}"] if word == "Copy" else []
            lines += [f"in: {chance.choice(groups)}"] if groups and chance.random() < 0.6 else []
            if word != "Rect" and chance.random() < 0.5:
                lines.append(f"delay: {time(chance.randint(0, 9))}")
            groups += [name] if word == "Group" else []
            sources += [name] if word == "Rect" else []
            for _ in range(chance.randint(0, 3)):
                start = chance.choice(["next", time(chance.randint(1, 20))])
                if chance.random() < 0.3:
                    lines += ["Jump", f"start: {start}", "x: 1"]
                    continue
                lines += [
                    "Move",
                    f"start: {start}",
                    "dx: 1",
                    f"duration: {time(chance.randint(1, 9))}",
                ]
                if start != "next" and chance.random() < 0.5:
                    lines[-1] = f"end: {time(chance.randint(22, 30))}"
                lines += ["repeat: 2"] if chance.random() < 0.2 else []
    return "\n".join(lines)


@pytest.mark.parametrize("seed", range(200))
def test_what_is_written_is_what_was_previewed(seed):
    chance = Random(seed)
    text = random_film(chance)
    script = Script(text)
    old = FilmBars(script.animation)
    bars = [bar for index in range(len(script.elements)) for bar in old.of_element(index)]
    chosen = frozenset(chance.sample(bars, min(len(bars), chance.randint(1, 5))))
    retiming = Retiming(chosen, chance.choice(list(Grip)), chance.randint(-30, 30))
    retimer = Retimer(old, retiming, script)
    preview = retimer.new_times(retiming.step)
    after = Script(patched(text, writing.retime, retiming))
    new = FilmBars(after.animation)
    assert len(after.warnings) <= len(script.warnings)
    for bar in bars:
        if bar.number is not None:
            assert new.times(bar) == preview.times(bar)
            assert new.times(bar).first in new.frames_on(bar.element) or bar not in chosen
            was, now = old.effect(bar), new.effect(bar)
            assert (getattr(was, "end", None) is None) == (getattr(now, "end", None) is None)
            assert was.start != "next" or now.start == "next" or bar in chosen or preview.slides
    if retiming.grip is Grip.WHOLE:
        step = retimer.allowed(retiming.step)
        assert all(new.times(bar).first == old.times(bar).first + step for bar in chosen)
    untouched = [line for line in script.lines if not line.startswith(("start", "end", "d"))]
    assert untouched == [line for line in after.lines if not line.startswith(("start", "end", "d"))]


def test_milliseconds_stay_milliseconds():
    text = film("Rect|Move|start: 300ms|duration: 700 ms|x: 9")
    assert dragged(text, [(0, 0)], 8) == text.replace("300ms", "1100ms")
    assert dragged(text, [(0, 0)], 2, Grip.END) == text.replace("700 ms", "900ms")


@pytest.mark.parametrize(
    ("ending", "attribute", "value", "start"),
    [
        ("duration: 5", "repeat", "forever", 21),
        ("duration: 5", "alternate", True, 21),
        ("duration: 5", "repeat", 3, 41),
        ("end: 26", "repeat", 3, 21),
    ],
)
def test_repeating_an_effect_never_loses_its_follower(ending, attribute, value, start):
    text = CHAIN.replace("duration: 5", ending)
    repeated = patched(text, writing.set_key, [Bar(0, 0)], attribute, value)
    assert times(repeated)[1] == (start, start + 5) and not Script(repeated).warnings


@pytest.mark.parametrize(("repeat", "start"), [("1", 3), ("forever", 21)])
def test_the_follower_of_a_deleted_effect_moves_up_and_is_never_put_off(repeat, start):
    text = CHAIN.replace("Rect", f"Rect\nRotate\nstart: 1\nend: 3\nby: 9\nrepeat: {repeat}")
    assert times(patched(text, writing.delete, [Bar(0, 1)])) == [(1, 3), (start, start + 5)]


def test_a_group_is_deleted_with_other_bars_or_stays_for_a_copy_of_its_member():
    text = GROUP + "\nStar\nHide: 9"
    bars = [Bar(0), Bar(1, 0), Bar(3, 0)]
    assert patched(text, writing.delete, bars) == film("Star")
    text = text.replace("Circle", "Circle\nname: ball") + "\nCopy\nof: ball"
    left = Script(patched(text, writing.delete, bars))
    assert left.elements[0].shape.template and not left.warnings


def test_a_group_slides_no_further_than_its_members_can_start():
    assert times(dragged(GROUP, [(0,)], 99)) == [(40, 40), (50, 50), (60, 60)]


def test_a_follower_is_not_pushed_out_of_the_film():
    assert times(dragged(CHAIN, [(0, 0)], 99)) == [(50, 60), (60, 65)]
    assert times(dragged(CHAIN, [(0, 0)], 99, Grip.END)) == [(11, 60), (60, 65)]
