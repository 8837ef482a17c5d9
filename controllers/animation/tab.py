"""The Animation Player tab."""

from PySide6.QtCore import QObject

from funfair.controllers.animation.projector import Projector
from funfair.controllers.animation.remote import Remote
from funfair.controllers.services import Services
from funfair.controllers.tab import Commands, Tab
from funfair.models.animation.reader import read_animation
from funfair.models.documents import Document
from funfair.models.shipped import shipped_text
from funfair.views.animation.drawing import Drawing
from funfair.views.animation.page import AnimationPage
from funfair.views.commands import Command
from funfair.views.dialogs import HelpSections
from funfair.views.i18n import tr

FIRST_EXAMPLE = "ferris-wheel.txt"


class AnimationTab(Tab):
    """Plays animation files."""

    page: AnimationPage

    def __init__(self, parent: QObject, services: Services) -> None:
        super().__init__(parent, services)
        self.page = AnimationPage()
        example = read_animation(shipped_text("animation", FIRST_EXAMPLE)).value
        self.projector = Projector(self, self.page.stage, Drawing(example))
        self.remote = Remote(
            self.projector, self.page.transport, self.page.stage, services.preferences
        )
        self.remote.set_looping(True)  # the welcome shouldn't run down
        self._name = FIRST_EXAMPLE
        self._play_on_return = True
        self.page.show_facts(self._name, example, ())

    def open(self, document: Document) -> bool:
        """Play an animation from its start."""
        self._name = document.name
        self.page.show_facts(self._name, document.value, document.warnings)
        self.projector.load(Drawing(document.value))
        self.remote.set_looping(self.services.preferences.loop)
        self.projector.play()
        self.changed.emit()
        return True

    def commands(self) -> Commands:
        """Offer pause and restart."""
        return {Command.PAUSE: self.projector.toggle, Command.RESTART: self._restart}

    def subtitle(self) -> str:
        """Return the file's name."""
        return self._name

    def enter(self) -> None:
        """Play on, if it was playing when the user left."""
        if self._play_on_return:
            self._play_on_return = False
            self.projector.play()

    def leave(self) -> None:
        """Pause."""
        self._play_on_return = self._play_on_return or self.projector.playing
        self.projector.pause()

    def help(self) -> HelpSections:
        """Return the keys, and how to begin a file."""
        return [
            (
                tr("Watch"),
                tr(
                    "Open an animation with File ▸ Open, drop one on the window, or try "
                    "File ▸ Examples. Lines that can't be read are listed under the picture."
                ),
            ),
            (
                tr("Keys"),
                tr(
                    "Space plays and pauses. Left and Right step a frame; Home and End go to the "
                    "first and last. Up and Down change the speed. L loops, and F fits the window."
                ),
            ),
        ]

    def _restart(self) -> None:
        self.projector.seek(1)
        self.projector.play()


TAB = AnimationTab
