"""A moving picture with its heading and its line."""

from PySide6.QtWidgets import QFrame

from funfair.models.i18n.translation import tr
from funfair.views.rules.picture import Illustration, MovingPicture
from funfair.views.widgets.controls import STRETCH, column, label, set_role


class RuleCard(QFrame):
    """Shows one rule.

    Attributes:
        spoken: The heading and the line, for a screen reader.
    """

    def __init__(self, illustration: Illustration) -> None:
        super().__init__()
        heading = tr(illustration.demonstration.heading)
        line = tr(illustration.demonstration.line)
        self.spoken = f"{heading}\n{line}"
        self.picture = MovingPicture(illustration)
        words = column(label(heading, "heading", wrap=True), label(line, wrap=True), spacing=0)
        self.setLayout(column(self.picture, words, STRETCH, spacing=4, margin=6))
        self.setAccessibleName(heading)
        self.setAccessibleDescription(line)
        set_role(self, "rule")
