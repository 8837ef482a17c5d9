"""Gravity Ball's page."""

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QResizeEvent

from funfair.models.geometry import Point
from funfair.models.gravity.campaign import Campaign
from funfair.models.gravity.catalogue import (
    CHAPTERS,
    LEVELS_PER_CHAPTER,
    level_index,
    shipped_levels,
)
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.rockers import ROCKERS
from funfair.models.gravity.world import World
from funfair.models.i18n.translation import tr
from funfair.views.gravity.rockers import RockerLayer, area_of
from funfair.views.gravity.screens import award_of, level_title, run_time
from funfair.views.shell.commands import Command, Commands
from funfair.views.stage.fading import add_fade
from funfair.views.stage.panel_page import PanelPage
from funfair.views.stage.stage import Stage
from funfair.views.stage.stage_button import StageButton
from funfair.views.widgets.controls import Button, Stat, column, label, row, well
from funfair.views.widgets.medal_times import MedalTimes, medal_names
from funfair.views.widgets.speed import show_speed_note
from funfair.views.widgets.tally import Tally, TallyToken

_PANEL_WIDTH = 270
_PAUSE_INSET = 10
_PAUSE_CORNER = QRectF(0, 0, 70, 66)  # in the scene, on the smallest stage
_BALL_ROOM = 60
_FADED = 0.2


class GravityPage(PanelPage):
    """The world, with a pause button at its top left, and the times beside it."""

    def __init__(self) -> None:
        super().__init__(Stage(tr("The world")))
        self.pause = StageButton(tr("Pause"), "pause", role="icon")
        self.pause.setParent(self.stage.viewport())
        self.pause.stackUnder(self.stage.prompt)
        self._pause_fade = add_fade(self.pause, _FADED)
        self.stage.fitted.connect(self._place_pause)
        self.rockers = RockerLayer()
        self._is_in_chapter = False
        self.name = label(role="heading", centred=True, wrap=True)
        self.name.setMinimumWidth(1)
        self.mode = label(tr("Two players"), "good", centred=True)
        self.time = Stat(tr("Time"))
        self.best = Stat(tr("Best"))
        self.speed_note = label(role="caption", centred=True)
        self.orbs = Stat(tr("Orbs"))
        self.deaths = Stat(tr("Mishaps"))
        self.medal_times = MedalTimes()
        self.chapter_name = label(role="caption", centred=True)
        self.chapter = Tally(tr("Medals in this chapter"), 30)
        self._chapter_well = well(self.chapter_name, self.chapter)
        self.ghost = Button(tr("Race my ghost"), "ghost")
        self.ghost.setCheckable(True)
        self.restart = Button(tr("Restart"), "restart")
        self.show_me = Button(tr("Show me"), "film")
        self.levels = Button(tr("Levels"), "levels")
        self.lay_out(
            tr("Gravity Ball"),
            column(self.name, self.mode, spacing=0),
            well(row(self.time, self.best), self.speed_note, row(self.orbs, self.deaths)),
            well(self.medal_times),
            self._chapter_well,
            column(self.ghost, self.show_me, self.restart, self.levels, spacing=4),
            width=_PANEL_WIDTH,
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        """On a cramped board the chapter's medals give way: the picker has them too."""
        super().resizeEvent(event)
        self.medal_times.set_across(self.is_cramped)
        self._fit_chapter()

    def show_rockers(self, is_shown: bool) -> None:
        """Show or hide the two players' rockers, and keep the prompt off the controls."""
        self.rockers.setVisible(is_shown)
        self.stage.covered = [_PAUSE_CORNER, *map(area_of, ROCKERS)] if is_shown else []

    def show_level(self, level: GravityLevel, campaign: Campaign) -> None:
        """Show a level's name, its medal times, the best run, and the orbs so far."""
        best = campaign.best(level)
        self.name.setText(level_title(level))
        self.best.show_value("–" if best is None else run_time(best.score))
        show_speed_note(self.speed_note, best)
        self.orbs.show_value(f"{campaign.orbs}/{len(shipped_levels())}")
        self.medal_times.show_level(level)
        self.ghost.setVisible(best is not None)
        index = level_index(level)
        self.orbs.setVisible(index is not None)
        self._is_in_chapter = index is not None
        self._fit_chapter()
        if index is not None:
            self._show_chapter(index, campaign)

    def show_controls(self, available: Commands, may_pause: bool, two_players: bool) -> None:
        """Enable the buttons whose commands are available, and say if two are playing."""
        self.mode.setVisible(two_players)
        self.pause.setVisible(may_pause)
        self.restart.setEnabled(Command.RESTART in available)
        self.show_me.setEnabled(Command.SOLUTION in available)

    def show_run(self, world: World) -> None:
        """Show the clock, and how often the soul has been sent back."""
        self.time.show_value(run_time(world.tick))
        self.deaths.show_value(world.deaths)

    def make_way_for(self, ball: Point) -> None:
        """Let the ball, at a place on the stage, show through the pause button when it is near."""
        button = QRect(self.pause.pos(), self.pause.sizeHint())
        near = button.adjusted(-_BALL_ROOM, -_BALL_ROOM, _BALL_ROOM, _BALL_ROOM)
        self._pause_fade.setEnabled(near.contains(self.stage.mapFromScene(*ball)))

    def _fit_chapter(self) -> None:
        self._chapter_well.setVisible(self._is_in_chapter and not self.is_cramped)

    def _show_chapter(self, index: int, campaign: Campaign) -> None:
        chapter, current = divmod(index, LEVELS_PER_CHAPTER)
        first = index - current
        levels = shipped_levels()[first : first + LEVELS_PER_CHAPTER]
        self.chapter_name.setText(tr(CHAPTERS[chapter]))
        self.chapter.show_tokens(
            [
                TallyToken(
                    f"awards/{award_of(campaign.medal(level))}",
                    is_earned=campaign.best_of_any_layout(level) is not None,
                    is_current=place == current,
                )
                for place, level in enumerate(levels)
            ],
            spoken="\n".join(_spoken_award(level, campaign) for level in levels),
        )

    def _place_pause(self) -> None:
        corner = self.stage.picture_rect().topLeft().toPoint()
        self.pause.move(corner.x() + _PAUSE_INSET, corner.y() + _PAUSE_INSET)


def _spoken_award(level: GravityLevel, campaign: Campaign) -> str:
    if campaign.best_of_any_layout(level) is None:
        award = tr("No orb yet")
    else:
        award = medal_names().get(campaign.medal(level) or "", tr("Orb collected!"))
    return tr("{}: {}").format(level_title(level), award)
