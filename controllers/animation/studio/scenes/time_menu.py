"""The menu that inserts time at the playhead, or removes it."""

from collections.abc import Sequence

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from funfair.controllers.animation.studio.edits import EditController
from funfair.controllers.animation.studio.scenes.commands import SceneCommands
from funfair.controllers.services.notices import Notices, Topic
from funfair.models.animation.editing.scenes.splicing import most_removable
from funfair.models.animation.values.times import MAX_FRAMES, Seconds
from funfair.models.i18n.translation import tr
from funfair.views.animation.scenes import seconds_dialog, strip
from funfair.views.widgets.menus import add_action

_MOST_SECONDS = 24 * 60 * 60


class TimeMenu(QObject):
    """Asks how much time, and passes that on to the commands."""

    def __init__(
        self,
        notices: Notices,
        edits: EditController,
        commands: SceneCommands,
        tools: strip.TimeTools,
        key_takers: Sequence[QWidget],
    ) -> None:
        super().__init__(edits)
        self._notices = notices
        self._edits = edits
        self._commands = commands
        self._tools = tools
        add_action(tools.menu, tr("Insert Time…"), self._insert, "Ctrl+I", key_takers)
        add_action(tools.menu, tr("Remove Time…"), self._remove, "Ctrl+Shift+I", key_takers)

    def _insert(self) -> None:
        most = MAX_FRAMES - self._edits.animation.frames
        self._ask(tr("Insert Time"), tr("Seconds to insert at the playhead:"), most, direction=1)

    def _remove(self) -> None:
        most = most_removable(self._edits.animation, self._edits.playback.frame)
        if most == 0:
            self._notices.tell(tr("Only one frame is left here."), Topic.STUDIO)
        else:
            question = tr("Seconds to remove, from the playhead on:")
            self._ask(tr("Remove Time"), question, most, direction=-1)

    def _ask(self, title: str, question: str, most_frames: int, direction: int) -> None:
        """The dialog may stand open while the file is changed on disk: that cancels it."""
        edits = self._edits
        edits.playback.pause()
        revision = edits.state.revision
        most = min(most_frames / edits.animation.fps, _MOST_SECONDS)
        seconds = seconds_dialog.ask_for_seconds(self._tools, title, question, most)
        if seconds is not None and edits.state.revision == revision:
            frames = max(Seconds(seconds).frames(edits.animation.fps), 1)
            self._commands.splice(edits.playback.frame, direction * frames)
