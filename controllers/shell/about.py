"""Help ▸ About."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from funfair.models.i18n.catalogs import ENGLISH
from funfair.models.i18n.translation import current_language, tr
from funfair.models.storage.shipped import installed_version
from funfair.views.shell import dialogs


def show_about(window: QWidget, data_folder: Path) -> None:
    """Show Funfair's version, its credits and the folder of the user's data."""
    about = tr(
        "Small games and an animation player. Play everything, make your own, "
        "and have the app prove that it can be won."
    )
    sections = [
        (tr("Version {}").format(installed_version()), about),
        (tr("Free software"), tr("MIT licence. Made with Python, and Qt through PySide6.")),
        (tr("Typeface"), tr("Nunito, by its project's authors, under the Open Font License.")),
    ]
    if current_language() != ENGLISH:
        sections.append((tr("Translation"), tr("(Say here who made this translation.)")))
    sections.append((tr("Your progress is kept in"), str(data_folder)))
    dialogs.show_sections(window, "Funfair", sections)
