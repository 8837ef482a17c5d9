"""The commands that show the selected shapes in every scene, or only in one."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from funfair.controllers.animation.studio.edits import EditController
from funfair.controllers.services.notices import Notices, Topic
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.scenes.showing import can_show_in, show_in
from funfair.models.i18n.translation import tr, tr_n


class ShowingCommands(QObject):
    """Adds the commands to a menu, which has them only in a film with scenes."""

    def __init__(self, notices: Notices, edits: EditController, menu: QMenu) -> None:
        super().__init__(edits)
        self._notices = notices
        self._edits = edits
        self._submenu = menu.addMenu(tr("Scenes"))
        self._in_every_scene = self._submenu.addAction(tr("Show in Every Scene"))
        self._in_this_scene = self._submenu.addAction(tr("Show Only in This Scene"))
        self._in_every_scene.triggered.connect(lambda: self._show(everywhere=True))
        self._in_this_scene.triggered.connect(lambda: self._show(everywhere=False))
        menu.aboutToShow.connect(self._offer)

    def _offer(self) -> None:
        self._submenu.menuAction().setVisible(bool(self._edits.animation.tree.scenes))
        for action, everywhere in ((self._in_every_scene, True), (self._in_this_scene, False)):
            action.setEnabled(bool(self._movable(everywhere)))

    def _scene_on_stage(self) -> int | None:
        return self._edits.animation.shot_at(self._edits.playback.frame).scene

    def _movable(self, everywhere: bool) -> list[int]:
        """Return those of the selected elements that a command would move."""
        scene = None if everywhere else self._scene_on_stage()
        if scene is None and not everywhere:
            return []
        tree = self._edits.animation.tree
        return [index for index in self._edits.selection.indexes if can_show_in(tree, index, scene)]

    def _show(self, everywhere: bool) -> None:
        def show(patch: ScriptPatch) -> None:
            indexes = self._movable(everywhere)
            scene = None if everywhere else self._scene_on_stage()
            if indexes and (count := show_in(patch, indexes, scene)):
                message = tr_n(
                    "{count} effect was outside this scene. It now comes at its start or end.",
                    "{count} effects were outside this scene. They now come at its start or end.",
                    count,
                )
                self._notices.tell(message.format(count=count), Topic.STUDIO)

        self._edits.change(show)
