"""Get Home's page."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy

from funfair.models.get_home.formats import CLASSIC, JOURNEY, GetHomeReplay
from funfair.models.get_home.game import GetHome
from funfair.models.get_home.journey import Journey
from funfair.models.i18n.translation import local_number, tr
from funfair.models.play.origins import ForPractice, FromDaily, Origin
from funfair.views.get_home.screens import hurry_label
from funfair.views.input.gestures import HELD
from funfair.views.stage.panel_page import PanelPage
from funfair.views.stage.stage import Stage
from funfair.views.widgets.controls import (
    SPACING,
    ArrowPad,
    Button,
    Stat,
    Switcher,
    column,
    holder,
    label,
    row,
    well,
)
from funfair.views.widgets.speed import show_speed_note
from funfair.views.widgets.tally import Tally, TallyToken

TODAY = "today"
"""The choice of the daily challenge, which the switcher shows beside the two modes."""
PRACTICE = "practice"
"""The choice that leads to the picker of rounds."""

_BOARD_WIDTH = 380


class GetHomePage(PanelPage):
    """The meadow, and beside it the mode, the streak and the arrows."""

    def __init__(self) -> None:
        super().__init__(Stage(tr("The meadow")))
        self.modes = Switcher(
            {
                CLASSIC: tr("Classic"),
                JOURNEY: tr("Journey"),
                TODAY: tr("Today"),
                PRACTICE: tr("Practice"),
            }
        )
        self.round = Stat(tr("Round"))
        self.streak = Stat(tr("Streak"))
        self.best = Stat(tr("Best streak"))
        self.speed_note = label(role="caption", centred=True)
        self.score = Stat(tr("Score"))
        self.best_score = Stat(tr("Best score"))
        self._streaks = holder(row(self.round, self.streak, self.best))
        self._figure_rows = column(self._streaks, row(self.score, self.best_score), spacing=2)
        self.figures = well(self._figure_rows, self.speed_note)
        self.home = Tally(tr("Home"), 84, [TallyToken("tabs/get_home")])
        self.hurry = Button(hurry_label(None), "next")
        self.hurry.setProperty(HELD, True)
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
        self._arrows_well = well(self.arrows)
        self._steering = column(self._arrows_well, self.hurry)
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
            self._steering,
            buttons,
            width=_BOARD_WIDTH,
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        """On a short board, put the figures in one row, and Hurry beside the arrows."""
        super().resizeEvent(event)
        if self.is_short:
            direction = QBoxLayout.Direction.LeftToRight
            hurry_height = QSizePolicy.Policy.Expanding
        else:
            direction = QBoxLayout.Direction.TopToBottom
            hurry_height = QSizePolicy.Policy.Fixed
        self._arrange_figures()
        self._steering.setDirection(direction)
        self.hurry.setSizePolicy(QSizePolicy.Policy.Minimum, hurry_height)
        if self.isVisible():
            self.fit_board()

    def fit_board(self) -> None:
        """On a short board keep room for Hurry beside the arrows, in every mode."""
        if self.is_short:
            self.hurry.ensurePolished()
            arrows_width = self._arrows_well.minimumSizeHint().width()
            needed = arrows_width + SPACING + self.hurry.sizeHint().width()
            self.modes.setMinimumWidth(max(needed, self.modes.minimumSizeHint().width()))
        super().fit_board()

    def _arrange_figures(self) -> None:
        """Put the figures in one row if height is short, or if they are few."""
        direction = QBoxLayout.Direction.TopToBottom
        if self.is_short or self.best.isHidden():
            direction = QBoxLayout.Direction.LeftToRight
        self._figure_rows.setDirection(direction)

    def offer_bests(self, is_offered: bool) -> None:
        """Show or hide the button that leads to everyone's bests."""
        self.bests.setVisible(is_offered)
        if self.isVisible():
            self.fit_board()

    def show_round(
        self, start: GetHomeReplay, journey: Journey, game: GetHome, origin: Origin
    ) -> None:
        """Show the mode or the day, the streak and the score, and this round's controls."""
        day = origin.day if isinstance(origin, FromDaily) else None
        is_practice = isinstance(origin, ForPractice)
        self.show_challenge(day, tr("Practice: nothing is recorded") if is_practice else "")
        if is_practice:
            self.modes.show_choice(PRACTICE)
        else:
            self.modes.show_choice(start.mode if day is None else TODAY)
        self._streaks.setVisible(day is None)  # a challenge is no part of the journey
        shows_bests = day is None and not is_practice
        for figure in (self.streak, self.best, self.best_score):
            figure.setVisible(shows_bests)
        self._arrange_figures()
        self.figures.setVisible(start.mode == JOURNEY)
        self._motto.setVisible(start.mode != JOURNEY)
        self.round.show_value(start.round)
        self.streak.show_value(journey.streak)
        self.best.show_value(journey.best.score if journey.best else 0)
        self.score.show_value(local_number((start.score or 0) + game.points))
        best_score = journey.best_score.score if journey.best_score else 0
        self.best_score.show_value(local_number(best_score))
        self.hurry.setVisible(game.layout.may_hurry)
        show_speed_note(self.speed_note, journey.best if shows_bests else None)
        for way in ("L", "R"):
            self.arrows.buttons[way].setEnabled(game.layout.groups > 1)
