"""The packs that have been added to a game's picker."""

from pathlib import Path

from attrs import frozen

from funfair.controllers.services.notices import Notices, Topic
from funfair.controllers.services.user_files import UserFiles
from funfair.models.i18n.translation import tr
from funfair.models.level.level import Level
from funfair.models.level.pack import Pack
from funfair.models.storage.files import reason
from funfair.models.storage.own_levels import set_aside
from funfair.models.storage.own_packs import earlier_editions, kept_pack, own_packs, pack_path


@frozen
class EditionPlace:
    """Where a pack stands among its editions.

    Attributes:
        before: The file of the edition that it replaced, if it replaced one.
        is_replaced: Whether it was kept once, and another edition has taken its place.
    """

    before: Path | None
    is_replaced: bool


class KeptPacks:
    """Adds and removes packs. Nothing here destroys a file: an old one is only moved aside."""

    def __init__(self, level_type: type[Level], files: UserFiles, notices: Notices) -> None:
        self._level_type = level_type
        self._files = files
        self._notices = notices

    def listed(self) -> list[tuple[Path, Pack | None]]:
        """Return each file by its pack's name, with the pack if it can be read."""
        return own_packs(self._files.folder, self._level_type)

    def path_of(self, pack: Pack) -> Path:
        """Return where any edition of a pack is kept."""
        return pack_path(self._files.folder, pack)

    def kept_edition(self, pack: Pack) -> Pack | None:
        """Return the edition of a pack that is kept, if one is."""
        return kept_pack(self._level_type, self.path_of(pack))

    def edition_place(self, pack: Pack) -> EditionPlace:
        """Return where a pack stands among its editions."""
        kept = self.kept_edition(pack)
        earlier = list(earlier_editions(self._files.folder, self._level_type, pack))
        is_replaced = kept is not None and any(pack == old for _, old in earlier)
        later = kept
        for path, edition in earlier:
            if later == pack:
                return EditionPlace(path, is_replaced)
            later = edition
        return EditionPlace(None, is_replaced)

    def add(self, pack: Pack, data: bytes) -> bool:
        """Keep a pack's file. Any other edition is copied aside, in case it was the better one."""
        path = self.path_of(pack)
        try:
            if path.exists():
                set_aside(path, keep=True)
        except OSError as error:
            self._tell_failure(error)
            return False
        return self._files.write_file(path, data)

    def remove(self, path: Path) -> None:
        """Take a pack out of the picker."""
        try:
            set_aside(path)
        except OSError as error:
            self._tell_failure(error)
        else:
            message = tr("The pack is removed. Your results are kept.")
            self._notices.tell(message, Topic.SAVED, good=True)

    def _tell_failure(self, error: OSError) -> None:
        self._notices.tell(tr("That couldn't be done: {}.").format(reason(error)), Topic.NOT_SAVED)
