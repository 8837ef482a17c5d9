"""Random edits of random films with scenes, cameras, delays, copies and guests."""

import math
import os
from random import Random

import pytest
from patching import patched

from funfair.models.animation.editing import arranging, new_effects, pasting, ungrouping
from funfair.models.animation.editing.entrances.entering import add_entrance
from funfair.models.animation.editing.entrances.entrance import Entrance
from funfair.models.animation.editing.scenes import copying
from funfair.models.animation.editing.scenes.adding import add_scene
from funfair.models.animation.editing.scenes.deleting import delete_scenes
from funfair.models.animation.editing.scenes.ordering import move_scene
from funfair.models.animation.editing.scenes.splicing import splice_time
from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.timeline import writing
from funfair.models.animation.editing.timeline.bars import FilmBars
from funfair.models.animation.editing.timeline.retiming import Grip, Retiming
from funfair.models.animation.effects.catalogue import EFFECTS
from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.values.kinds import FOREVER

SEEDS = range(int(os.environ.get("FUNFAIR_FUZZ_SEEDS", "6")))
KEEP_PICTURES = (
    add_scene,
    move_scene,
    delete_scenes,
    copying.duplicate_scenes,
    copying.paste_scenes,
)


def random_moves(chance):
    lines = []
    frame = 1
    for _ in range(chance.randint(0, 3)):
        gap = chance.choice([None, 1, 3])
        frame += gap or 0
        length = chance.randint(1, 4)
        start = chance.choice([frame, f"{(frame - 1) / 10}s"]) if gap else "next"
        end = chance.choice([f"end: {frame + length}", f"duration: {length}"])
        lines += ["Move", f"start: {start}", end, f"x: {chance.randint(1, 99)}"]
        if chance.random() < 0.15:
            lines.append("repeat: 2")
            length *= 2
        frame += length
    return lines


def random_film(chance):
    """Return a film whose every circle has its own radius, by which it can be known."""
    blocks = [["speed: 10", "size: 99, 99", *chance.choice([[], [], ["frames: 120"]])]]
    circles = []
    film_groups = []
    for scene in range(4):
        groups = list(film_groups) if scene else film_groups
        if scene:
            blocks.append([f"// about {scene}", "Scene", f"name: s{scene}", "duration: 4s"])
        if chance.random() < 0.4:
            blocks.append(["Camera", "zoom: 2", *random_moves(chance)])
        for _ in range(chance.randint(1, 4)):
            name = f"e{len(blocks)}"
            word = chance.choice(["Circle", "Circle", "Group", "Copy" if circles else "Circle"])
            block = [f"// about {name}", word, f"name: {name}"]
            if groups and chance.random() < 0.5:
                block.append(f"in: {chance.choice(groups)}")
            if word == "Circle":
                block.append(f"r: {len(blocks)}")
                circles.append(name)
            else:
                block.append(f"delay: {chance.randint(0, 4)}")
            if word == "Copy":
                block.append(f"of: {chance.choice(circles)}")
            blocks.append(block + random_moves(chance))
            if word == "Group":
                groups.append(name)
                blocks.append(["Circle", f"in: {name}", f"r: {len(blocks)}", *random_moves(chance)])
    return "\n\n".join("\n".join(block) for block in blocks) + "\n"


def circles_in(tree, index, frame):
    element = tree.elements[index]
    if not tree.is_in_time(index, frame):
        return []
    found = [
        part for member in tree.drawn_members(index) for part in circles_in(tree, member, frame)
    ]
    if element.source is not None:
        source = tree.elements[element.source]
        found.append((source.shape.r, source.value("x", frame - element.shape.delay_of(0))))
    elif not isinstance(element.shape, Group):
        found.append((element.shape.r, 0))
    return [(radius, round(x + element.value("x", frame), 3)) for radius, x in found]


def pictures_of(script, scene):
    """Return the radius and place of the circles in a scene's own elements, frame by frame."""
    tree = script.tree
    return [
        sorted(part for root in tree.drawn_roots(scene) for part in circles_in(tree, root, frame))
        for frame in tree.scenes[scene].frames
    ]


def whole_film(script):
    tree = script.tree
    return [
        sorted(part for root in tree.drawn_members(None) for part in circles_in(tree, root, frame))
        for frame in range(1, script.animation.frames + 1)
    ]


def random_edits(chance, script):
    """Return one edit of each kind that can be made, as a function and its arguments."""
    tree = script.tree
    frame = chance.randint(1, script.animation.frames)
    scene = chance.choice(list(tree.scenes))
    indexes = [index for index in range(len(tree.elements)) if index not in tree.scenes]
    first = chance.choice(indexes)
    siblings = [index for index in tree.members(tree.elements[first].parent) if index in indexes]
    some = sorted({first, chance.choice([first, *siblings])})
    shapes = [index for index in some if tree.elements[index].shape.is_drawn]
    all_bars = [bar for index in indexes for bar in FilmBars(script.animation).of_element(index)]
    bars = frozenset(chance.sample(all_bars, min(chance.randint(1, 3), len(all_bars))))
    edits = [
        (add_scene, scene),
        (move_scene, scene, chance.choice([-2, -1, 1, 2])),
        (copying.duplicate_scenes, [scene]),
        (copying.paste_scenes, copying.text_of_scenes(script, [scene]), scene),
        (delete_scenes, [scene]),
        (splice_time, frame, chance.randint(-9, 9)),
        (pasting.duplicate, some),
        (arranging.delete, some),
        (writing.delete, bars),
        (
            writing.set_key,
            bars,
            *chance.choice([("repeat", FOREVER), ("repeat", 3), ("alternate", True)]),
        ),
        (writing.retime, Retiming(bars, chance.choice(list(Grip)), chance.randint(-9, 9))),
    ]
    if shapes:
        edits += [
            (arranging.group, shapes, (0, 0)),
            (arranging.reorder, shapes, chance.choice([-1, 1, math.inf, -math.inf])),
            (arranging.add_copy, shapes[0], 5),
        ]
        edits.append((pasting.paste, pasting.text_of(script, some, True), frame))
        edits.append((add_entrance, shapes, chance.choice(list(Entrance)), frame))
    effect = chance.choice(EFFECTS)
    if new_effects.can_have(tree.elements[first].shape, effect):
        edits.append((new_effects.add_effect, first, effect, frame))
    if type(tree.elements[first].shape) is Group and not ungrouping.ungrouping_loses(script, first):
        edits.append((ungrouping.ungroup, first, lambda _: (0, 0, 1, 1)))
    return edits


@pytest.mark.parametrize("seed", SEEDS)
def test_an_edit_leaves_no_warning_and_keeps_comments_and_other_pictures(seed):
    chance = Random(seed)
    before = Script(random_film(chance))
    old_scenes = {scene.name: index for index, scene in before.tree.scenes.items()}
    comments = {line for line in before.lines if line.startswith("//")}
    for make, *arguments in random_edits(chance, before):
        after = Script(patched(before.text, make, *arguments))
        assert not after.warnings, (make, arguments)
        assert make is delete_scenes or comments <= set(after.lines), (make, arguments)
        if make in (arranging.group, arranging.reorder, ungrouping.ungroup):
            assert whole_film(after) == whole_film(before)
        if make in KEEP_PICTURES:
            for index, scene in after.tree.scenes.items():
                if scene.name in old_scenes:
                    assert pictures_of(after, index) == pictures_of(before, old_scenes[scene.name])
