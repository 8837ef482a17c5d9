"""Gravity Ball's page."""

from PySide6.QtCore import QMargins, QRect
from PySide6.QtWidgets import QGraphicsOpacityEffect

from funfair.models.geometry import Point
from funfair.models.gravity.campaign import Campaign
from funfair.models.gravity.catalogue import shipped_levels
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.world import World
from funfair.views.gravity.screens import level_title, run_time
from funfair.views.i18n import tr
from funfair.views.stage.panel_page import PanelPage
from funfair.views.stage.stage import Stage
from funfair.views.widgets.controls import STRETCH, Button, Stat, column, label, row
from funfair.views.widgets.medal_times import MedalTimes
from funfair.views.widgets.speed import show_speed_note

_PANEL_WIDTH = 270
_PAUSE_INSET = 10
_BALL_ROOM = 60
_FADED = 0.2


class GravityPage(PanelPage):
    """The world, with a pause button at its top left, and the times beside it."""

    def __init__(self) -> None:
        super().__init__(Stage(tr("The world")))
        self.pause = Button(tr("Pause"), "pause", role="icon")
        self.pause.setParent(self.stage)
        self.pause.stackUnder(self.stage.prompt)
        self._pause_fade = QGraphicsOpacityEffect(self.pause, opacity=_FADED)
        self._pause_fade.setEnabled(False)
        self.pause.setGraphicsEffect(self._pause_fade)
        self.stage.fitted.connect(self._place_pause)
        self.name = label(role="heading", centred=True, wrap=True)
        self.name.setMinimumWidth(1)
        self.mode = label(tr("Two players"), "good", centred=True)
        self.time, self.best = Stat(tr("Time")), Stat(tr("Best"))
        self.speed_note = label(role="caption", centred=True)
        self.orbs, self.deaths = Stat(tr("Orbs")), Stat(tr("Mishaps"))
        self.medal_times = MedalTimes()
        self.ghost = Button(tr("Race my ghost"), "ghost")
        self.ghost.setCheckable(True)
        self.restart = Button(tr("Restart"), "restart")
        self.show_me = Button(tr("Show me"), "film")
        self.levels = Button(tr("Levels"), "levels")
        self.lay_out(
            tr("Gravity Ball"),
            column(self.name, self.mode, spacing=0),
            row(self.time, self.best),
            self.speed_note,
            row(self.orbs, self.deaths),
            STRETCH,
            self.medal_times,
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
        self.medal_times.show_level(level)

    def show_run(self, world: World) -> None:
        """Show the clock, and how often the soul has been sent back."""
        self.time.show_value(run_time(world.tick))
        self.deaths.show_value(world.deaths)

    def make_way_for(self, ball: Point) -> None:
        """Let the ball, at a place on the stage, show through the pause button when it is near."""
        near = QRect(self.pause.pos(), self.pause.sizeHint()).marginsAdded(
            QMargins(*[_BALL_ROOM] * 4)
        )
        self._pause_fade.setEnabled(near.contains(self.stage.mapFromScene(*ball)))

    def _place_pause(self) -> None:
        corner = self.stage.picture_rect().topLeft().toPoint()
        self.pause.move(corner.x() + _PAUSE_INSET, corner.y() + _PAUSE_INSET)
