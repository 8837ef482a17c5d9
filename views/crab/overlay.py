"""Crab's score board in full screen, where it lies over the sea at the top of the beach."""

from PySide6.QtCore import QRect, QRectF

from funfair.models.crab.game import CrabGame
from funfair.models.i18n.level_words import shown_name
from funfair.models.i18n.translation import clock_time, tr
from funfair.views.crab import plates, readings
from funfair.views.crab.energy_bar import energy_caption
from funfair.views.crab.plates import Cell, EnergyCell, FigureCell, Plate, SentenceCell, TokenCell
from funfair.views.crab.screens import clock_reading, score_reading
from funfair.views.stage.fading import add_fade
from funfair.views.stage.stage import Stage
from funfair.views.stage.stage_button import StageButton
from funfair.views.widgets.medal_times import medal_names

_INSET = 6
_CRAB_AREA = QRectF(-42, -30, 84, 60)


class ScoreOverlay:
    """Pause and the crab's state on the left, and the score on the right.

    The middle of the top edge is left for the window's own handle.
    """

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.is_shown = False
        self.pause = StageButton(tr("Pause"), "pause", role="icon")
        self.pause.setParent(stage.viewport())
        self.pause.setFixedSize(plates.HEIGHT, plates.HEIGHT)
        self._pause_fade = add_fade(self.pause, plates.FADED)
        self.state = Plate(stage.viewport(), tr("Scot"))
        self.score = Plate(stage.viewport(), tr("Score"))
        self._parts = (self.pause, self.state, self.score)
        for part in self._parts:
            part.stackUnder(stage.prompt)
            part.hide()
        stage.fitted.connect(self._place)
        # Pause works beside a card, as the board's does.
        stage.cards.changed.connect(self.pause.raise_)

    def set_shown(self, is_shown: bool) -> None:
        """Show or hide it all."""
        if is_shown != self.is_shown:
            self.is_shown = is_shown
            for part in self._parts:
                part.setVisible(is_shown)
            self._stage.fit()

    def show_game(self, game: CrabGame, level_place: str, gap: str) -> None:
        """Bring the plates up to date, and fade whatever the crab is under."""
        energy = int(game.energy)
        self.state.show_cells(
            [
                TokenCell(tr("Lives {}").format(game.lives), 84, readings.life_tokens(game)),
                EnergyCell(energy_caption(energy), 124, energy),
                FigureCell(tr("Worms left"), 84, str(game.worms_left)),
            ]
        )
        caption, points = score_reading(game)
        width = self.score.width()
        level = FigureCell(shown_name(game.level.name) or tr("Level"), 124, level_place)
        goals: list[Cell] = [level, *_medal_cells(game)]
        if gap:
            goals = [SentenceCell(tr("In the race"), 210, gap)]
        self.score.show_cells(
            [
                *goals,
                FigureCell(tr("Time"), 84, clock_reading(game)),
                FigureCell(caption, 80, points),
            ]
        )
        if self.score.width() != width:
            self._place()
        crab = self.crab_area(game)
        self._pause_fade.setEnabled(self.pause.geometry().intersects(crab))
        for plate in (self.state, self.score):
            plate.set_faded(plate.geometry().intersects(crab))

    def crab_area(self, game: CrabGame) -> QRect:
        """Return the part of the stage that the crab takes up."""
        area: QRect = self._stage.mapFromScene(
            _CRAB_AREA.translated(*game.crab.place)
        ).boundingRect()
        return area

    def _place(self) -> None:
        """Stand in the stage's corners, and above the beach if the screen is taller than it."""
        picture = self._stage.picture_rect().toRect()
        top = max(picture.top() - plates.HEIGHT - _INSET, _INSET)
        self.pause.move(_INSET, top)
        self.state.move(self.pause.geometry().right() + 1 + _INSET, top)
        self.score.move(self._stage.width() - _INSET - self.score.width(), top)
        band = QRect(picture.left(), top, picture.width(), plates.HEIGHT)
        covered: QRectF = self._stage.mapToScene(band).boundingRect()
        self._stage.covered = [covered] if self.is_shown else []


def _medal_cells(game: CrabGame) -> list[Cell]:
    """Return a cell with the time of the best medal that can still be won, if there is one."""
    medal = game.level.medal_for(game.tick) if len(game.levels) == 1 else None
    if medal is None:
        return []
    return [FigureCell(medal_names()[medal], 92, clock_time(getattr(game.level, medal), 2))]
