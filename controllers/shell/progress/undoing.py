"""Reset, and undoing a Reset or an import."""

from collections.abc import Collection

from PySide6.QtCore import QObject, Signal

from funfair.controllers.services.players import Players
from funfair.controllers.tab import Tab
from funfair.models.i18n.translation import tr
from funfair.models.storage.changes import Change, Changes, Prefer
from funfair.models.storage.store import Store
from funfair.views.shell import dialogs
from funfair.views.shell.progress import ProgressDialog


class UndoController(QObject):
    """Works the Reset button, and the strips that offer to undo.

    Attributes:
        changed: Emitted with a message, and whether the games in progress have been replaced.
    """

    changed = Signal(str, bool)

    def __init__(
        self, dialog: ProgressDialog, store: Store, players: Players, tabs: Collection[Tab]
    ) -> None:
        super().__init__(dialog)
        self._dialog = dialog
        self._changes = Changes(store)
        self._players = players
        self._tabs = tabs
        # A button acts on what is shown, whatever another window has done since.
        self._resets: list[Change] = []
        self._import: Change | None = None
        dialog.reset.clicked.connect(self._reset)
        dialog.last_reset.undo.clicked.connect(self._undo_reset)
        dialog.last_reset.settle.clicked.connect(self._discard)
        dialog.last_import.undo.clicked.connect(self._undo_import)
        dialog.last_import.settle.clicked.connect(self._keep_import)

    def show_offers(self) -> None:
        """Show what can be undone just now."""
        self._resets = self._changes.resets()
        self._import = self._changes.last_import()
        reset_text = ""
        if self._resets:
            reset_text = tr("Results erased by the last Reset: {:,}.")
            reset_text = reset_text.format(self._resets[-1].results)
        if len(self._resets) > 1:
            earlier = tr("Earlier Resets, which can be undone after it: {:,}.")
            reset_text += " " + earlier.format(len(self._resets) - 1)
        self._dialog.last_reset.offer(reset_text)
        import_text = ""
        if self._import is not None:
            import_text = tr("Results imported from {file}: {count:,}.")
            import_text = import_text.format(file=self._import.source, count=self._import.results)
        self._dialog.last_import.offer(import_text)

    def _reset(self) -> None:
        if self._players.others():
            name = self._players.current.shown_name
            question = tr(
                "Erase every star, medal, streak, score and game in progress of {}? "
                "Other players keep theirs."
            ).format(name)
            done = tr("The progress of {} has been reset.").format(name)
        else:
            question = tr("Erase every star, medal, streak, score and game in progress?")
            done = tr("Your progress has been reset.")
        question += " " + tr("Your own levels and your preferences stay. You can undo this.")
        answers = {"erase": tr("Erase my progress"), "keep": tr("Keep it")}
        if dialogs.ask(self._dialog, question, answers, "keep") != "erase":
            return
        self._save_tabs()
        if self._changes.reset():
            self.changed.emit(done, True)
        else:
            text = tr("Your progress can't be written to, so nothing was erased.")
            self._dialog.tell(text, went_well=False)

    def _undo_reset(self) -> None:
        reset = self._resets[-1]
        self._save_tabs()
        prefer = self._ask_which_games() if self._changes.has_rival_games(reset) else Prefer.EARLIER
        if prefer is not None:
            is_done = self._changes.undo_reset(reset, prefer)
            self._report(is_done, tr("Your progress is back."), replaced=True)

    def _ask_which_games(self) -> Prefer | None:
        question = tr(
            "You have played since the Reset, and all that you won stays. "
            "Where a game in progress was begun again, which one do you want?"
        )
        answers = {
            "earlier": tr("The one from before"),
            "later": tr("The new one"),
            "cancel": tr("Cancel"),
        }
        answer = dialogs.ask(self._dialog, question, answers, "earlier")
        return {"earlier": Prefer.EARLIER, "later": Prefer.LATER}.get(answer)

    def _discard(self) -> None:
        question = tr("Delete for good all that your Resets erased? This can't be undone.")
        answers = {"delete": tr("Delete for good"), "keep": tr("Cancel")}
        if dialogs.ask(self._dialog, question, answers, "keep") == "delete":
            is_done = self._changes.discard_resets(self._resets[-1])
            self._report(is_done, tr("The erased progress has been deleted for good."))

    def _undo_import(self) -> None:
        if self._import is not None:
            message = tr("The results from {} have been taken out.").format(self._import.source)
            self._report(self._changes.undo_import(self._import), message)

    def _keep_import(self) -> None:
        if self._import is not None:
            self._report(self._changes.keep_import(self._import), "")

    def _save_tabs(self) -> None:
        for tab in self._tabs:
            tab.save_progress()

    def _report(self, is_done: bool, message: str, replaced: bool = False) -> None:
        if is_done:
            self.changed.emit(message, replaced)
        else:
            text = tr("Your progress can't be written to, so nothing was changed.")
            self._dialog.tell(text, went_well=False)
