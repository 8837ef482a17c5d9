"""Get Home's page."""

from funfair.models.get_home.formats import CLASSIC, JOURNEY, GetHomeReplay
from funfair.models.get_home.journey import Journey
from funfair.views.i18n import tr
from funfair.views.stage.page import PanelPage
from funfair.views.stage.stage import Stage
from funfair.views.widgets.controls import (
    STRETCH,
    ArrowPad,
    Button,
    Stat,
    Switcher,
    column,
    holder,
    label,
    row,
)
from funfair.views.widgets.speed import show_speed_note


class GetHomePage(PanelPage):
    """The meadow, and beside it the mode, the streak and the arrows."""

    def __init__(self) -> None:
        super().__init__(Stage(tr("The meadow")))
        self.modes = Switcher({CLASSIC: tr("Classic"), JOURNEY: tr("Journey")})
        self.round = Stat(tr("Round"))
        self.streak = Stat(tr("Streak"))
        self.best = Stat(tr("Best streak"))
        self.speed_note = label(role="caption", centred=True)
        self.figures = holder(column(row(self.round, self.streak, self.best), self.speed_note))
        self.advice = label(role="muted", wrap=True, centred=True)
        self.arrows = ArrowPad(
            {
                "U": tr("Move the wall up"),
                "D": tr("Move the wall down"),
                "L": tr("Choose the wall to the left"),
                "R": tr("Choose the wall to the right"),
            }
        )
        self.pause = Button(tr("Pause"), "pause")
        self.restart = Button(tr("Restart"), "restart")
        self.lay_out(
            tr("Get Home"),
            label(tr("You steer the wall, not the duck."), wrap=True, centred=True),
            self.modes,
            self.figures,
            self.advice,
            STRETCH,
            self.arrows,
            STRETCH,
            row(self.pause, self.restart),
        )

    def show_round(self, start: GetHomeReplay, journey: Journey, walls: int) -> None:
        """Show the mode and the streak, and the arrows that choose if there are walls to choose."""
        self.modes.show_choice(start.mode)
        self.figures.setVisible(start.mode == JOURNEY)
        self.round.show_value(start.round)
        self.streak.show_value(journey.streak)
        self.best.show_value(journey.best.score if journey.best else 0)
        show_speed_note(self.speed_note, journey.best)
        for way in "LR":
            self.arrows.buttons[way].setEnabled(walls > 1)
