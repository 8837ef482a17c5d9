"""What Help says on the fairground."""

from funfair.models.i18n.translation import tr
from funfair.views.shell.dialogs import HelpSections


def help_sections() -> HelpSections:
    """Return how to get about."""
    return [
        (
            tr("Choose a stall"),
            tr(
                "Click or tap one, or use the arrows and Enter. The logo at the top left leads "
                "back here."
            ),
        ),
        (
            tr("Today's challenges"),
            tr("Each game has a new one every day. Win it day after day to make a streak."),
        ),
        (tr("Carry on"), tr("Whatever you leave unfinished waits here, the latest first.")),
    ]
