"""Applies the studio's patches to plain text."""

from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.script import Script


def patched(text, make, *arguments):
    """Return a text after `make(patch, *arguments)`."""
    patch, lines = ScriptPatch(Script(text)), text.split("\n")
    make(patch, *arguments)
    for edit in reversed(patch.edits()):
        lines[edit.line - 1 : edit.line - 1 + edit.count] = edit.lines
    return "\n".join(lines)


def film(text):
    """Return a film of 60 frames, from its lines with | between them."""
    return f"frames: 60|speed: 10|{text}".replace("|", "\n")
