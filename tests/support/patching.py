"""Applies the studio's patches to plain text."""

from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.timeline import writing
from funfair.models.animation.editing.timeline.bars import Bar
from funfair.models.animation.editing.timeline.retiming import Grip, Retiming


def patched(text, make, *arguments):
    """Return a text after `make(patch, *arguments)`."""
    patch, lines = ScriptPatch(Script(text)), text.split("\n")
    make(patch, *arguments)
    for edit in reversed(patch.edits()):
        lines[edit.line - 1 : edit.line - 1 + edit.count] = edit.lines
    return "\n".join(lines)


def retime(patch, index, number, first, last):
    """Drag an effect to some frames: by one end if the other stays, or else as a whole."""
    effect = patch.script.elements[index].effects[number]
    bars = frozenset([Bar(index, number)])
    if first == effect.first_frame:
        writing.retime(patch, Retiming(bars, Grip.END, last - effect.last_frame))
    elif last == effect.last_frame:
        writing.retime(patch, Retiming(bars, Grip.START, first - effect.first_frame))
    else:
        writing.retime(patch, Retiming(bars, Grip.WHOLE, first - effect.first_frame))


def film(text):
    """Return a film of 60 frames, from its lines with | between them."""
    return f"frames: 60|speed: 10|{text}".replace("|", "\n")
