"""How the players on this computer stand against each other, on a level or any other board."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from attrs import evolve, frozen

from funfair.models.players.player import Player
from funfair.models.storage.records import Record, RecordRules, is_count
from funfair.models.storage.store import ReadOnlyStore, Result, Store


@frozen(kw_only=True)
class Standing:
    """A player's line among the bests of a board.

    Attributes:
        records: The player's results there, the best first. Another player's have no replays.
        is_own: Whether the player is the one who is playing.
        place: The line's rank, from 1. Equal results share a place.
    """

    player: Player
    records: tuple[Record[Any], ...]
    is_own: bool
    place: int = 1

    @property
    def best(self) -> Record[Any]:
        """The result that the line is ranked by."""
        return self.records[0]


class Standings:
    """Everyone's results in one game. Each store is read once, when the first question is asked."""

    def __init__(
        self,
        record_rules: RecordRules[Any],
        current: Player,
        own_store: Store,
        others: Mapping[Player, ReadOnlyStore],
    ) -> None:
        self._record_rules = record_rules
        self._current = current
        self._own_store = own_store
        self._others = others

    @property
    def has_others(self) -> bool:
        """Whether anyone else plays on this computer."""
        return bool(self._others)

    def bests(self, board: str) -> list[Standing]:
        """Return a line for each player with a result, in rank order; none if no other has one."""
        return self._placed(self._unplaced(board))

    def top(self, board: str, count: int) -> list[Standing]:
        """Return the best results, whoever has them, a line each; none if no other has one."""
        lines = []
        for standing in self._unplaced(board):
            lines += [evolve(standing, records=(record,)) for record in standing.records[:count]]
        return self._placed(lines)[:count]

    def with_replay(self, standing: Standing) -> Record[Any]:
        """Return a line's best result, with its replay if its store still has that."""
        if standing.is_own:
            return standing.best
        results = []
        for player, store in self._others.items():
            if player.number == standing.player.number:
                results = store.results(self._record_rules.game, standing.best.board)
        for record in self._ranked(results):
            if record.replay and evolve(record, replay="") == standing.best:
                return record
        return standing.best

    @cached_property
    def _others_results(self) -> dict[Player, dict[str, list[Result]]]:
        return {
            player: _by_board(store.results_without_replays(self._record_rules.game))
            for player, store in self._others.items()
        }

    @cached_property
    def _own_results(self) -> dict[str, list[Result]]:
        return _by_board(self._own_store.results(self._record_rules.game))

    def _unplaced(self, board: str) -> list[Standing]:
        lines = []
        for player, results in self._others_results.items():
            if records := self._ranked(results.get(board, [])):
                lines.append(Standing(player=player, records=records, is_own=False))
        if lines and (records := self._ranked(self._own_results.get(board, []))):
            lines.insert(0, Standing(player=self._current, records=records, is_own=True))
        return lines

    def _ranked(self, results: list[Result]) -> tuple[Record[Any], ...]:
        """Return the results that count, the best first. A damaged one is passed over."""
        rules = self._record_rules
        records = [
            rules.record_of(result)
            for result in results
            if is_count(result.score) and isinstance(result.details, dict)
        ]
        counted = [record for record in records if rules.is_sound(record) and rules.counts(record)]
        return tuple(sorted(counted, key=rules.rank))

    def _placed(self, lines: list[Standing]) -> list[Standing]:
        rank = self._record_rules.rank
        tie_key = self._record_rules.tie_key or rank
        placed: list[Standing] = []
        for place, line in enumerate(sorted(lines, key=lambda line: rank(line.best)), 1):
            is_tied = bool(placed) and tie_key(placed[-1].best) == tie_key(line.best)
            placed.append(evolve(line, place=placed[-1].place if is_tied else place))
        return placed


def own_standing(bests: list[Standing]) -> Standing | None:
    """Return the line of the player who is playing, if they have a result."""
    return next((line for line in bests if line.is_own), None)


def next_rival(bests: list[Standing]) -> Standing:
    """Return whom to race: the player just ahead, or for a leader the one just behind.

    Someone who has no result yet is offered the leader.
    """
    others = [line for line in bests if not line.is_own]
    own = own_standing(bests)
    ahead = [line for line in others if own is not None and line.place < own.place]
    return ahead[-1] if ahead else others[0]


def _by_board(results: list[Result]) -> dict[str, list[Result]]:
    boards = defaultdict(list)
    for result in results:
        boards[result.board].append(result)
    return boards
