"""The Animation Player's page of help."""

from funfair.models.i18n.translation import tr
from funfair.views.input.shortcuts import COMPLETION, shortcut_name
from funfair.views.shell.dialogs import HelpSections


def help_sections() -> HelpSections:
    """Return how to watch, make and share a film."""
    return [
        (
            tr("Watch"),
            tr(
                "Open an animation with File ▸ Open, drop one on the window, or try "
                "File ▸ Examples. Space plays and pauses. Left and Right step a frame; Home "
                "and End go to the first and last. Up and Down change the speed. L loops, "
                "and F fits the window."
            ),
        ),
        (
            tr("Write"),
            tr(
                "Edit shows the text, and the picture follows as you type. {} lists "
                "the words that fit at the cursor. File ▸ Lessons teaches one idea at a "
                "time, and Help ▸ Animation Reference has every block and key."
            ).format(shortcut_name(COMPLETION)),
        ),
        (
            tr("Draw and animate"),
            tr(
                "Draw with the tools beside the stage. Go to a later frame and drag, turn or "
                "resize a shape, and the effect is written for you. On the timeline, drag "
                "effects or their ends; Shift or a box takes several. A right click or a long "
                "press offers the rest."
            ),
        ),
        (
            tr("Scenes"),
            tr(
                "Drag a scene's card to move it, or its edge for its length. {} inserts time."
            ).format(shortcut_name("Ctrl+I")),
        ),
        (
            tr("Bring your own artwork"),
            tr(
                "Drop or paste an SVG, and it becomes shapes. Right-click or long-press one to "
                "give it an Entrance, or set its properties in the panel under the text."
            ),
        ),
        (
            tr("Share"),
            tr("Export makes a GIF, a video, a Lottie file, an SVG that moves, or a picture."),
        ),
    ]
