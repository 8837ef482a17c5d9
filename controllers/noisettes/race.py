"""Sending a solution, and racing someone else's."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve

from funfair.controllers.play.race import result_card
from funfair.controllers.play.replay_files import save_replay, signed
from funfair.controllers.services.services import Services
from funfair.models.i18n.translation import tr
from funfair.models.noisettes.attempt import Attempt
from funfair.models.noisettes.replay import NoisettesReplay, recorded
from funfair.models.realtime.game import Status
from funfair.views.noisettes import screens
from funfair.views.shell.commands import Choice
from funfair.views.stage.cards import Card
from funfair.views.stage.race_cards import rival_name


class PuzzleRace:
    """Words how an attempt stands: against a rival's moves, or else by itself.

    Attributes:
        rival: The replay that is being raced, if one is.
    """

    def __init__(self, services: Services) -> None:
        self.rival: NoisettesReplay | None = None
        self._services = services

    def advice(self, attempt: Attempt) -> str:
        """Return the line beside the board."""
        if self.rival is None or self.rival.result != Status.WON or attempt.position.won:
            services = self._services
            return screens.standing_advice(
                attempt, services.controls.keys.names(), services.controls.pad_names()
            )
        return screens.race_advice(rival_name(self.rival), self.rival.inputs.ticks, attempt.moves)

    def win_card(self, attempt: Attempt, fewest: int, choices: Sequence[Choice]) -> Card:
        """Return the card for an attempt that has been won, with the way to send it."""
        save = partial(self.save, attempt)
        if self.rival is None:
            return screens.win_card(
                attempt, fewest, [*choices, Choice(tr("Save replay…"), save, "save")]
            )
        mine, theirs = ((run, run.play()) for run in (self._run_of(attempt), self.rival))
        choices = [Choice(tr("Send your answer…"), save, "share"), *choices]
        card = result_card(self._services, mine, theirs, screens.outcome, choices)
        if attempt.help:  # a helped win is no win over someone
            return evolve(
                card, title=tr("All hidden!"), text=f"{card.text}\n{screens.help_note(attempt)}"
            )
        return card

    def save(self, attempt: Attempt) -> None:
        """Ask where to save the moves that stand, and save them."""
        save_replay(self._services, self._run_of(attempt))

    def _run_of(self, attempt: Attempt) -> NoisettesReplay:
        return signed(self._services, recorded(attempt.level, attempt.standing_moves()))
