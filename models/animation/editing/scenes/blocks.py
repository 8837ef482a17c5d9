"""Finds the elements and the lines that belong to a scene."""

from collections.abc import Sequence

from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.script import Script
from funfair.models.animation.elements import ElementTree


def contents_of(tree: ElementTree, scene: int) -> range:
    """Return the indexes of the elements that are written in a scene."""
    next_scene = tree.next_scene(scene)
    stop = len(tree.elements) if next_scene is None else next_scene
    return range(scene + 1, stop)


def lines_of_scene(script: Script, scene: int) -> range:
    """Return the lines of a scene and of all in it, with their comments."""
    next_scene = script.tree.next_scene(scene)
    stop = len(script.lines) + 1 if next_scene is None else _first_line(script, next_scene)
    while _is_blank(script, stop - 1):
        stop -= 1
    return range(_first_line(script, scene), stop)


def line_above_scenes(script: Script) -> int:
    """Return the line before which an element lasts the whole film, in a film with scenes."""
    return _first_line(script, next(iter(script.tree.scenes)))


def insert_after(patch: ScriptPatch, scene: int | None, lines: Sequence[str], word: int) -> None:
    """Write a scene after another, or with None at the end, and select it.

    `word` is the place in `lines` of the word `Scene`.
    """
    script = patch.script
    place = len(script.lines) + 1 if scene is None else lines_of_scene(script, scene).stop
    while place > 1 and _is_blank(script, place - 1):
        place -= 1
    patch.insert(place, ["", *lines], chosen=[word + 1])


def _first_line(script: Script, scene: int) -> int:
    """A scene begins at the comments that touch it, or else at a heading that stands alone."""
    word_line = script.drafts[scene].line
    first = script.span_with_comments(scene).start
    if first < word_line:
        return first
    line = word_line - 1
    while line >= 1 and _is_blank(script, line):
        line -= 1
    while line >= 1 and not _is_blank(script, line):
        if script.read_line(line):
            return word_line
        line -= 1
    is_files_comment = line == 0
    return word_line if is_files_comment else line + 1


def _is_blank(script: Script, line: int) -> bool:
    return not script.lines[line - 1].strip()
