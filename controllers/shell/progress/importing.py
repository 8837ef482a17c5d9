"""Runs the preview of a progress file, and imports it where the user says."""

from attrs import evolve
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from funfair.controllers.services.services import Services
from funfair.controllers.shell.progress.games import Games
from funfair.models.i18n.translation import tr
from funfair.models.players.arrival import add_with_results
from funfair.models.players.ownership import Likeness, Match, match_of, supposed_owner
from funfair.models.players.player import Player, Presence, name_key, tidy_name
from funfair.models.players.progress_file import Owner, ProgressFile
from funfair.models.storage.changes import Changes
from funfair.models.storage.files import reason
from funfair.models.storage.store import BorrowedStore, missing_from
from funfair.models.today import diary
from funfair.views.shell.import_preview import Destination, ExistingPlayer, ImportPreview, NewPlayer
from funfair.views.shell.progress import fitted_name

_MOST_NAMES_SHOWN = 4


class ImportController(QObject):
    """Offers a new player, the file's owner if they are here, and the current player.

    Attributes:
        imported: Emitted with a message, and the player who now has the results.
    """

    imported = Signal(str, object)

    def __init__(
        self, parent: QWidget, services: Services, games: Games, file: ProgressFile, file_name: str
    ) -> None:
        super().__init__()
        self._players = services.players
        self._roster = services.players.roster
        self._store = services.store
        self._games = games
        self._file = file
        self._file_name = file_name
        self._names = [] if file.owner and file.owner.name else file.names()
        self._owner = file.owner or supposed_owner(self._chosen_names())
        self._match = match_of(self._owner, self._roster)
        self._picture = self._roster.unused_picture(self._owner.picture)
        self._new_player = self._offer_new_player()
        self.dialog = ImportPreview(
            parent, self._owner.picture, self._heading(), self._facts(), self._destinations()
        )
        self.setParent(self.dialog)
        self.dialog.show_summaries(games.summaries(file.results))

    def _chosen_names(self) -> list[str]:
        """Return the file's names, but for the one that Crab's top ten gives to anybody."""
        return [name for name in self._names if name_key(name) != name_key(tr("Scot"))]

    def _heading(self) -> str:
        if self._file.owner and self._file.owner.name:
            return tr("The progress of {}").format(fitted_name(self._file.owner.name))
        if self._file.owner:
            return tr("The progress of a player with no name")
        return tr("This file doesn't say whose it is")

    def _facts(self) -> str:
        results = self._file.results
        replays = [result for result in results if result.replay]
        days = {result.board for result in results if result.game == diary.RECORD_RULES.game}
        counts = tr("Results in {file}: {results:,}. Replays: {replays:,}. Challenges: {days:,}.")
        facts = counts.format(
            file=self._file_name, results=len(results), replays=len(replays), days=len(days)
        )
        if self._names:
            shown = self._names[:_MOST_NAMES_SHOWN]
            if len(self._names) > _MOST_NAMES_SHOWN:
                shown.append("…")
            names = tr("Names on its replays and top ten entries: {}.").format(", ".join(shown))
            return f"{names}\n{facts}"
        if self._file.owner is None:
            return tr("It names nobody.") + "\n" + facts
        return facts

    def _destinations(self) -> list[Destination]:
        """Return the places that the results could go, the likeliest first."""
        match = self._match
        current = self._players.current
        destinations: list[Destination] = [self._new_player]
        if match is not None:
            matched = self._offer_player(match.player, self._why_matched(match.likeness))
            destinations.insert(0 if self._is_likely(match) else 1, matched)
        if match is None or match.player.number != current.number:
            destinations.append(self._offer_player(current, tr("They would count as your own.")))
        return destinations

    def _is_likely(self, match: Match) -> bool:
        """Return whether adding to a player is a better guess than making a new one.

        A name alone never makes a file the current player's: they must also have one of its runs.
        """
        if match.likeness is Likeness.NAME and match.player.number == self._players.current.number:
            own_runs = {result.replay for result in self._games.results_in(self._store)}
            return any(result.replay in own_runs for result in self._file.results if result.replay)
        return match.likeness is not Likeness.NAMESAKE

    def _why_matched(self, likeness: Likeness) -> str:
        if likeness is Likeness.TOKEN:
            return tr("The file is this player's.")
        if likeness is Likeness.NAME:
            return tr("The file has this name in it.")
        return tr("The same name, but it may be someone else.")

    def _offer_new_player(self) -> NewPlayer:
        names = self._chosen_names()
        name = self._owner.name or (names[0] if names else tr("Guest"))
        note = tr("Nobody else's results change.")
        offer = NewPlayer(self._picture, self._roster.unused_name(name), note)
        offer.button.clicked.connect(self._make_player)
        return offer

    def _offer_player(self, player: Player, note: str) -> Destination:
        if player.number == self._players.current.number:
            store = self._store
            action = tr("Add to my own")
        else:
            store = self._players.store_of(player)
            is_removed = player.presence is Presence.REMOVED
            action = tr("Bring back, and add") if is_removed else tr("Add to this player")
        new = missing_from(self._games.results_in(store), self._file.results)
        note += " " + tr("New results: {:,}.").format(len(new))
        offer = ExistingPlayer(player.picture, player.shown_name, note, action)
        offer.button.clicked.connect(lambda: self._add_to(player.number))
        return offer

    def _make_player(self) -> None:
        name = tidy_name(self._new_player.name.text())
        refusal = self._roster.name_refusal(name)
        if refusal:
            self.dialog.tell(refusal, went_well=False)
            self._new_player.name.setFocus()
            return
        match = match_of(self._owner, self._roster)
        is_token_taken = match is not None and match.likeness is Likeness.TOKEN
        token = "" if is_token_taken else self._owner.token
        owner = Owner(name=name, picture=self._picture, token=token)
        try:
            player = add_with_results(self._roster, owner, self._file.results)
        except OSError as error:
            self._refuse(reason(error))
            return
        self._players.welcome(player)
        message = tr("{name} is a new player. Results added: {count:,}.")
        self._finish(message.format(name=name, count=len(self._file.results)), player)

    def _add_to(self, number: int) -> None:
        if number == self._players.current.number:
            self._add_to_own()
        else:
            self._add_to_other(self._roster.player(number))

    def _add_to_own(self) -> None:
        added = Changes(self._store).import_results(self._file.results, self._file_name)
        if added is None:
            self._refuse(tr("your progress can't be saved"))
        else:
            self._finish(self._counts(added), self._players.current)

    def _add_to_other(self, player: Player) -> None:
        if player.presence is Presence.ERASED:  # by another window, during the preview
            self._refuse(tr("that player is no longer on this computer"))
            return
        store = BorrowedStore(self._roster.store_path(player.number))
        added = Changes(store).import_results(self._file.results, self._file_name)
        if added is None:
            why = tr("the progress of {} is damaged or can't be saved; play as them to hear more")
            self._refuse(why.format(player.shown_name))
            return
        if player.presence is Presence.REMOVED:
            name = self._roster.unused_name(player.shown_name)
            player = evolve(player, name=name, presence=Presence.PRESENT)
            failure = self._players.try_to_save(player)
            if failure:
                self.dialog.tell(failure, went_well=False)
                return
        whose = tr("Imported for {}.").format(player.shown_name)
        self._finish(f"{whose} {self._counts(added)}", player)

    def _counts(self, added: int) -> str:
        text = tr("Results added: {:,}. Already here: {:,}.")
        return text.format(added, len(self._file.results) - added)

    def _refuse(self, why: str) -> None:
        text = tr("Can't import {file}: {reason}. Nothing was changed.")
        self.dialog.tell(text.format(file=self._file_name, reason=why), went_well=False)

    def _finish(self, message: str, player: Player) -> None:
        self.dialog.accept()
        self.imported.emit(message, player)
