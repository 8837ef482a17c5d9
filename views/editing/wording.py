"""The sandbox's hints and help."""

from funfair.models.i18n.translation import tr
from funfair.models.level.handles import is_box
from funfair.views.editing.page import LINK, Tool
from funfair.views.input.shortcuts import shortcut_name
from funfair.views.shell.dialogs import HelpSections


def sentence(message: str) -> str:
    """Return a message with a capital first letter."""
    return message[:1].upper() + message[1:]


def tool_hint(tool: Tool) -> str:
    """Return a line that says how to use a tool."""
    if tool == LINK:
        return tr("Drag from a switch to its door, or from one teleporter to another.")
    if isinstance(tool, str):
        return tr("Pick something on the left and click to place it. Drag things to move them.")
    if is_box(tool()):
        return tr("Click to place one, or drag to draw it. Esc goes back to moving and resizing.")
    return tr("Click to place one. Esc goes back to selecting.")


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
