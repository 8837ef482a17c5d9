"""The replay of the attempt on the board, and the cards for a puzzle that has been won."""

from collections.abc import Callable

from attrs import evolve

from funfair.controllers.play.current_run import CurrentRun
from funfair.controllers.play.race_result import FinishedRun, race_result_card
from funfair.controllers.services.replay_saver import ReplaySaver
from funfair.controllers.today.daily_flow import DailyResult
from funfair.models.i18n.translation import tr
from funfair.models.noisettes.attempt import Attempt
from funfair.models.noisettes.level import NoisettesLevel, move_count
from funfair.models.noisettes.records import RECORD_RULES, record_of_win
from funfair.models.noisettes.replay import NoisettesReplay, recorded
from funfair.models.play.context import HelpTaken
from funfair.models.play.origins import WayBack
from funfair.models.storage.records import GameRecords
from funfair.models.storage.store import Store
from funfair.views.noisettes import screens
from funfair.views.shell.commands import Choice
from funfair.views.stage.cards import Card
from funfair.views.stage.next_choices import NextChoices, without_missing


class PuzzleResults:
    """Words, records and saves the result of an attempt."""

    def __init__(
        self,
        run: CurrentRun[NoisettesLevel],
        saver: ReplaySaver,
        store: Store,
        restart: Callable[[], object],
    ) -> None:
        self._run = run
        self._saver = saver
        self._records = GameRecords(store, RECORD_RULES)
        self._restart = restart

    def replay_of(self, attempt: Attempt) -> NoisettesReplay:
        """Return the moves that stand, with their player's name and the help that was taken."""
        self._run.take_help(attempt.help)
        return self._run.stamp(recorded(attempt.level, attempt.standing_moves()))

    def save(self, attempt: Attempt) -> None:
        """Ask where to save the moves that stand, and save them."""
        self._saver.save(self.replay_of(attempt))

    def record(self, attempt: Attempt, fewest: int) -> None:
        """Keep a won attempt among the player's results."""
        self._records.add(record_of_win(attempt, fewest, self.replay_of(attempt)))

    def daily_result(self, attempt: Attempt, fewest: int) -> DailyResult:
        """Return a won attempt as the calendar keeps it."""
        stars = screens.stars_of_three(attempt.stars(fewest))
        words = f"{move_count(attempt.moves)}, {stars}"
        return DailyResult(attempt.moves, words, lower_wins=True)

    def win_card(self, attempt: Attempt, fewest: int, choices: NextChoices) -> Card:
        """Return the card for an attempt that has been won."""
        save = Choice(tr("Save replay…"), lambda: self.save(attempt), "save")
        return screens.win_card(attempt, fewest, [*self._next_buttons(choices), save])

    def race_card(self, attempt: Attempt, choices: NextChoices) -> Card:
        """Return the card for a race that has ended."""
        rival = self._run.context.rival
        assert rival is not None
        replay = self.replay_of(attempt)
        mine = FinishedRun(replay, replay.play())
        theirs = FinishedRun(rival, rival.play())
        buttons = self._next_buttons(choices)
        if not self._run.context.has_local_rival:
            buttons.insert(0, Choice(tr("Send your answer…"), lambda: self.save(attempt), "share"))
        card = race_result_card(self._run, mine, theirs, screens.outcome, buttons)
        card = evolve(card, beside=True, place=1)
        if attempt.help is HelpTaken.NONE:
            return card
        text = f"{card.text}\n{screens.help_note(attempt)}"
        return evolve(card, title=tr("All hidden!"), text=text)  # with help, it beats nobody

    def _next_buttons(self, choices: NextChoices) -> list[Choice]:
        way_back = choices.origin.way_back
        onwards = choices.onwards or choices.level_list
        if way_back is WayBack.EDITOR and choices.edit is not None:
            onwards = evolve(choices.edit, text=tr("Edit"))
        elif way_back is not WayBack.PACK:
            onwards = Choice(tr("Next"), onwards.action, "right")
        has_next = way_back is not WayBack.EDITOR and choices.onwards is not None
        level_list = choices.level_list if has_next else None
        again = Choice(tr("Again"), self._restart, "restart")
        return without_missing(choices.calendar, onwards, level_list, again)
