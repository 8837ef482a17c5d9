"""The sandbox's hints, announcements and help."""

from collections import Counter
from collections.abc import Sequence

from funfair.models.i18n.file_words import spaced
from funfair.models.i18n.translation import tr, tr_n
from funfair.models.level.handles import is_box
from funfair.models.level.items import Item
from funfair.views.editing.palette import LINK, SEVERAL, Tool
from funfair.views.input.shortcuts import shortcut_name
from funfair.views.shell.dialogs import HelpSections
from funfair.views.style.theme import look


def sentence(message: str) -> str:
    """Return a message with a capital first letter."""
    return message[:1].upper() + message[1:]


def tool_hint(tool: Tool) -> str:
    """Return a line that says how to use a tool, with a mouse or with a finger."""
    if tool == LINK:
        return tr("Drag from a switch to its door, or from one teleporter to another.")
    if tool == SEVERAL:
        return tr("Each thing that you pick joins the selection, or leaves it. Drag to move them.")
    if look.for_fingers:
        return _finger_hint(tool)
    if isinstance(tool, str):
        return tr("Pick something on the left and click to place it. Drag things to move them.")
    if is_box(tool()):
        return tr("Click to place one, or drag to draw it. Esc goes back to moving and resizing.")
    return tr("Click to place one. Esc goes back to selecting.")


def _finger_hint(tool: Tool) -> str:
    if isinstance(tool, str):
        return tr("Pick something on the left, or drag things. Hold for a menu; pinch to zoom.")
    if is_box(tool()):
        return tr("Tap to place one, or drag to draw it. Done goes back to moving and resizing.")
    return tr("Tap to place one. Done goes back to selecting.")


def describe_items(items: Sequence[Item]) -> str:
    """Name one item and its centre for a screen reader, or count several."""
    if len(items) != 1:
        return tr_n("{} item", "{} items", len(items)).format(len(items))
    frame = items[0].frame()
    name = spaced(items[0].word())
    return tr("{name} at {x}, {y}").format(name=name, x=round(frame.x), y=round(frame.y))


def describe_selection(items: Sequence[Item]) -> str:
    """Say what is selected."""
    if not items:
        return tr("Nothing is selected.")
    return tr("Selected: {}.").format(describe_items(items))


def describe_edit(before: Sequence[Item], after: Sequence[Item]) -> str:
    """Say which items an edit has placed, deleted or changed; "" if it has touched none."""
    if len(after) > len(before):
        return tr("Placed: {}.").format(describe_items(_only_in(after, before)))
    if len(after) < len(before):
        return tr("Deleted: {}.").format(describe_items(_only_in(before, after)))
    changed = [new for old, new in zip(before, after, strict=True) if old is not new and old != new]
    return tr("Changed: {}.").format(describe_items(changed)) if changed else ""


def _only_in(items: Sequence[Item], others: Sequence[Item]) -> list[Item]:
    """Most items outlast an edit as the same objects, which are quicker to find than to compare."""
    shared = {id(item) for item in items} & {id(item) for item in others}
    own = Counter(item for item in items if id(item) not in shared)
    theirs = Counter(item for item in others if id(item) not in shared)
    return list((own - theirs).elements())


def help_sections() -> HelpSections:
    """Return how to build, prove and share."""
    return [
        (
            tr("Build"),
            tr(
                "Pick something in the palette and click to place it. Drag it to move it, and its "
                "handles to resize or turn it. Shift, or a drag on open ground, selects several. "
                "The wheel zooms. The right button pans, and a click of it offers to mirror, turn, "
                "align, or play from there."
            ),
        ),
        (
            tr("Fingers"),
            tr(
                "Tap to place, and Done to move and resize again. Multi-select picks several. "
                "Hold a finger on the level for the menu, and on a button for its name. Two "
                "fingers zoom and pan, and the last zoom button shows the whole level again."
            ),
        ),
        (
            tr("Keys"),
            tr(
                "Arrows nudge (with Shift, by a pixel). Enter places the chosen item, and Page Up "
                "and Page Down select. {} duplicates, Delete removes, and G is the grid."
            ).format(shortcut_name("Ctrl+D")),
        ),
        (
            tr("Prove and share"),
            tr(
                "F5 plays the level and comes back. Funfair looks for a win after each change, "
                "Prove it looks for longer, and winning it yourself counts too. Save puts it "
                "under My Levels; Text has it ready to send."
            ),
        ),
    ]
