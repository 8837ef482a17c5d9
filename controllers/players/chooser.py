"""Runs "Who's playing?": choosing, adding, changing, removing, bringing back and erasing."""

from collections.abc import Callable
from functools import partial

from attrs import evolve
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from funfair.controllers.services.players import Players
from funfair.controllers.services.preferences import Preferences
from funfair.controllers.services.shell import AppShell
from funfair.models.i18n.translation import tr
from funfair.models.players.player import Player, Presence, name_key
from funfair.models.storage.files import reason
from funfair.views.players.dialog import PlayersDialog
from funfair.views.players.form import PlayerForm
from funfair.views.players.portrait import portrait_name
from funfair.views.shell import dialogs
from funfair.views.widgets.names import shortened


class PlayerChooser(QObject):
    """The dialog's controller, and its child. Each action reads the roster afresh."""

    def __init__(self, window: QWidget, players: Players, shell: AppShell) -> None:
        """Open the dialog over a window."""
        self.dialog = PlayersDialog(window)
        super().__init__(self.dialog)
        self._players = players
        self._roster = players.roster
        self._shell = shell
        self._list = self.dialog.list
        self._list.chosen.connect(self._choose)
        self._list.change_wanted.connect(self._show_change_form)
        self._list.name_wanted.connect(self.ask_own_name)
        self._list.add_wanted.connect(self._show_add_form)
        self._list.return_wanted.connect(self._bring_back)
        self._list.erase_wanted.connect(self._erase)
        self._show_list()
        self.dialog.open()

    def tell_unknown(self, name: str) -> None:
        """Say that the player who was asked for on the command line is not on the list."""
        message = tr("No player is called {}. Choose one, or add a new player.")
        self._list.tell(message.format(shortened(name)), "warning")

    def offer_undo(self, removed: Player) -> None:
        """Say that a player has been removed, with a button that brings them back."""
        self._list.tell(tr("{} was removed.").format(removed.shown_name), undo_for=removed)

    def ask_own_name(self) -> None:
        """Ask the current player for a name and a picture. The list follows, to add others."""
        current = self._players.current
        form = PlayerForm(tr("What's your name?"), tr("That's me"), current.picture)
        form.suggest_names(self._name_for_picture)
        self._show_form(form, partial(self._change, current))

    def _name_for_picture(self, picture: str) -> str:
        """Return a name to offer, because a gamepad can't type, and nor can some children."""
        return self._roster.unused_name(portrait_name(picture))

    def _show_list(self, focus: Player | None = None) -> None:
        self._players.refresh()
        current = self._players.current
        everyone = [current, *self._players.others()]
        removed = self._roster.players(Presence.REMOVED)
        self._list.show_players(everyone, current, removed)
        self.dialog.show_list(focus or current)

    def _latest(self, shown: Player) -> Player | None:
        """Return a player as they are now, unless another window has removed or restored them."""
        self._players.refresh()
        if self._is_current(shown):
            return self._players.current
        player = self._roster.player(shown.number)
        if player.presence is shown.presence:
            return player
        self._show_list()
        self._list.tell(tr("The list has been changed in another window."), "warning")
        return None

    def _is_current(self, player: Player) -> bool:
        return player.number == self._players.current.number

    def _choose(self, shown: Player) -> None:
        player = self._latest(shown)
        if player is not None:
            self.dialog.accept()  # first, so that any question about unsaved work shows that work
            if not self._is_current(player):
                self._shell.switch_player(player)

    def _show_form(self, form: PlayerForm, submit: Callable[[PlayerForm], None]) -> None:
        form.submitted.connect(partial(submit, form))
        self.dialog.show_form(form)

    def _show_add_form(self) -> None:
        form = PlayerForm(tr("A new player"), tr("Add"), self._roster.unused_picture())
        form.suggest_names(self._name_for_picture)
        if not self._players.name and self._players.is_alone():
            form.ask_first_name(self._players.current)
        self._show_form(form, self._add)

    def _add(self, form: PlayerForm) -> None:
        refusal = self._roster.name_refusal(form.name())
        if not refusal and form.first_name():
            refusal = self._name_first_player(form.first_name(), form.name())
        if refusal:
            form.refuse(refusal)
            return
        try:
            player = self._players.add(form.name(), form.picture)
        except OSError as error:
            form.refuse(tr("The player was not added: {}.").format(reason(error)))
            return
        self._show_list(player)
        self._list.tell(tr("{} can play now.").format(player.name), "good")

    def _name_first_player(self, name: str, new_name: str) -> str:
        """Name the player who has been playing alone, or else return why not."""
        if name_key(name) == name_key(new_name):
            return tr("Each player needs a name of their own.")
        return self._players.rename(name)

    def _show_change_form(self, shown: Player) -> None:
        player = self._latest(shown)
        if player is not None:
            form = PlayerForm(tr("Change a player"), tr("Save"), player.picture, player.name)
            form.offer_removal(partial(self._remove, player))
            self._show_form(form, partial(self._change, player))

    def _change(self, shown: Player, form: PlayerForm) -> None:
        player = self._latest(shown)
        if player is None:
            return
        changed = evolve(player, name=form.name(), picture=form.picture)
        refusal = ""
        if changed.name != player.name:
            refusal = self._roster.name_refusal(changed.name, player.number)
        refusal = refusal or self._players.try_to_save(changed)
        if refusal:
            form.refuse(refusal)
        else:
            self._show_list(changed)

    def _remove(self, shown: Player, form: PlayerForm) -> None:
        player = self._latest(shown)
        if player is None:
            return
        # Saving the card as it is shows that it can be saved, before any window is closed.
        refusal = self._removal_refusal(player) or self._players.try_to_save(player)
        removed = evolve(self._roster.player(player.number), presence=Presence.REMOVED)
        if refusal:
            form.refuse(refusal)
        elif self._is_current(player):
            self.dialog.accept()
            if self._shell.switch_player(self._players.others()[0]):
                self._players.save(removed)  # the next window offers to undo this
        elif self._players.save(removed):
            self._show_list()
            self.offer_undo(removed)

    def _removal_refusal(self, player: Player) -> str:
        if self._players.is_alone():
            return tr("The only player can't be removed. To start afresh, use Reset in Progress.")
        return self._open_elsewhere_refusal(player)

    def _open_elsewhere_refusal(self, player: Player) -> str:
        if self._players.open_mark.has_other_window(player.number):
            message = tr("{} is playing in another window. Close that first.")
            return message.format(player.shown_name)
        return ""

    def _bring_back(self, shown: Player) -> None:
        player = self._latest(shown)
        if player is None:
            return
        refusal = self._roster.name_refusal(player.shown_name, player.number)
        if refusal:
            name = self._roster.unused_name(player.shown_name)
            form = PlayerForm(tr("Bring back a player"), tr("Bring back"), player.picture, name)
            self._show_form(form, partial(self._bring_back_renamed, player))
            form.refuse(refusal)
        elif refusal := self._restore(player):
            self._list.tell(refusal, "warning")

    def _bring_back_renamed(self, shown: Player, form: PlayerForm) -> None:
        player = self._latest(shown)
        if player is not None:
            refusal = self._roster.name_refusal(form.name(), player.number)
            renamed = evolve(player, name=form.name(), picture=form.picture)
            if refusal := refusal or self._restore(renamed):
                form.refuse(refusal)

    def _restore(self, player: Player) -> str:
        """Put a removed player on the list again, or else return why that failed."""
        failure = self._players.try_to_save(evolve(player, presence=Presence.PRESENT))
        if not failure:
            self._show_list(player)
            self._list.tell(tr("{} is back.").format(player.shown_name), "good")
        return failure

    def _erase(self, shown: Player) -> None:
        question = tr(
            "Erase {} for good? Their results, games in progress, unsaved work and settings will "
            "be deleted, and that can't be undone. The levels and packs that they made will stay."
        )
        answers = {"erase": tr("Erase"), "cancel": tr("Cancel")}
        answer = dialogs.ask(self.dialog, question.format(shown.shown_name), answers, "cancel")
        player = self._latest(shown) if answer == "erase" else None
        if player is None:
            return
        if refusal := self._open_elsewhere_refusal(player):
            self._list.tell(refusal, "warning")
            return
        try:
            Preferences(player.number).erase()
            self._roster.erase(player.number)
        except OSError as error:
            message = tr("{name} could not be wholly erased: {reason}.")
            self._list.tell(message.format(name=player.shown_name, reason=reason(error)), "warning")
            return
        self._show_list()
        self._list.tell(tr("{} was erased.").format(player.shown_name))
