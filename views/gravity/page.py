"""Gravity Ball's page."""

from PySide6.QtWidgets import QGridLayout, QLabel

from funfair.models.gravity.campaign import Campaign
from funfair.models.gravity.catalogue import shipped_levels
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.world import World
from funfair.models.level.medals import MEDALS
from funfair.views.gravity.screens import level_title, medal_names, run_time
from funfair.views.i18n import clock_time, tr
from funfair.views.stage.page import PanelPage
from funfair.views.stage.stage import Stage
from funfair.views.style import art
from funfair.views.widgets.controls import STRETCH, Button, Stat, column, label, row
from funfair.views.widgets.speed import show_speed_note

_PANEL_WIDTH = 270
_PAUSE_INSET = 10
_MEDAL_SIZE = 26


class GravityPage(PanelPage):
    """The world, with a pause button at its top left, and the times beside it."""

    def __init__(self) -> None:
        super().__init__(Stage(tr("The world")))
        self.pause = Button(tr("Pause"), "pause", role="icon")
        self.pause.setParent(self.stage)
        self.pause.stackUnder(self.stage.prompt)
        self.stage.fitted.connect(self._place_pause)
        self.name = label(role="heading", centred=True, wrap=True)
        self.name.setMinimumWidth(1)
        self.mode = label(tr("Two players"), "good", centred=True)
        self.time, self.best = Stat(tr("Time")), Stat(tr("Best"))
        self.speed_note = label(role="caption", centred=True)
        self.orbs, self.deaths = Stat(tr("Orbs")), Stat(tr("Mishaps"))
        self.medal_times = {medal: label() for medal in MEDALS}
        medals = QGridLayout()
        for line, (medal, name) in enumerate(medal_names().items()):
            picture = QLabel()
            picture.setPixmap(art.icon(f"awards/{medal}").pixmap(_MEDAL_SIZE))
            for place, widget in enumerate((picture, label(name), self.medal_times[medal])):
                medals.addWidget(widget, line, place)
        self.ghost = Button(tr("Race my ghost"), "ghost")
        self.ghost.setCheckable(True)
        self.restart = Button(tr("Restart"), "restart")
        self.show_me = Button(tr("Show me"), "film")
        self.levels = Button(tr("Levels"), "levels", role="primary")
        self.lay_out(
            tr("Gravity Ball"),
            column(self.name, self.mode, spacing=0),
            row(self.time, self.best),
            self.speed_note,
            row(self.orbs, self.deaths),
            STRETCH,
            row(STRETCH, medals, STRETCH),
            STRETCH,
            column(self.ghost, self.show_me, self.restart, self.levels, spacing=4),
            width=_PANEL_WIDTH,
        )

    def show_level(self, level: GravityLevel, campaign: Campaign) -> None:
        """Show a level's name, its medal times, the best run, and the orbs so far."""
        best = campaign.best(level)
        self.name.setText(level_title(level))
        self.best.show_value("–" if best is None else run_time(best.score))
        show_speed_note(self.speed_note, best)
        self.orbs.show_value(f"{campaign.orbs}/{len(shipped_levels())}")
        for medal, shown in self.medal_times.items():
            seconds = getattr(level, medal)
            shown.setText(clock_time(seconds, 1) if seconds else "–")

    def show_run(self, world: World) -> None:
        """Show the clock, and how often the soul has been sent back."""
        self.time.show_value(run_time(world.tick))
        self.deaths.show_value(world.deaths)

    def _place_pause(self) -> None:
        corner = self.stage.picture_rect().topLeft().toPoint()
        self.pause.move(corner.x() + _PAUSE_INSET, corner.y() + _PAUSE_INSET)
