"""Saves a replay to send to someone, or makes a film of it."""

from typing import TYPE_CHECKING, Any

from funfair.controllers.services.notices import Notices, Topic
from funfair.controllers.services.players import Players
from funfair.controllers.services.shell import AppShell
from funfair.controllers.services.user_files import UserFiles
from funfair.models.i18n.translation import tr

if TYPE_CHECKING:
    from funfair.models.realtime.replay import Replay


class ReplaySaver:
    """Sends a replay out exactly as it is given: nothing is signed here."""

    def __init__(
        self, files: UserFiles, notices: Notices, players: Players, shell: AppShell
    ) -> None:
        self._files = files
        self._notices = notices
        self._players = players
        self._shell = shell

    def save(self, replay: "Replay[Any]") -> None:
        """Ask where to save a replay, and save it."""
        if not replay.fits_a_file:
            self._notices.tell(tr("This game has gone on too long to be saved as a replay."))
            return
        if not self._shell.may_send(replay):
            return
        title = tr("Save Replay")
        path = self._files.save_as(title, replay.file_name(), replay.to_text(), "replay")
        if path is not None:
            self._notices.tell(self._saved_message(replay, path.name), Topic.SAVED, good=True)

    def export(self, replay: "Replay[Any]") -> None:
        """Offer to make a film of a replay."""
        self._shell.export(replay, replay.replay)

    def _saved_message(self, replay: "Replay[Any]", file_name: str) -> str:
        if replay.is_shown:
            return tr("Saved as {}.").format(file_name)
        message = tr("Saved as {}. Whoever opens it can race you.").format(file_name)
        if replay.player:
            return message
        if self._players.name:
            return message + " " + tr("It was played without a name, so it has none.")
        return message + " " + tr("Sign your replays in Preferences.")
