"""The window's services, in one bundle for the tabs."""

from attrs import frozen

from funfair.controllers.services.controls import Controls
from funfair.controllers.services.notices import Notices
from funfair.controllers.services.players import Players
from funfair.controllers.services.preferences import Preferences
from funfair.controllers.services.questions import Questions
from funfair.controllers.services.replay_saver import ReplaySaver
from funfair.controllers.services.seeds import Seeds
from funfair.controllers.services.shell import AppShell
from funfair.controllers.services.sounds import Sounds
from funfair.controllers.services.user_files import UserFiles
from funfair.models.storage.store import Store


@frozen(kw_only=True, eq=False)
class Services:
    """One of each service. The bundle does nothing itself.

    Only a controller that is put together from other parts takes the whole bundle: a `Tab`,
    `RealtimePlay`, `LevelPlayer` and `Library`. It gives each part the services that the part uses.
    """

    controls: Controls
    files: UserFiles
    notices: Notices
    players: Players
    preferences: Preferences
    questions: Questions
    replay_saver: ReplaySaver
    seeds: Seeds
    shell: AppShell
    sounds: Sounds
    store: Store
