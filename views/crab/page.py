"""Crab's page: the beach, and the score board beside it."""

from datetime import date

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from funfair.models.crab.game import CrabGame
from funfair.models.crab.otter import Mood
from funfair.models.crab.rules import LIVES, MAX_ENERGY, TIRED_BELOW
from funfair.models.i18n.level_words import shown_name
from funfair.models.i18n.translation import tr
from funfair.models.play.origins import FromCampaign, FromPack, Origin
from funfair.views.crab.screens import clock_reading, difficulty_names, score_reading
from funfair.views.stage.panel_page import PanelPage
from funfair.views.stage.stage import Stage
from funfair.views.style.theme import SMOOTH, look, round_pen
from funfair.views.widgets.controls import Button, Stat, column, label, row, set_role, well
from funfair.views.widgets.medal_times import MedalTimes
from funfair.views.widgets.tally import Tally, TallyToken

_PANEL_WIDTH = 240


class _EnergyBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.value = 0
        self.setAccessibleName(tr("Energy"))
        self.setFixedHeight(24)

    def show_value(self, value: int) -> None:
        if value != self.value:
            self.value = value
            self.setAccessibleDescription(str(value))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = look.theme
        bar = QRectF(0, 4, self.width(), self.height() - 8)
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.line))
            painter.drawRoundedRect(bar, 7, 7)
            bar.setWidth(self.width() * self.value / MAX_ENERGY)
            painter.setBrush(QColor(theme.accent if self.value < TIRED_BELOW else theme.good))
            painter.drawRoundedRect(bar, 7, 7)
            threshold = round(self.width() * TIRED_BELOW / MAX_ENERGY)
            painter.setPen(round_pen(theme.text, 2))
            painter.drawLine(threshold, 1, threshold, self.height() - 1)


class CrabPage(PanelPage):
    """The beach, and the score board, which is always in view."""

    def __init__(self) -> None:
        super().__init__(Stage(tr("The beach")))
        self.name = label(role="heading", centred=True, wrap=True)
        self.name.setMinimumWidth(1)
        self.difficulty = label(role="muted", centred=True)
        self.medal_times = MedalTimes()
        self._medals = well(self.medal_times)
        self.score = Stat(tr("Score"))
        self.time = Stat(tr("Time"))
        self.level = Stat(tr("Level"))
        self.worms = Stat(tr("Worms left"))
        self.energy = _EnergyBar()
        self.lives = Tally(tr("Lives"), 40)
        self.otter = Tally(tr("The otter"), 72)
        self.energy_caption = label(role="caption", centred=True)
        self.lives_caption = label(role="caption", centred=True)
        self.danger = label(wrap=True, centred=True)
        self._shown: tuple[CrabGame, int] | None = None
        self.pause = Button(tr("Pause"), "pause")
        self.lay_out(
            tr("Crab"),
            column(self.name, self.difficulty, spacing=0),
            well(row(self.score, self.time), row(self.level, self.worms)),
            well(self.energy_caption, self.energy, self.lives_caption, self.lives),
            self._medals,
            well(self.otter, self.danger),
            self.pause,
            width=_PANEL_WIDTH,
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        """On a short board the otter's picture gives way: his mood is in words too."""
        super().resizeEvent(event)
        self.otter.setVisible(not self.is_short)

    def show_challenge(self, day: date | None, otherwise: str = "") -> None:
        """Show the challenge's line in place of the difficulty, since only one fits."""
        super().show_challenge(day, otherwise)
        self.difficulty.setVisible(self.challenge.isHidden())

    def _show_level(self, game: CrabGame, origin: Origin) -> None:
        """Show what is being played: its place, the difficulty, and any times to beat."""
        is_alone = len(game.levels) == 1
        if is_alone and isinstance(origin, FromPack):
            self.level.show_value(f"{origin.index + 1}/{len(origin.pack.levels)}")
        elif is_alone and isinstance(origin, FromCampaign):
            self.level.show_value(f"{origin.index + 1}/{len(origin.levels)}")
        else:
            self.level.show_value(f"{game.level_index + 1}/{len(game.levels)}")
        self.difficulty.setText(difficulty_names()[game.difficulty])
        self.medal_times.show_level(game.level)
        self._medals.setVisible(is_alone and game.level.gold is not None)

    def show_game(self, game: CrabGame, origin: Origin) -> None:
        """Bring the score board up to date."""
        energy = int(game.energy)
        tired = game.energy < TIRED_BELOW
        self.name.setText(shown_name(game.level.name))
        if (game, game.level_index) != self._shown:
            self._shown = game, game.level_index
            self._show_level(game, origin)
        caption, points = score_reading(game)
        self.score.caption.setText(caption)
        self.score.show_value(points)
        self.time.show_value(clock_reading(game))
        self.worms.show_value(game.worms_left)
        self.energy.show_value(energy)
        self.lives.show_tokens(
            [TallyToken("tabs/crab", life < game.lives) for life in range(LIVES)]
        )
        mood = Mood.WANDERING if game.is_try_over else game.alarm
        self.otter.show_tokens([TallyToken(f"crab/otter-{mood}")])
        self.energy_caption.setText(
            (tr("Energy {}: tired") if tired else tr("Energy {}")).format(energy)
        )
        self.lives_caption.setText(tr("Lives {}").format(game.lives))
        text, role = _danger(game)
        self.danger.setText(text)
        set_role(self.danger, role)


def _danger(game: CrabGame) -> tuple[str, str]:
    """Return how things stand with the otters, and the role that colours it."""
    is_alone = len(game.otters) == 1
    if game.is_eaten:
        return tr("Scot was caught."), "warning"
    if game.is_try_over:
        return tr("Scot is safe."), "good"
    if game.alarm is Mood.CHASING:
        return tr("Hide! He has seen you."), "warning"
    if game.alarm is Mood.SEARCHING:
        text = tr("The otter is searching.") if is_alone else tr("An otter is searching.")
        return text, "warning"
    text = tr("The otter is wandering.") if is_alone else tr("The otters are wandering.")
    return text, "good"
