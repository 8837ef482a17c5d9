"""Crab's page: the beach, and the score board beside it or, in full screen, over it."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtGui import QResizeEvent

from funfair.models.crab.game import CrabGame
from funfair.models.crab.otter import Mood
from funfair.models.i18n.level_words import shown_name
from funfair.models.i18n.translation import tr
from funfair.models.play.origins import Origin
from funfair.models.storage.records import SummaryLine
from funfair.views.crab import readings
from funfair.views.crab.energy_bar import EnergyBar, energy_caption
from funfair.views.crab.overlay import ScoreOverlay
from funfair.views.crab.painting import AREA
from funfair.views.crab.screens import clock_reading, difficulty_names, score_reading
from funfair.views.stage.panel_page import PanelPage
from funfair.views.stage.stage import Stage
from funfair.views.widgets.controls import Button, Stat, column, label, row, set_role, well
from funfair.views.widgets.medal_times import MedalTimes
from funfair.views.widgets.tally import Tally, TallyToken

_PANEL_WIDTH = 240
_ROOM_FOR_A_PANEL = 200  # with this much beside it, the beach loses little to a panel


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
        self.energy = EnergyBar()
        self.lives = Tally(tr("Lives"), 40)
        self.otter = Tally(tr("The otter"), 72)
        self.energy_caption = label(role="caption", centred=True)
        self.lives_caption = label(role="caption", centred=True)
        self.danger = label(wrap=True, centred=True)
        self._shown: tuple[CrabGame, int] | None = None
        self._playing: tuple[CrabGame, Origin, str] | None = None
        self._is_demo = True
        self.overlay = ScoreOverlay(self.stage)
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

    @property
    def stage_fills_page(self) -> bool:
        """In full screen it does, unless the screen is wide enough for the board as well."""
        spare = self.width() - self.height() * AREA.width() / AREA.height()
        return self.window().isFullScreen() and spare < _ROOM_FOR_A_PANEL

    def resizeEvent(self, event: QResizeEvent) -> None:
        """On a short board the otter's picture gives way: his mood is in words too."""
        super().resizeEvent(event)
        self.otter.setVisible(not self.is_short)
        self.medal_times.set_across(self.is_cramped)
        self.stage.set_rounded(not self.stage_fills_page)
        self._show_overlay()

    def show_progress(self, figures: Sequence[SummaryLine]) -> None:
        """Take the score off the beach too: a demo's is not the player's."""
        super().show_progress(figures)
        self._is_demo = bool(figures)
        self._show_overlay()

    def allow_pause(self, is_allowed: bool) -> None:
        """Enable or disable Pause, on the board and over the beach."""
        self.pause.setEnabled(is_allowed)
        self.overlay.pause.setEnabled(is_allowed)

    def show_challenge(self, day: date | None, otherwise: str = "") -> None:
        """Show the challenge's line in place of the difficulty, since only one fits."""
        super().show_challenge(day, otherwise)
        self.difficulty.setVisible(self.challenge.isHidden())

    def show_game(self, game: CrabGame, origin: Origin, gap: str) -> None:
        """Bring whichever score board is in view up to date. `gap` is how a race stands."""
        self._playing = game, origin, gap
        if self.overlay.is_shown:
            self.overlay.show_game(game, readings.level_place(game, origin), gap)
            self.over_stage.make_way_for(self.overlay.crab_area(game))
        else:
            self._show_on_board(game, origin)

    def _show_overlay(self) -> None:
        self.overlay.set_shown(self.stage_fills_page and not self._is_demo)
        if self._playing is not None:
            self.show_game(*self._playing)

    def _show_level(self, game: CrabGame, origin: Origin) -> None:
        """Show what is being played: its place, the difficulty, and any times to beat."""
        self.level.show_value(readings.level_place(game, origin))
        self.difficulty.setText(difficulty_names()[game.difficulty])
        self.medal_times.show_level(game.level)
        self._medals.setVisible(len(game.levels) == 1 and game.level.gold is not None)

    def _show_on_board(self, game: CrabGame, origin: Origin) -> None:
        energy = int(game.energy)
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
        self.energy_caption.setText(energy_caption(energy))
        self.lives.show_tokens(readings.life_tokens(game))
        self.lives_caption.setText(tr("Lives {}").format(game.lives))
        text, role = readings.danger(game)
        mood = Mood.WANDERING if game.is_try_over else game.alarm
        self.otter.show_tokens([TallyToken(f"crab/otter-{mood}")], spoken=text)
        self.danger.setText(text)
        set_role(self.danger, role)
