"""The strip under the stage that offers to keep a level that came from outside."""

from typing import Any

from funfair.controllers.play.current_run import CurrentRun
from funfair.controllers.play.library.my_levels import MyLevels
from funfair.models.i18n.level_words import shown_name
from funfair.models.i18n.translation import tr
from funfair.views.library.sheets import by_line
from funfair.views.stage.panel_page import InFullScreen, PanelPage
from funfair.views.widgets.controls import SPACING, Button, holder, label, row
from funfair.views.widgets.names import shortened


class KeepOffer:
    """Names the level and its author, beside Add to My Levels."""

    def __init__(self, page: PanelPage, run: CurrentRun[Any], mine: MyLevels) -> None:
        self._run = run
        self._mine = mine
        self._credit = label(role="muted")
        self._credit.setMinimumWidth(1)
        layout = row(self._credit, Button(tr("Add to My Levels"), "add", self._keep))
        layout.setStretchFactor(self._credit, 1)
        layout.setContentsMargins(SPACING, 0, SPACING, 0)  # in full screen it reaches the edges
        self._strip = holder(layout)
        page.put_under_stage(self._strip, InFullScreen.WITH_A_CARD)

    def update(self, is_watching: bool) -> None:
        """Show the strip if a level from outside is being played, and otherwise hide it."""
        context = self._run.context
        is_offered = context.received is not None and not is_watching
        if is_offered:
            name = shortened(shown_name(context.level.name))
            self._credit.setText(f"{name} {by_line(context.level.author)}".strip())
        self._strip.setVisible(is_offered)

    def _keep(self) -> None:
        context = self._run.context
        if context.received is not None and self._mine.add(context.level, context.received):
            self._run.note_added_to_my_levels()
            self._strip.hide()
