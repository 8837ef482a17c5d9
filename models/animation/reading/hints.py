"""Words the advice for lines that are likely to mean something other than what they say."""

import re

from funfair.models.animation.effects.motions import ANIMATED_BY, Motion
from funfair.models.animation.shapes.camera import Camera
from funfair.models.animation.shapes.scene import Scene
from funfair.models.animation.shapes.sound import Sound
from funfair.models.i18n.translation import tr
from funfair.models.text.draft import Draft
from funfair.models.text.fields import Block, keys_by_name
from funfair.models.text.lines import TextLine
from funfair.models.text.problems import quoted

# A block's word, and then perhaps a label, as in `Scene 2`.
_TITLE = re.compile(r"(scene|camera|sound)(?![a-z])\W*(.*)", re.IGNORECASE)
_MEANT_KEYS: dict[tuple[type[Block], str], str] = {
    (Scene, "frames"): "duration",
    (Scene, "length"): "duration",
    (Scene, "color"): "background",
    (Scene, "title"): "name",
    (Camera, "scale"): "zoom",
}


def scene_hint(line: TextLine, block: Draft | None, is_in_scene: bool) -> str:
    """Return what to add to the warning for a skipped line, if it is about directing the film."""
    title = _TITLE.fullmatch(line.word)
    if title and (label := line.value or title[2]):
        word = title[1].capitalize()
        key = "file" if word == Sound.word() else "name"
        hint = tr("; to start one, write {word}, and under it {key}")
        return hint.format(word=quoted(word), key=quoted(f"{key}: {label}"))
    if block is None or not line.value:
        return ""
    if meant := _MEANT_KEYS.get((block.block_type, line.name)):
        return tr("; did you mean '{}'?").format(meant)
    if is_in_scene and line.name in keys_by_name(Scene):
        return tr("; if it is the scene's, it belongs just under the line 'Scene'")
    return ""


def ambiguity(shape: Draft, effect: Draft, line: TextLine) -> str:
    """Return a warning if a shape's key stands under an effect that may be meant to animate it."""
    declared = shape.keys[line.name]
    if declared.attribute == "volume":
        return tr("no effect changes 'volume', so this line belongs to the Sound, from its start")
    may_be_animated = issubclass(effect.block_type, Motion) or shape.block_type is Camera
    if not may_be_animated or declared.attribute not in ANIMATED_BY:
        return ""
    message = tr(
        "{effect} has no '{name}', so this line belongs to the {shape}, from frame 1; "
        "to animate it, use {other}, or else move the line above the effects"
    )
    return message.format(
        effect=effect.block_type.word(),
        name=declared.name,
        shape=shape.block_type.word(),
        other=ANIMATED_BY[declared.attribute].word(),
    )
