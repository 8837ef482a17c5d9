"""Crab's top ten: naming an entry, showing the table, and watching a game from it."""

from functools import partial

from attrs import evolve

from funfair.controllers.play.best_lines import best_line
from funfair.controllers.play.realtime_level_game import RealtimeLevelGame
from funfair.controllers.play.realtime_play import RealtimePlay
from funfair.controllers.services.notices import Topic
from funfair.controllers.services.services import Services
from funfair.models.crab.game import CrabGame
from funfair.models.crab.leaderboard import PLACES, Leaderboard
from funfair.models.crab.level import CrabLevel
from funfair.models.crab.records import LONGEST_NAME, RECORD_RULES, CrabRecord
from funfair.models.crab.replay import CrabReplay
from funfair.models.crab.rules import DIFFICULTIES
from funfair.models.i18n.translation import local_number, tr
from funfair.models.play.context import PlayContext
from funfair.models.play.origins import NewGame
from funfair.models.players.standings import Standing, Standings
from funfair.models.text.problems import ReadError
from funfair.views.crab import screens
from funfair.views.crab.page import CrabPage
from funfair.views.players.bests import BestLine, ShownResult
from funfair.views.stage.cards import Card

MAIN_SLOT = "game"
"""Where the game of three levels is kept."""


class TopTenFlow:
    """Asks for an entry's name. Until that is given, the finished game stays in its slot."""

    def __init__(
        self,
        services: Services,
        game: RealtimeLevelGame[CrabGame, CrabLevel],
        page: CrabPage,
        play: RealtimePlay[CrabGame],
        leaderboard: Leaderboard,
    ) -> None:
        self._preferences = services.preferences
        self._notices = services.notices
        self._players = services.players
        self._store = services.store
        self._game = game
        self._page = page
        self._play = play
        self._leaderboard = leaderboard
        self._typed_name: str | None = None

    def entry_card(self, place: int) -> Card:
        """Return the card that asks for the name of the game that has just ended.

        `place` is in the player's own top ten, which alone decides whether a game is kept.
        """
        field = screens.name_field(self._name())
        field.textChanged.connect(self._set_name)
        game = self._play.game
        everyones = self._standings().top(game.difficulty, PLACES)
        ahead = [line for line in everyones if line.best.score >= game.score]
        is_own_only = len(ahead) == PLACES
        if everyones and not is_own_only:
            place = len([line for line in ahead if line.best.score > game.score]) + 1
        show = partial(self.show, game.difficulty, screens.OWN if is_own_only else screens.EVERYONE)
        return screens.top_ten_card(game, place, field, show, is_own_only)

    def name_entry(self) -> None:
        """Record any entry that is waiting, under the name that was typed last."""
        if self._leaderboard.unnamed is not None:
            name = self._name().strip() or self._usual_name()
            self._preferences.player_name = name
            self._leaderboard.name_entry(name)
            self._play.keeper.games.drop(MAIN_SLOT)

    def show(self, difficulty: str, whose: str = screens.EVERYONE) -> None:
        """Show the tables over the title screen, open at one difficulty."""
        self._game.show_title()
        standings = self._standings()
        everyones = {}
        for name in DIFFICULTIES:
            if top := standings.top(name, PLACES):
                everyones[name] = [self._line(standings, standing) for standing in top]
        table = screens.TopTen(self._leaderboard.top_ten, difficulty, self._watch, everyones, whose)
        self._page.show_sheet(tr("Top ten"), table, self._game.show_title)

    def _standings(self) -> Standings:
        return self._players.standings(RECORD_RULES, self._store)

    def _line(self, standings: Standings, standing: Standing) -> BestLine:
        return best_line(
            standing,
            ShownResult(text=local_number(standing.best.score)),
            race=partial(self._race, standings, standing),
            watch=partial(self._watch_anyones, standings, standing),
        )

    def _name(self) -> str:
        """Return the name that was typed last in this window, or else the usual one."""
        return self._usual_name() if self._typed_name is None else self._typed_name

    def _usual_name(self) -> str:
        return self._players.name[:LONGEST_NAME] or self._preferences.player_name or tr("Scot")

    def _set_name(self, name: str) -> None:
        self._typed_name = name

    def _watch(self, record: CrabRecord) -> None:
        if replay := self._read(record):
            replay = evolve(replay, player=record.details.name)
            self._play.watch(replay, partial(self.show, record.board, screens.OWN))

    def _watch_anyones(self, standings: Standings, standing: Standing) -> None:
        if replay := self._read(standings.with_replay(standing)):
            self._play.watch(replay, partial(self.show, standing.best.board))

    def _race(self, standings: Standings, standing: Standing) -> None:
        if replay := self._read(standings.with_replay(standing)):
            name = standing.player.shown_name
            context = PlayContext(replay.levels[0], NewGame(), rival=replay, rival_name=name)
            self._game.race(context, partial(self.show, standing.best.board))

    def _read(self, record: CrabRecord) -> CrabReplay | None:
        """Return a game's replay, or else say why it can't be had."""
        if not record.replay:
            self._notices.tell(tr("There is no replay of that game."), Topic.OPENING)
            return None
        try:
            return CrabReplay.read(record.replay).value.at_speed(record.details.speed)
        except ReadError as error:
            self._play.keeper.tell_unreadable(error)
            return None
