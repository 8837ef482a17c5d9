"""The others on this computer, in a level's bests: on its tile, on its result card, in a table."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any

from attrs import evolve
from PySide6.QtCore import QObject

from funfair.controllers.play.best_lines import best_line
from funfair.controllers.play.level_game import LevelGame
from funfair.controllers.services.notices import Topic
from funfair.controllers.services.services import Services
from funfair.models.i18n.translation import tr
from funfair.models.level.level_replay import LevelReplay
from funfair.models.play.context import PlayContext
from funfair.models.play.origins import FromDaily, FromEditor, NewGame
from funfair.models.players.standings import Standing, Standings, next_rival, own_standing
from funfair.models.today import diary
from funfair.models.today.challenge import Challenge
from funfair.views.library.sheets import level_name
from funfair.views.players.bests import BestLine, BestsSheet, rival_strip
from funfair.views.players.portrait import portrait_art
from funfair.views.stage.cards import Card
from funfair.views.widgets.chip import Chip
from funfair.views.widgets.picker import Picker
from funfair.views.widgets.tile import Tile, TileOption

GoBack = Callable[[], object]

_BESTS_KEY = "B"


class LevelBests(QObject):
    """Shows nothing until another player has won the level. Their stores are only ever read."""

    def __init__(self, parent: QObject, game: LevelGame[Any], services: Services) -> None:
        super().__init__(parent)
        self._game = game
        self._catalogue = game.catalogue
        self._notices = services.notices
        self._players = services.players
        self._questions = services.questions
        self._store = services.store
        self._standings: Standings | None = None
        services.players.changed.connect(self._players_changed)

    def reload(self) -> None:
        """Have everyone's results read again, when they are next wanted."""
        self._standings = None

    def _players_changed(self) -> None:
        """Show a player's new name, or that they have gone, on the tiles that are in view."""
        self.reload()
        for picker in self._game.page.sheet.findChildren(Picker):
            if picker.isVisibleTo(self._game.page):
                picker.refresh()

    def on_tile(self, tile: Tile, context: PlayContext[Any], go_back: GoBack) -> Tile:
        """Return a level's tile with who leads, and a menu. `go_back` shows the tile again."""
        context = self._as_picked(context)
        bests = self._bests(context)
        if not bests:
            return tile
        show = partial(self.show, context, go_back)
        rival = next_rival(bests)
        race = partial(self._race, context, go_back, rival)
        options = [
            TileOption(tr("Everyone's Bests"), show, _BESTS_KEY),
            TileOption(tr("Race {}").format(rival.player.shown_name), race),
        ]
        chip = _leaders_chip(bests, show)
        return evolve(tile, leader=chip, options=[*options, *tile.options])

    def on_daily_tile(self, tile: Tile, day: date, show: Callable[[], object]) -> Tile:
        """Return a challenge's tile with who else has won it. Its level need not be made yet."""
        standings = self._players.standings(diary.RECORD_RULES, self._store)
        bests = standings.bests(Challenge(self._catalogue.game, day).board)
        winners = [standing.player for standing in bests if not standing.is_own]
        if not winners:
            return tile
        names = ", ".join(winner.shown_name for winner in winners)
        words = tr("Won by {}").format(names)
        chip = Chip(
            text=words, spoken=words, portrait=portrait_art(winners[0].picture), action=show
        )
        option = TileOption(tr("Everyone's Bests"), show, _BESTS_KEY)
        return evolve(tile, leader=chip, options=[option, *tile.options])

    def on_card(self, card: Card, context: PlayContext[Any], level_list: GoBack) -> Card:
        """Return a result card with the next player to beat. Call this once a win is recorded."""
        if isinstance(context.origin, NewGame | FromEditor):
            return card
        self.reload()
        bests = self._bests(context)
        if not bests:
            return card
        own = own_standing(bests)
        rival = self._line(context, level_list, next_rival(bests))
        show = partial(self._show, context, level_list, self._game.page.close_sheet)
        return evolve(card, strip=rival_strip(rival, own.place if own else None, show))

    def show(self, context: PlayContext[Any], go_back: GoBack) -> None:
        """Cover the game with a level's bests."""
        self._game.pause_for_picker()
        self._show(context, go_back, go_back)

    def _show(self, context: PlayContext[Any], go_back: GoBack, close: GoBack) -> None:
        """`close` takes the table down; once a run has had the stage, `go_back` does."""
        self.reload()
        bests = self._bests(context)
        lines = [self._line(context, go_back, standing) for standing in bests]
        parts = [level_name(context.level), self._catalogue.board_title(context)]
        title = " · ".join(part for part in parts if part)
        is_daily = isinstance(context.origin, FromDaily)
        note = tr("A race doesn't count for your streak.") if is_daily else ""
        sheet = BestsSheet({title: lines}, title, note)
        focus = sheet.table.contents.race_buttons[next_rival(bests).player] if bests else None
        self._game.page.show_sheet(tr("Everyone's bests"), sheet, close, focus)

    def _as_picked(self, context: PlayContext[Any]) -> PlayContext[Any]:
        """Return a tile's context, for as many players as the picker is set to."""
        two_players = self._game.two_players and context.origin.allows_two_players
        return evolve(context, two_players=two_players)

    def _everyone(self) -> Standings:
        if self._standings is None:
            self._standings = self._players.standings(self._catalogue.record_rules, self._store)
        return self._standings

    def _bests(self, context: PlayContext[Any]) -> list[Standing]:
        standings = self._everyone()
        return standings.bests(self._catalogue.board(context)) if standings.has_others else []

    def _line(self, context: PlayContext[Any], go_back: GoBack, standing: Standing) -> BestLine:
        return best_line(
            standing,
            self._catalogue.shown_result(context.level, standing.records),
            race=partial(self._race, context, go_back, standing),
            watch=partial(self._watch, context, go_back, standing),
        )

    def _race(self, context: PlayContext[Any], go_back: GoBack, standing: Standing) -> None:
        level = context.level.fresh_copy()
        if run := self._run_of(standing, level):
            race = evolve(context, level=level, rival=run, rival_name=standing.player.shown_name)
            self._game.race(race, partial(self.show, context, go_back))

    def _watch(self, context: PlayContext[Any], go_back: GoBack, standing: Standing) -> None:
        level = context.level.fresh_copy()
        run = self._run_of(standing, level)
        if run and self._may_watch(context, standing):
            watched = evolve(context, level=level)
            self._game.watch(watched, run, partial(self.show, context, go_back))

    def _may_watch(self, context: PlayContext[Any], standing: Standing) -> bool:
        """Ask first, if the run would give away a puzzle that the player has yet to solve."""
        if not self._catalogue.has_one_answer or own_standing(self._bests(context)) is not None:
            return True
        question = tr("You haven't solved this puzzle yet, and {} will show you the answer.")
        answers = {"watch": tr("Watch anyway"), "cancel": tr("Cancel")}
        name = standing.player.shown_name
        return self._questions.ask(question.format(name), answers, "cancel") == "watch"

    def _run_of(self, standing: Standing, level: Any) -> LevelReplay[Any, Any] | None:
        """Read a player's best run, or else say that there is none."""
        run = self._catalogue.run_of(self._everyone().with_replay(standing))
        if run is None or run.is_shown:
            self._notices.tell(tr("There is no replay of that game."), Topic.OPENING)
            return None
        return evolve(run, levels=(level,))  # the level may have been renamed since


def _leaders_chip(bests: list[Standing], show: Callable[[], object]) -> Chip:
    """Return a tile's label for who leads. A shared lead has no trophy, and shows the other."""
    leaders = [standing for standing in bests if standing.place == 1]
    if len(leaders) > 1:
        names = ", ".join(standing.player.shown_name for standing in leaders)
        other = next(standing for standing in leaders if not standing.is_own)
        return Chip(
            text=tr("Tied"),
            spoken=tr("Tied for the lead: {}").format(names),
            portrait=portrait_art(other.player.picture),
            action=show,
        )
    leader = leaders[0]
    name = leader.player.shown_name
    return Chip(
        text=tr("You") if leader.is_own else name,
        spoken=tr("You lead") if leader.is_own else tr("{} leads").format(name),
        portrait=portrait_art(leader.player.picture),
        icon="trophy",
        action=show,
    )
