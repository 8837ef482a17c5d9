"""Keeps what a player's store could not save, while someone else plays."""

from funfair.controllers.services.notices import Topic
from funfair.controllers.services.services import Services
from funfair.models.i18n.translation import tr
from funfair.models.players.player import Presence
from funfair.models.players.roster import Roster
from funfair.models.storage.store import BorrowedStore, Store


class HeldResults:
    """Outlasts each window, and tries again to save at every change of player, and at the end."""

    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self._stores: dict[int, Store] = {}

    def take_from(self, services: Services) -> None:
        """Keep whatever a window that has closed still held in memory."""
        if services.store.has_unsaved():
            store = BorrowedStore(services.store.path)
            store.take_unsaved(services.store)
            self._stores[services.players.current.number] = store

    def give_to(self, services: Services) -> None:
        """Give a new window what is its player's, and have it say whose results are still held."""
        own_store = self._stores.pop(services.players.current.number, None)
        if own_store is not None:
            services.store.take_unsaved(own_store)
        self.try_to_save()
        if self._stores:
            names = ", ".join(self._roster.player(number).shown_name for number in self._stores)
            message = tr("Progress can't be saved for {}. It is kept until Funfair is closed.")
            services.notices.tell(message.format(names), Topic.HELD_RESULTS, lasting=True)

    def try_to_save(self) -> None:
        """Write what can now be written, except for a player who has been erased."""
        for number, store in list(self._stores.items()):
            is_erased = self._roster.player(number).presence is Presence.ERASED
            if not is_erased:
                store.flush()
            if is_erased or not store.has_unsaved():
                del self._stores[number]
