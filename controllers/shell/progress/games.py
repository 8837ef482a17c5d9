"""The games whose results are shown, exported and imported."""

from collections.abc import Sequence
from typing import Any

from funfair.controllers.shell.tab_spec import TabSpec
from funfair.models.storage.records import RecordRules
from funfair.models.storage.store import Result, Store
from funfair.models.today import diary
from funfair.views.shell.progress import Summaries


class Games:
    """The tabs that keep results.

    Attributes:
        record_rules: How each game's results are read, by its name in the store.
    """

    def __init__(self, specs: Sequence[TabSpec]) -> None:
        self._specs: list[TabSpec] = []
        self.record_rules: dict[str, RecordRules[Any]] = {}
        for spec in specs:
            record_rules = spec.record_rules()
            if record_rules is not None:
                self._specs.append(spec)
                self.record_rules[spec.name] = record_rules
        # Daily challenges have no summary, but their results are exported and imported too.
        self.record_rules[diary.RECORD_RULES.game] = diary.RECORD_RULES

    def results_in(self, store: Store) -> list[Result]:
        """Return every result in a store."""
        return [result for game in self.record_rules for result in store.results(game)]

    def summaries(self, results: Sequence[Result]) -> Summaries:
        """Return each game's figures."""
        summaries = []
        for spec in self._specs:
            of_this_game = [result for result in results if result.game == spec.name]
            summaries.append((spec, self.record_rules[spec.name].summary(of_this_game)))
        return summaries
