"""Declares the fairground, which is imported only when it is shown."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from funfair.controllers.services.services import Services
from funfair.controllers.shell.tab_spec import TabSpec
from funfair.controllers.tab import Tab
from funfair.models.documents.formats import FileFormat
from funfair.models.i18n.translation import translatable

if TYPE_CHECKING:
    from funfair.controllers.shell.fairground import Attractions

FAIRGROUND = "fairground"
"""Its name, wherever a tab's name would go."""


class FairgroundSpec(TabSpec):
    """Lets the window treat the fairground as one more tab, which no file opens in."""

    name = FAIRGROUND
    title = translatable("Fairground")
    icon = "funfair"

    def __init__(self, attractions: "Attractions") -> None:
        self._attractions = attractions

    def formats(self) -> tuple[FileFormat, ...]:
        return ()

    def create_tab(self, parent: QObject, services: Services) -> Tab:
        from funfair.controllers.shell.fairground import Fairground

        return Fairground(parent, services, self._attractions)
