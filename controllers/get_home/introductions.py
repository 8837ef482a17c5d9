"""Introduces each kind of wall, once for each player, before the first round that has it."""

from functools import partial

from funfair.controllers.get_home.wall_pictures import wall_picture
from funfair.controllers.play.realtime_play import RealtimePlay
from funfair.controllers.play.screens import Screen
from funfair.models.get_home.demonstrations import WALLS
from funfair.models.get_home.game import GetHome
from funfair.models.get_home.wall_kinds import MetKinds, WallKind
from funfair.models.i18n.translation import tr
from funfair.models.storage.store import Store
from funfair.views.get_home.wall_words import kind_name
from funfair.views.shell.commands import Choice
from funfair.views.stage.cards import Card


class Introductions:
    """Holds a round back behind a card for each new kind. After the last, the round still waits."""

    def __init__(self, play: RealtimePlay[GetHome], store: Store) -> None:
        self._play = play
        self._met = MetKinds(store)

    @property
    def is_showing(self) -> bool:
        """Whether one of the cards is up."""
        return self._play.screen is Screen.CUTSCENE

    def begin(self) -> None:
        """Introduce whatever is new to the player in the round on the stage."""
        kinds = self._met.new_in(self._play.game.layout)
        if kinds:
            self._show(kinds, 0)

    def _show(self, kinds: list[WallKind], index: int) -> None:
        kind = kinds[index]
        text = tr("Something new")
        if len(kinds) > 1:
            text = tr("Something new: {} of {}").format(index + 1, len(kinds))
        go_on = partial(self._go_on, kinds, index)
        card = Card(
            kind_name(kind),
            text,
            [Choice(tr("Got it"), go_on, "tick")],
            body=wall_picture(kind),
            escape=go_on,
            has_heading=False,  # the picture has its own
            summary=tr(WALLS[kind].line),
        )
        self._play.screens.go_to(Screen.CUTSCENE, card)

    def _go_on(self, kinds: list[WallKind], index: int) -> None:
        self._met.add(kinds[index])  # only now: a card that was put up may not have been seen
        if index + 1 < len(kinds):
            self._show(kinds, index + 1)
        else:
            self._play.screens.go_to(Screen.READY)
