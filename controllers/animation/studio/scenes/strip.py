"""Connects the strip of scenes to the selection, the playback and the commands."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from funfair.controllers.animation.studio.edits import EditController
from funfair.controllers.animation.studio.scenes.commands import SceneCommands
from funfair.controllers.animation.studio.scenes.looping import SceneLoop
from funfair.controllers.animation.studio.scenes.thumbnails import ThumbnailController
from funfair.controllers.animation.studio.scenes.time_menu import TimeMenu
from funfair.controllers.services.notices import Notices
from funfair.models.animation.editing.studio_state import Mode
from funfair.models.i18n.translation import tr
from funfair.views.animation.scenes.strip import SceneStrip, TimeTools
from funfair.views.widgets.menus import add_action

T = TypeVar("T")


class StripController(QObject):
    """Shows the film's scenes, and turns what is done to their cards into commands."""

    def __init__(
        self,
        notices: Notices,
        edits: EditController,
        commands: SceneCommands,
        strip: SceneStrip,
        tools: TimeTools,
        key_takers: Sequence[QWidget],
    ) -> None:
        """The keys that add a scene, loop one and insert time also work in the `key_takers`."""
        super().__init__(edits)
        self._edits = edits
        self._commands = commands
        self._strip = strip
        self._tools = tools
        cards = strip.cards
        self._cards = cards
        self._film = edits.animation
        self._scenes: list[int] = []  # the index of each row's scene, in that film
        self.loop = SceneLoop(edits)
        self.thumbnails = ThumbnailController(edits, cards)
        key_takers = (*key_takers, cards)
        TimeMenu(notices, edits, commands, tools, key_takers)
        self._add_action = add_action(
            strip.menu, tr("Add a Scene"), commands.add, "Ctrl+Shift+N", key_takers
        )
        self._loop_action = add_action(
            strip.menu, tr("Play in a Loop"), self._toggle_loop, "Ctrl+Shift+L", key_takers
        )
        self._loop_action.setCheckable(True)
        self._fill_menu()
        strip.add.clicked.connect(commands.add)
        tools.add.clicked.connect(commands.add)
        strip.loop.clicked.connect(self._toggle_loop)
        cards.chosen.connect(lambda row: commands.go_to(self._scenes[row]))
        cards.moved.connect(partial(self._act_on_row, commands.move))
        cards.stretched.connect(partial(self._act_on_row, commands.set_length))
        cards.delegate.renamed.connect(partial(self._act_on_row, commands.rename))
        cards.menu_wanted.connect(strip.menu.popup)
        cards.play_wanted.connect(edits.playback.toggle)
        for signal in (edits.playback.moved, edits.selection_changed, self.loop.changed):
            signal.connect(self._refresh)
        self._show_film()

    def follow_mode(self) -> None:
        """The player has no loop of one scene, and none of the studio's keys."""
        is_active = self._edits.state.mode is Mode.STUDIO
        for action in (self._add_action, self._loop_action, *self._tools.menu.actions()):
            action.setEnabled(is_active)
        if not is_active:
            self.loop.end()

    def commit(self) -> None:
        """Enter a name that is being typed."""
        self._cards.end_renaming(keeps_name=True)

    def forget_text(self) -> None:
        """Drop all that was meant for a text that is going."""
        self._cards.end_renaming(keeps_name=False)
        self.loop.end()
        self.thumbnails.forget()

    def _fill_menu(self) -> None:
        menu = self._strip.menu
        commands = self._commands

        def add(text: str, act: Callable[[], object], keys: str) -> QAction:
            return add_action(menu, text, act, keys, [self._cards])

        menu.addSeparator()
        add(tr("Rename"), self._cards.begin_renaming, "F2")
        add(tr("Duplicate"), commands.duplicate, "")
        add(tr("Delete"), commands.delete, "").setShortcuts(
            [QKeySequence("Del"), QKeySequence("Backspace")]
        )
        menu.addSeparator()
        add(tr("Move Earlier"), partial(commands.move, -1), "Ctrl+Left")
        add(tr("Move Later"), partial(commands.move, 1), "Ctrl+Right")
        add(tr("A Second Shorter"), partial(commands.lengthen, -1), "Alt+Left")
        add(tr("A Second Longer"), partial(commands.lengthen, 1), "Alt+Right")
        menu.addSeparator()
        menu.addActions(self._tools.menu.actions())

    def _act_on_row(self, command: Callable[[T], object], row: int, value: T) -> None:
        self._edits.select_elements((self._scenes[row],))
        command(value)

    def _toggle_loop(self) -> None:
        if self.loop.scene is None:
            self.loop.begin()
        else:
            self.loop.end()

    def _show_film(self) -> None:
        film = self._edits.animation
        if len(film.tree.scenes) != len(self._scenes):
            self._cards.end_renaming(keeps_name=False)
        self._film = film
        self._scenes = list(film.tree.scenes)
        self._cards.show_film(film)
        self._strip.setVisible(bool(self._scenes))
        self._tools.add.setVisible(not self._scenes)

    def _refresh(self) -> None:
        if self._film is not self._edits.animation:
            self._show_film()
        is_looping = self.loop.scene is not None
        self._strip.loop.setChecked(is_looping)
        self._loop_action.setChecked(is_looping)
        playing = self._film.shot_at(self._edits.playback.frame).scene
        row = None if playing is None else bisect_left(self._scenes, playing)
        self._cards.show_mark(row, "loop" if is_looping else "play")
        present = self._commands.present_scene()
        if present is not None:
            is_selected = present in self._edits.selection.indexes
            self._cards.show_current(bisect_left(self._scenes, present), is_selected)
