"""The moving pictures of Cache Noisettes' How to Play."""

from collections.abc import Iterable

from funfair.models.noisettes.demonstrations import DEMONSTRATIONS, Blocked, Solved
from funfair.models.realtime.game import Event
from funfair.views.noisettes.renderer import PuzzleRenderer
from funfair.views.rules.picture import Illustration


class _DemonstrationRenderer(PuzzleRenderer):
    """Adds what a player sees, and a replay leaves out: a bump, and the confetti of a win."""

    def react(self, events: Iterable[Event]) -> None:
        super().react(events)
        for event in events:
            if isinstance(event, Blocked):
                self._pieces.nudge(event.move)
            elif isinstance(event, Solved):
                self._pieces.celebrate()


ILLUSTRATIONS = [Illustration(shown, _DemonstrationRenderer) for shown in DEMONSTRATIONS]
