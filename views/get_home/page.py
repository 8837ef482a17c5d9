"""Get Home's page."""

from datetime import date

from funfair.models.get_home.formats import CLASSIC, JOURNEY, GetHomeReplay
from funfair.models.get_home.game import GetHome
from funfair.models.get_home.journey import Journey
from funfair.models.i18n.translation import local_number, tr
from funfair.views.get_home.screens import hurry_label
from funfair.views.stage.panel_page import PanelPage
from funfair.views.stage.stage import Stage
from funfair.views.widgets.controls import (
    ArrowPad,
    Button,
    Stat,
    Switcher,
    holder,
    label,
    row,
    well,
)
from funfair.views.widgets.speed import show_speed_note
from funfair.views.widgets.tally import Tally, TallyToken

TODAY = "today"
"""The choice of the daily challenge, which the switcher shows beside the two modes."""


class GetHomePage(PanelPage):
    """The meadow, and beside it the mode, the streak and the arrows."""

    def __init__(self) -> None:
        super().__init__(Stage(tr("The meadow")))
        self.modes = Switcher({CLASSIC: tr("Classic"), JOURNEY: tr("Journey"), TODAY: tr("Today")})
        self.round = Stat(tr("Round"))
        self.streak = Stat(tr("Streak"))
        self.best = Stat(tr("Best streak"))
        self.speed_note = label(role="caption", centred=True)
        self.score = Stat(tr("Score"))
        self.best_score = Stat(tr("Best score"))
        self._streaks = holder(row(self.round, self.streak, self.best))
        self.figures = well(self._streaks, row(self.score, self.best_score), self.speed_note)
        self.home = Tally(tr("Home"), 84, [TallyToken("tabs/get_home")])
        self.hurry = Button(hurry_label(None), "next")
        self._motto = label(tr("You steer the wall, not the duck."), wrap=True, centred=True)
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
        self.bests = Button(tr("Everyone's bests"), "trophy", role="icon")
        buttons = row(self.pause, self.restart, self.bests)
        buttons.setStretchFactor(self.pause, 1)
        buttons.setStretchFactor(self.restart, 1)
        self.lay_out(
            tr("Get Home"),
            self.modes,
            self.figures,
            well(self.home, self._motto, self.advice),
            well(self.arrows),
            self.hurry,
            buttons,
        )

    def offer_bests(self, is_offered: bool) -> None:
        """Show or hide the button that leads to everyone's bests."""
        self.bests.setVisible(is_offered)
        if self.isVisible():
            self.fit_board()

    def show_round(
        self, start: GetHomeReplay, journey: Journey, game: GetHome, day: date | None
    ) -> None:
        """Show the mode or the day, the streak and the score, and this round's controls."""
        self.show_challenge(day)
        self.modes.show_choice(start.mode if day is None else TODAY)
        self._streaks.setVisible(day is None)  # a challenge is no part of the journey
        self.best_score.setVisible(day is None)
        self.figures.setVisible(start.mode == JOURNEY)
        self._motto.setVisible(start.mode != JOURNEY)
        self.round.show_value(start.round)
        self.streak.show_value(journey.streak)
        self.best.show_value(journey.best.score if journey.best else 0)
        self.score.show_value(local_number((start.score or 0) + game.points))
        best_score = journey.best_score.score if journey.best_score else 0
        self.best_score.show_value(local_number(best_score))
        self.hurry.setVisible(game.layout.may_hurry)
        show_speed_note(self.speed_note, journey.best)
        for way in ("L", "R"):
            self.arrows.buttons[way].setEnabled(game.layout.groups > 1)
