"""Makes the services of a window, for one player."""

from funfair.controllers.gamepads.gamepads import Gamepads
from funfair.controllers.services.controls import Controls
from funfair.controllers.services.folders import data_folder, latest_move
from funfair.controllers.services.keys import KeyMap
from funfair.controllers.services.notices import Notices
from funfair.controllers.services.players import Players
from funfair.controllers.services.preferences import Preferences
from funfair.controllers.services.questions import Questions
from funfair.controllers.services.replay_saver import ReplaySaver
from funfair.controllers.services.seeds import Seeds
from funfair.controllers.services.services import Services
from funfair.controllers.services.shell import AppShell
from funfair.controllers.services.sounds import Sounds
from funfair.controllers.services.user_files import UserFiles
from funfair.models.documents.document import DocumentReader
from funfair.models.players.player import Player
from funfair.models.players.roster import Roster
from funfair.models.storage.store import Store
from funfair.views.shell.window import MainWindow


def build_services(
    window: MainWindow, shell: AppShell, read_document: DocumentReader, player: Player
) -> Services:
    """Return one of each service. The preferences and the store are the player's own."""
    roster = Roster(data_folder())
    preferences = Preferences(player.number)
    notices = Notices(window.notices)
    if move := latest_move():
        move.tell(notices)
    players = Players(window, roster, player, notices)
    files = UserFiles(window, read_document, preferences, notices, roster)
    return Services(
        controls=Controls(KeyMap(preferences.keys), Gamepads(window)),
        files=files,
        notices=notices,
        players=players,
        preferences=preferences,
        questions=Questions(window),
        replay_saver=ReplaySaver(files, notices, players, shell),
        seeds=Seeds(),
        shell=shell,
        sounds=Sounds(preferences),
        store=Store(roster.store_path(player.number), notices.tell_store_trouble),
    )
